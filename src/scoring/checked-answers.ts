import type { Day } from '../base/dates.js';
import type { Field, Row } from '../base/field.js';
import { isRecord } from '../base/read-value.js';
import type { Evidence } from '../generated/response.js';
import { OPEN, type Operand } from '../language/evaluate.js';
import { type Answer, readAnswer } from './answer.js';
import { answerDigest, digestOfAnswer } from './answer-digest.js';
import { type Entries, entryIn } from './entries.js';
import type { Plan } from './plan.js';

/** What a response and its context say, by slot: the questions, hidden ones too, and then the context facts. */
export interface Answers {
  readonly answers: readonly Answer[];
  /** The value of each valid answer, and `OPEN` for any other. Most evaluations need no more of an answer than this. */
  readonly operands: readonly Operand[];
}

/**
 * A response and its context, read against one version of a bank. Nothing here depends on a rule, points, a decision
 * or the as-of date, so it serves any number of evaluations. A date in the future is still valid: see `answersAsOf`.
 */
export interface CheckedAnswers extends Answers {
  readonly plan: Plan;
  /** Copies of what was written, so that no result changes when the caller later changes its own data. */
  readonly entries: readonly unknown[];
  /** No answer holds a later date than this. */
  readonly latestDay: Day;
  /** The SHA-256 digests, in lower case, of the files whose bytes we hold. Only those are evidence. */
  readonly received: ReadonlySet<string>;
  /** Filled by `digestAt`. */
  readonly digests: (string | undefined)[];
}

/** Reads entries that are keyed by exact ids. `checkResponse` does the same for files, whose keys may be anything. */
export function checkAnswers(plan: Plan, answers: Entries, context: Entries): CheckedAnswers {
  const entries = plan.fields.map(({ id }, slot) => entryIn(slot < plan.questions.length ? answers : context, id));
  return checkEntries(plan, entries);
}

/** Reads one entry for each slot of the plan. */
export function checkEntries(
  plan: Plan,
  entries: readonly unknown[],
  received: ReadonlySet<string> = new Set(),
): CheckedAnswers {
  const empty = { plan, entries: [], answers: [], operands: [], latestDay: '', received, digests: [] };
  return withEntries(empty, entries.entries());
}

/** The same answers with other entries in some slots. Only those are read. */
export function withEntries(checked: CheckedAnswers, replacements: Iterable<[number, unknown]>): CheckedAnswers {
  const { plan } = checked;
  const entries = [...checked.entries];
  const answers = [...checked.answers];
  const operands = [...checked.operands];
  const digests = [...checked.digests];
  let { latestDay } = checked;
  for (const [slot, entry] of replacements) {
    const field = plan.fields[slot] as Field;
    entries[slot] = deepCopy(entry);
    const answer = readAnswer(entries[slot], field);
    answers[slot] = answer;
    operands[slot] = operandOf(answer);
    digests[slot] = undefined;
    const day = latestDayIn(answer, field);
    if (day > latestDay) latestDay = day;
  }
  return { plan, entries, answers, operands, latestDay, received: checked.received, digests };
}

/** The answers as of a day. One that holds a later date is invalid, and is read again to say where and why. */
export function answersAsOf(checked: CheckedAnswers, asOf: Day): Answers {
  if (checked.latestDay <= asOf) return checked;
  const answers = checked.answers.map((answer, slot) => {
    const field = checked.plan.fields[slot] as Field;
    return latestDayIn(answer, field) > asOf ? readAnswer(checked.entries[slot], field, asOf) : answer;
  });
  return { answers, operands: answers.map(operandOf) };
}

/** The digest of one answer, which a decision's `on` names. */
export function digestAt({ plan, answers, digests }: CheckedAnswers, slot: number): string {
  digests[slot] ??= digestOfAnswer(answers[slot] as Answer, plan.fields[slot] as Field);
  return digests[slot];
}

/**
 * Whether a decision's `on` names the answer in a slot. An earlier version of a bank may have asked as text for what is
 * now a country. The decision was then bound to the country as it was typed, and still holds for that very text.
 */
export function isBoundToAnswer(on: string, checked: CheckedAnswers, slot: number): boolean {
  if (on === digestAt(checked, slot)) return true;
  const field = checked.plan.fields[slot] as Field;
  const asText = <T extends Field>(each: T): T => (each.type === 'country' ? { ...each, type: 'text' } : each);
  if (![field, ...field.columns].some(({ type }) => type === 'country')) return false;
  return on === answerDigest(checked.entries[slot], { ...asText(field), columns: field.columns.map(asText) });
}

export function operandOf(answer: Answer): Operand {
  if (answer.state === 'answered') return answer.value;
  return (answer.state === 'invalid' && answer.partial?.known) || OPEN;
}

export const isReceived = ({ sha256 }: Evidence, { received }: CheckedAnswers): boolean =>
  received.has(sha256.toLowerCase());

const LAST_POSSIBLE_DAY = '9999-12-31';

/** The latest date that an answer may hold, of those that must have passed. Without any it is the empty text, which sorts before every day. */
export function latestDayIn(answer: Answer, field: Field): Day {
  const { columns } = field;
  if (isPastDate(field) && answer.state === 'answered') return answer.value as Day;
  if (!columns.some(isPastDate)) return '';
  // Only a table's first problem is reported, and on some days that may be a date in an earlier cell.
  if (answer.state === 'invalid') return LAST_POSSIBLE_DAY;
  const rows = answer.state === 'answered' ? (answer.value as readonly Row[]) : [];
  const days = columns.filter(isPastDate).flatMap(({ id }) => rows.map((row) => (entryIn(row, id) ?? '') as Day));
  return days.sort().at(-1) ?? '';
}

const isPastDate = ({ type, future }: Field): boolean => type === 'date' && !future;

/** Copies lists and plain objects. Unlike `structuredClone`, it accepts anything that a program passes as a value. */
function deepCopy(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(deepCopy);
  if (!isRecord(data) || ![Object.prototype, null].includes(Object.getPrototypeOf(data))) return data;
  const copy = { ...data };
  for (const key of Object.keys(copy)) copy[key] = deepCopy(copy[key]);
  return copy;
}
