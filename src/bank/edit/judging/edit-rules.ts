import { quote } from '../../../base/words.js';
import type { RuleKind } from '../../../language/rules.js';
import type { Done } from '../questions/add.js';
import { type BankText, cannot } from '../questions/bank-text.js';
import { Changes } from '../questions/changed-fields.js';
import { nameOfRule } from '../questions/mend-rules.js';
import { mendTests } from '../questions/mend-tests.js';
import { mendRoles } from '../questions/mend-yaml.js';
import { adjustFinding } from '../rules/adjustments.js';
import { type KeyAnswers, RULE_KINDS, removeRule, setKeyAnswers, setRule } from '../rules/rule-statements.js';
import { confirm } from '../rules/scores.js';
import { newId } from './new-id.js';
import { type ListedRule, listRules } from './outline.js';

/** What is left out stays, and `null` removes a part. */
export interface RuleChange {
  readonly kind?: RuleKind;
  readonly title?: string;
  readonly severity?: string;
  readonly rating?: string;
  readonly when?: string;
  readonly fix?: string | null;
  readonly clause?: string | null;
  readonly settles?: boolean;
  readonly group?: string | null;
  /** Confirms a proposal even if nothing else changes. */
  readonly confirm?: boolean;
}

const findRule = (bank: BankText, id: string): ListedRule =>
  listRules(bank).find((rule) => rule.id === id) ?? cannot(`The bank has no rule ${quote(id)}.`);

function write(bank: BankText, id: string, present: Partial<ListedRule>, change: RuleChange): string {
  const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
  const rule: RuleChange = { ...present, ...given };
  const { kind = cannot('Choose the kind of rule.'), title = '', severity, rating, when = '', settles } = rule;
  const optional = { fix: rule.fix ?? undefined, clause: rule.clause ?? undefined, group: rule.group ?? undefined };
  bank.rules = setRule(bank.rules, id, {
    kind,
    title,
    severity,
    rating,
    when,
    ...optional,
    isSettledByClause: settles,
  });
  return nameOfRule({ kind, title });
}

/** Waivers name a rule by its id, so a new rule gets none of `published`, the ids that published banks have used. */
export function addRule(bank: BankText, change: RuleChange, published: readonly string[]): Done {
  const present = [...listRules(bank).map(({ id }) => id), ...bank.rules.all('broken').map(({ name }) => name)];
  const made = newId(bank, change.title ?? '', change.kind ?? 'rule', [...published, ...present]);
  return { summary: `Added the ${write(bank, made, {}, change)}`, made };
}

/** Changes a rule, which also confirms a proposal. Of an included rule, only a finding's severity can change. */
export function changeRule(bank: BankText, id: string, change: RuleChange): string {
  const rule = findRule(bank, id);
  if (rule.from !== undefined) {
    const { severity = rule.severity, confirm: _confirm, ...others } = change;
    const differs = ([key, value]: [string, unknown]) =>
      value !== undefined && (value ?? undefined) !== Reflect.get(rule, key);
    if (Object.entries(others).some(differs) || (rule.kind !== 'finding' && severity)) {
      cannot(`The ${nameOfRule(rule)} comes from ${rule.from}. Only the severity of a finding can be changed here.`);
    }
    if (severity !== rule.severity)
      bank.rules = adjustFinding(bank.rules, id, severity === rule.original_severity ? undefined : severity);
    return `Made the ${nameOfRule(rule)} ${severity}`;
  }
  const before = bank.rules.text;
  const name = write(bank, id, rule, change);
  const isChanged = bank.rules.text !== before;
  if (isChanged || change.confirm) bank.rules = confirm(bank.rules, bank.rules.find(id, ...RULE_KINDS));
  return `${isChanged ? 'Changed' : 'Confirmed'} the ${name}`;
}

/** Removes a rule, and takes it out of the roles and tests that name it. */
export function dropRule(bank: BankText, id: string): string {
  const rule = findRule(bank, id);
  if (rule.from !== undefined) cannot(`The ${nameOfRule(rule)} comes from ${rule.from}, and cannot be removed here.`);
  const changes = new Changes(bank.readable, bank.readable);
  changes.goneRules.add(id);
  bank.rules = removeRule(bank.rules, id);
  mendRoles(bank, changes);
  mendTests(bank, changes);
  return `Removed the ${nameOfRule(rule)}`;
}

/** Without a position, the key answers are added. Without questions, they are removed. */
export function changeKeyAnswers(bank: BankText, position: number | undefined, wanted: KeyAnswers): string {
  const present = bank.rules.all('verify').length;
  if (position !== undefined && position >= present) cannot('Those key answers are no longer in the bank.');
  if (position === undefined && wanted.questions.length === 0) cannot('Tick at least one question.');
  bank.rules = setKeyAnswers(bank.rules, position ?? present, wanted);
  return `${position === undefined ? 'Added' : wanted.questions.length > 0 ? 'Changed' : 'Removed'} some key answers`;
}
