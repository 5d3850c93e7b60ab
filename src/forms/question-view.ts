import type { Field } from '../language/field.js';
import { valueInWords } from '../language/read-value.js';
import { EVIDENCE_ENDINGS } from './evidence-types.js';
import type { FormQuestion } from './form.js';

/** Stands for a row's number in the ids of a table's blank row. No id can hold it, as ids are in lower case. */
export const ROW_MARK = 'ROW';

const STATUSES = [
  { id: 'dont_know', label: "Don't know" },
  { id: 'not_applicable', label: 'Not applicable' },
  { id: 'declined', label: 'Decline to answer' },
];

function hintFor({ type, unit, min, max }: Field): string | undefined {
  if (type === 'multi_choice') return 'Select all that apply.';
  if (type === 'date') return 'Year, month and day, such as 2026-03-27.';
  if (type !== 'number') return undefined;
  const range = [min ? `at least ${min}` : '', max === undefined ? '' : `at most ${max}`].filter(Boolean).join(' and ');
  return `A number${unit ? ` of ${unit}` : ''}${range ? `, ${range}` : ''}.`;
}

/** The inputs of a question or of one cell. `labelId` names the element that labels a typed value. */
function controlView(field: Field, name: string, labelId: string) {
  const { type, unit, min = -1 } = field;
  return {
    name,
    labelId,
    unit,
    hint: hintFor(field),
    inputType: type === 'multi_choice' ? 'checkbox' : 'radio',
    options: field.options.map(({ id, label, help, exclusive }) => ({
      id,
      label,
      help,
      exclusive,
      inputId: `${name}-is-${id}`,
    })),
    isShortList: type === 'yes_no',
    isText: type === 'text',
    isLine: type === 'number' || type === 'date',
    // The decimal keypad of a phone has no minus sign.
    inputMode: type === 'number' && min >= 0 ? 'decimal' : 'text',
  };
}

/** What templates/form/question.hbs needs to show one question. */
export function questionView(question: FormQuestion) {
  const { id, code, text, help, why, evidence, type, proposal } = question;
  const name = `q-${id}`;
  return {
    ...{ id, name, text, help, why, evidence },
    code: code === id ? undefined : code,
    isFollowUp: question.showIf !== undefined,
    isFile: type === 'file',
    control: type === 'table' || type === 'file' ? undefined : controlView(question, `${name}-value`, `${name}-text`),
    columns: question.columns.map((column) => {
      const cell = `${name}-${ROW_MARK}-${column.id}`;
      return { id: column.id, label: column.label, control: controlView(column, cell, `${cell}-label`) };
    }),
    proposal: proposal && { words: valueInWords(proposal.value, question), source: proposal.source },
    statuses: STATUSES,
    accept: EVIDENCE_ENDINGS.join(','),
  };
}
