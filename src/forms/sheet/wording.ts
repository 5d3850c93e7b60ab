import type { Field, Option, Value } from '../../base/field.js';
import { isBlank, optionsNamed, readValue, valueInWords } from '../../base/read-value.js';
import { listOf } from '../../base/words.js';
import { COMPARISON_WORDS, type Condition, type TestCondition } from '../../language/condition.js';
import type { Form, FormQuestion } from '../form.js';
import { ABOUT_COMPANY } from '../question-view.js';
import { tickedIds, typedText } from '../typed-entry.js';
import { type DetailId, FORMAT_MARK, HEADINGS } from './layout.js';

// What the workbook and the CSV form say alike.

export type AskedQuestions = ReadonlyMap<string, FormQuestion>;

export const askedQuestions = ({ sections }: Form): AskedQuestions =>
  new Map(sections.flatMap(({ questions }) => questions.map((question) => [question.id, question])));

export const hasProposals = (asked: AskedQuestions): boolean => [...asked.values()].some(({ proposal }) => proposal);

/** An option on one line. Its id stands in where the label would be read back as another option. */
export function labelOf(option: Option, field: Field): string {
  const label = option.label.replace(/\s+/g, ' ').trim();
  const [named, other] = optionsNamed(label, field);
  return named === option && !other ? label : option.id;
}

/** The labels of options, or the names of countries. */
export function labelsOf(ids: readonly unknown[], field: Field): string[] {
  if (field.type === 'country') return ids.map((code) => valueInWords(String(code), field));
  return field.options.filter(({ id }) => ids.includes(id)).map((option) => labelOf(option, field));
}

/** A value, other than a whole table, as a cell holds it. */
export function cellValue(value: Value | undefined, field: Field): string | number {
  if (typeof value === 'number') return value;
  if (field.type === 'country' && value !== undefined) return valueInWords(value, field);
  return field.options.length > 0 ? labelsOf([value].flat(), field).join('\n') : String(value ?? '');
}

/** A value of a draft as a cell holds it: in its one spelling if it is valid, else as typed. */
export function filledValue(value: unknown, field: Field): string | number | undefined {
  if (isBlank(value)) return undefined;
  if (field.options.length > 0) return cellValue(tickedIds(value, field), field);
  return cellValue(readValue(value, field).value ?? typedText(value, field), field);
}

function testInWords({ test }: TestCondition, parent: FormQuestion): string {
  const quoted = (ids: readonly string[]) => labelsOf(ids, parent).map((label) => `“${label}”`);
  if ('number' in test) return `${COMPARISON_WORDS[test.op]} ${valueInWords(test.number, parent)}`;
  if ('option' in test) return `${test.op === 'includes' ? 'includes' : 'does not include'} ${quoted([test.option])}`;
  if ('options' in test) return `${test.op === 'one_of' ? 'is' : 'is not'} ${listOf(quoted(test.options), 'or')}`;
  throw new Error('A `show_if` that reads a date passed the type checker');
}

/** `undefined` when it cannot be true, because what it reads is out of scope. */
function conditionInWords(condition: Condition, asked: AskedQuestions, isInner: boolean): string | undefined {
  if (condition.kind === 'test') {
    const parent = asked.get(condition.subject.id);
    return parent && `${parent.code} ${testInWords(condition, parent)}`;
  }
  if (!('parts' in condition)) return undefined;
  const parts = condition.parts.flatMap((part) => conditionInWords(part, asked, true) ?? []);
  if (parts.length < (condition.kind === 'and' ? condition.parts.length : 1)) return undefined;
  const words = parts.join(`, ${condition.kind} `);
  return isInner && parts.length > 1 ? `(${words})` : words;
}

export function followUpNote({ showIf }: FormQuestion, asked: AskedQuestions): string | undefined {
  if (!showIf) return undefined;
  const words = conditionInWords(showIf, asked, false);
  return words === undefined ? 'Skip this question: it does not apply here.' : `Only if ${words}.`;
}

/** What sets a question apart from the others, if anything does. */
export function marksOf({ about, alwaysApplies }: FormQuestion): string {
  const marks = [
    about === 'company' && `${ABOUT_COMPANY}.`,
    alwaysApplies && 'Always applies: “Not applicable” is not accepted.',
  ];
  return marks.filter(Boolean).join(' ');
}

export function howToAnswer({ type, unit, min, max, future }: Field): string | undefined {
  if (type === 'file') return `Send the file with this form, and name it under ${HEADINGS.comment}.`;
  if (type === 'date') return `A date, as YYYY-MM-DD.${future ? ' It may be in the future.' : ''}`;
  if (type === 'country') return 'One country, by its English name or its ISO code.';
  const bounds = [min !== undefined && ` from ${min}`, max !== undefined && ` up to ${max}`].filter(Boolean).join('');
  return type === 'number' ? `A number${bounds}${unit ? `, in ${unit}` : ''}.` : undefined;
}

/** Help, the meaning of each option, the reason for asking and the proof wanted, each with the words that lead it. */
export function guidanceOf({ help, options, why, evidence }: FormQuestion): { lead: string; text: string }[] {
  const parts = [
    { lead: '', text: help },
    ...options.map((option) => ({ lead: `${option.label}: `, text: option.help })),
    { lead: 'Why we ask: ', text: why },
    { lead: 'Evidence wanted: ', text: evidence },
  ];
  return parts.flatMap(({ lead, text }) => (text ? { lead, text: text.trim() } : []));
}

export function instructionsFor(asked: AskedQuestions, isUploaded = false): string[] {
  const { answer, status, comment, confirm, id } = HEADINGS;
  const proposals = `A proposed answer counts only when you put Yes under ${confirm}. If it is wrong, leave that empty and give your whole answer.`;
  return [
    `Give each answer under ${answer}. Put conditions and explanations under ${comment}: an answer such as “Yes, but…” is not counted.`,
    `If you cannot answer, leave it empty and put Don't know, Not applicable or Declined under “${status}”. Say why a question does not apply.`,
    'Skip a question marked “Only if” when its condition is not met.',
    ...(hasProposals(asked) ? [proposals] : []),
    isUploaded
      ? 'Attach evidence on the web pages, beside each question.'
      : `Send evidence with this file, and name each document under ${comment}.`,
    `Keep the headings and the ${id} column: your answers are found by them.`,
  ];
}

export interface Detail {
  readonly id: DetailId;
  readonly label: string;
  readonly value?: string;
  /** Absent for what the respondent must leave alone. */
  readonly input?: 'text' | 'date';
}

export function detailsOf({ bank, vendor, service }: Form, asked: AskedQuestions): Detail[] {
  return [
    { id: '_vendor', label: bank.respondent === 'buyer' ? 'Vendor' : 'Your company', value: vendor, input: 'text' },
    { id: '_service', label: 'The service that these answers describe', value: service, input: 'text' },
    { id: '_name', label: 'Your name, as the person who confirms that these answers are accurate', input: 'text' },
    { id: '_role', label: 'Your role', input: 'text' },
    { id: '_email', label: 'Your email address', input: 'text' },
    { id: '_date', label: 'The date (year, month and day, such as 2026-03-27)', input: 'date' },
    // One text, since a spreadsheet program would make a number or a date of a version alone.
    { id: '_bank', label: 'Questionnaire and version', value: `${bank.id} ${bank.version}` },
    { id: '_questions', label: 'Number of questions', value: String(asked.size) },
    { id: '_format', label: 'File format', value: FORMAT_MARK },
  ];
}
