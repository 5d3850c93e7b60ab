import { asTyped, isBlank, isRecord } from '../base/read-value.js';
import { readAnswerDay } from '../base/spellings.js';
import type { ResponseFile } from '../generated/response.js';
import { longForm } from '../scoring/answer.js';
import type { Outcome, QuestionResult, Result } from '../scoring/result.js';
import type { Usage } from './exposure.js';
import type { UseDate } from './overlap.js';

/** As the shipped banks name them. Their "something else" may be any of these. */
export const PURPOSES: Readonly<Record<string, string>> = {
  inference: 'running an AI model',
  model_training: 'training an AI model',
  hosting: 'hosting or compute',
  storage: 'storage or backup',
  cdn: 'CDN, DNS or network protection',
  identity: 'sign-in and identity',
  messaging: 'email or messaging',
  monitoring: 'logging or monitoring',
  support: 'customer support',
  payments: 'payments',
};

const TABLES = ['ai_models', 'upstream_provider_list', 'engine_inventory', 'subprocessors'] as const;
type TableId = (typeof TABLES)[number];

/** One row of a table in a vendor's answers. */
export interface DeclaredRow extends Usage {
  readonly table: TableId;
  readonly code: string;
  /** Empty where it is not known. */
  readonly purpose: string;
}

/** What one revision of a vendor's answers says about who gets our data. */
export interface Declared {
  readonly rows: readonly DeclaredRow[];
  /** The tables that it gave in full. Only these two ask for the last 24 months, so only they can clear a service. */
  readonly complete: readonly ('ai_models' | 'subprocessors')[];
  /** Of a follow-up: the finding that our data leaked or may have. */
  readonly at_risk?: Outcome;
}

/** What one revision says about the promises made to us, and what a contract review found missing. */
export interface Terms {
  readonly promises: readonly { id: string; code: string; topic: string; answer: string }[];
  readonly notice_hours?: number;
  readonly gaps: readonly { title: string; severity: string; outcome: Outcome }[];
  /** Of a follow-up: when the vendor says that it learned of the incident. */
  readonly learned_on?: string;
}

const cellText = (cell: unknown): string => (isBlank(cell) ? '' : asTyped(cell).replace(/\s+/g, ' ').trim());

function dateIn(cell: unknown): UseDate | undefined {
  const typed = cellText(cell);
  const day = readAnswerDay(typed).value;
  if (day !== undefined) return { kind: 'day', day };
  return typed === '' ? undefined : { kind: 'unclear', typed };
}

function rowsIn(table: TableId, code: string, value: unknown, vendor: string): DeclaredRow[] {
  return (Array.isArray(value) ? value : [value])
    .filter((row) => !isBlank(row))
    .map((row) => {
      // Text in place of a row may name a provider or a model anywhere in it.
      const cells: Readonly<Record<string, unknown>> =
        isRecord(row) && ('provider' in row || 'model' in row) ? row : { provider: row };
      const purpose = cellText(cells.purpose) || (table === 'subprocessors' ? '' : 'inference');
      return {
        table,
        code,
        purpose: Object.hasOwn(PURPOSES, purpose) ? purpose : '',
        provider: table === 'engine_inventory' ? vendor : cellText(cells.provider),
        model: cellText(cells.model),
        first: dateIn(cells.since) ?? { kind: 'missing' },
        last: dateIn(cells.until) ?? { kind: 'still_in_use' },
      };
    });
}

const answered = ({ questions }: Result, id: string): QuestionResult | undefined =>
  questions.find((question) => question.id === id && question.state === 'answered');

/** What was typed counts even where it is hidden, invalid, rejected or corrected: it may still be true. */
export function declaredIn({ answers, vendor }: ResponseFile, result: Result): Declared {
  const rows = TABLES.flatMap((table) => {
    const code = result.questions.find(({ id }) => id === table)?.code ?? table;
    const valid = answered(result, table);
    const values = [
      valid?.value,
      valid && valid.corrected_from === undefined ? undefined : longForm(answers?.[table]).value,
    ];
    return values.flatMap((value) => rowsIn(table, code, value, vendor));
  });
  const says = (id: string, value: string) => answered(result, id)?.value === value;
  const complete = [
    ...(answered(result, 'ai_models') ? (['ai_models'] as const) : []),
    ...(answered(result, 'subprocessors') || says('subprocessors_used', 'no') ? (['subprocessors'] as const) : []),
  ];
  return {
    rows,
    complete: says('supplier_lists', 'incomplete') ? [] : complete,
    at_risk: result.rules.find(({ id }) => id === 'incident_our_data_at_risk')?.outcome,
  };
}

const HOURS = ['contract_notice_hours', 'exposure_notice_hours', 'breach_notice_hours'];
const PROMISES = [
  'contract_isolation',
  'contract_notice_term',
  'contract_notice_trigger',
  'isolation_guarantee',
  ...['exposure_notice_term', 'exposure_notice_trigger', 'breach_notice_term', 'incident_notice', ...HOURS],
];

export const CONTRACT_REVIEW = 'ai-contract-review';

export function termsIn(result: Result): Terms {
  const hours = HOURS.map((id) => answered(result, id)?.value).filter((value) => typeof value === 'number');
  if (answered(result, 'incident_notice')?.value === 'within_72_hours') hours.push(72);
  const isGap = ({ kind, outcome }: Result['rules'][number]) =>
    result.bank.id === CONTRACT_REVIEW && outcome !== 'clear' && (kind === 'finding' || kind === 'knockout');
  return {
    promises: result.questions.flatMap(({ id, code, topic, text, state, answer }) =>
      PROMISES.includes(id) && state === 'answered' && answer ? { id, code, topic: topic ?? text, answer } : [],
    ),
    notice_hours: hours.length > 0 ? Math.min(...hours) : undefined,
    gaps: result.rules
      .filter(isGap)
      .map(({ title, severity = 'knock-out', outcome }) => ({ title, severity, outcome })),
    learned_on: answered(result, 'incident_learned_on')?.value?.toString(),
  };
}
