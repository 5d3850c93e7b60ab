import type { Day } from '../base/dates.js';
import type { Field, Value } from '../base/field.js';
import { isBlank, isRecord, optionsNamed, readValue } from '../base/read-value.js';
import { type CellPath, fold, type Read } from '../base/spellings.js';
import type { Evidence, Answer as WrittenAnswer } from '../generated/response.js';

export type Status = NonNullable<WrittenAnswer['status']>;

/** What a response says to one question, before scope, follow-ups and decisions are considered. */
export type Answer = Pick<WrittenAnswer, 'comment' | 'source' | 'proposed'> & {
  readonly evidence: readonly Evidence[];
} & (
    | { readonly state: 'answered'; readonly value: Value }
    | { readonly state: 'invalid'; readonly typed: unknown; readonly problem: string; readonly cell?: CellPath }
    | { readonly state: Status | 'unanswered' }
  );

export const BLANK: Answer = { state: 'unanswered', evidence: [] };

const ANSWER_KEYS = ['value', 'status', 'proposed', 'comment', 'source', 'evidence'];

const STATUS_SPELLINGS = new Map<string, Status>([
  ['n/a', 'not_applicable'],
  ['n.a', 'not_applicable'],
  ['na', 'not_applicable'],
  ['not applicable', 'not_applicable'],
  ['dont know', 'dont_know'],
  ['do not know', 'dont_know'],
  ['declined', 'declined'],
]);

/** An entry of `answers` in its long form. */
export function longForm(entry: unknown): WrittenAnswer {
  return isRecord(entry) && ANSWER_KEYS.some((key) => Object.hasOwn(entry, key)) ? entry : { value: entry };
}

/** A status typed in place of a value, such as `N/A`. Text stays text, and an option of that name wins. */
export function parseStatus(typed: unknown, field: Field): Status | undefined {
  if (typeof typed !== 'string' || field.type === 'text' || /^\d/.test(typed) || optionsNamed(typed, field).length > 0)
    return undefined;
  return STATUS_SPELLINGS.get(fold(typed));
}

const tidy = (text: string | undefined) => text?.replace(/\r\n?/g, '\n').trim() || undefined;

/** A form and its bank each have their own copy of a question. */
const MOST_READINGS = 2;
const readings = new WeakMap<object, { field: Field; asOf?: Day; answer: Answer }[]>();

/** Has `readAnswer` remember what it makes of an entry. Nothing in the entry may change afterwards. */
export function settled<Entry extends object>(entry: Entry): Entry {
  readings.set(entry, []);
  return entry;
}

export function readAnswer(entry: unknown, field: Field, asOf?: Day): Answer {
  const known = readings.get(entry as object);
  const earlier = known?.find((reading) => reading.field === field && reading.asOf === asOf);
  if (earlier) return earlier.answer;
  const answer = readAfresh(entry, field, asOf);
  if (known && known.unshift({ field, asOf, answer }) > MOST_READINGS) known.pop();
  return answer;
}

function readAfresh(entry: unknown, field: Field, asOf?: Day): Answer {
  const { value, status, proposed, comment: said, source: from, evidence = [] } = longForm(entry);
  const comment = tidy(said);
  const source = tidy(from);
  if (isBlank(value)) {
    if (status || field.type !== 'file' || evidence.length === 0)
      return { state: status ?? 'unanswered', comment, source, proposed, evidence };
    return { state: 'answered', value: evidence.map(({ name }) => name), comment, source, proposed, evidence };
  }

  const meant = parseStatus(value, field);
  if (meant && meant === (status ?? meant)) return { state: meant, comment, source, proposed, evidence };
  const read: Read<Value> = status
    ? { problem: `It has both a value and the status ${status}. Keep one.` }
    : readValue(value, field, asOf);
  if (read.problem === undefined) return { state: 'answered', value: read.value, comment, source, proposed, evidence };
  const notes = { comment, source, proposed, evidence };
  return { state: 'invalid', typed: value, problem: read.problem, ...(read.cell && { cell: read.cell }), ...notes };
}
