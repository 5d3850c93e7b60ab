import { isBlank } from '../base/read-value.js';
import { fold } from '../base/spellings.js';
import type { Evidence, ResponseFile } from '../generated/response.js';
import { longForm } from './answer.js';
import type { Outcome, QuestionResult, Result, RuleResult } from './result.js';
import { isHidden, type State } from './states.js';
import { type ResultSummary, summarise } from './summary.js';
import { typedInWords } from './wording.js';

/** A response and its result. */
export interface Scored {
  readonly response: ResponseFile;
  readonly result: Result;
}

type Side = Pick<QuestionResult, 'state' | 'value' | 'answer' | 'corrected_from' | 'comment' | 'points'> & {
  /** `received` is absent for a question that the bank no longer has. */
  readonly evidence: readonly (Evidence & { readonly received?: boolean })[];
};

export interface QuestionChange {
  readonly id: string;
  readonly code: string;
  readonly text: string;
  readonly topic?: string;
  /** `notes` means that the answer is the same, but its comment or evidence changed. */
  readonly change: 'changed' | 'notes' | 'added' | 'removed';
  readonly old: Side | null;
  readonly new: Side | null;
}

export interface RuleChange extends Pick<RuleResult, 'id' | 'kind' | 'title'> {
  readonly old: { readonly outcome: Outcome; readonly waived: boolean } | null;
  readonly new: { readonly outcome: Outcome; readonly waived: boolean } | null;
}

export interface Difference {
  readonly old: ResultSummary;
  readonly new: ResultSummary;
  readonly questions: readonly QuestionChange[];
  readonly rules: readonly RuleChange[];
}

/** Pairs the items of two lists by id: first those of the newer list, in its order, and then those that are gone. */
export function pairById<T extends { readonly id: string }>(
  older: readonly T[],
  newer: readonly T[],
): { item: T; old?: T; new?: T }[] {
  const gone = new Map(older.map((item) => [item.id, item]));
  const kept = newer.map((item) => ({ item, old: gone.get(item.id), new: item }));
  for (const { id } of newer) gone.delete(id);
  return [...kept, ...[...gone.values()].map((item) => ({ item, old: item }))];
}

const sideOf = (question?: QuestionResult): Side | null => {
  if (!question) return null;
  const { state, value, answer, corrected_from, comment, evidence, points } = question;
  return { state, value, answer, corrected_from, comment, evidence, points };
};

const entriesByFoldedKey = ({ answers = {} }: ResponseFile) =>
  new Map(Object.entries(answers).map(([key, entry]) => [fold(key), { key, entry }]));

function changeOf(old: QuestionResult, now: QuestionResult): QuestionChange['change'] | undefined {
  // The order of ticked options means nothing.
  const comparable = (value: unknown) =>
    JSON.stringify(value, (_key, part) =>
      Array.isArray(part) && typeof part[0] === 'string' ? part.toSorted() : part,
    );
  if (
    old.state !== now.state ||
    comparable(old.value) !== comparable(now.value) ||
    old.corrected_from !== now.corrected_from
  )
    return 'changed';
  const received = ({ evidence }: QuestionResult) => evidence.filter((file) => file.received).length;
  if (now.state === 'out_of_scope') return undefined;
  return old.digest === now.digest && received(old) === received(now) ? undefined : 'notes';
}

function questionChanges(older: Scored, newer: Scored): QuestionChange[] {
  const oldEntries = entriesByFoldedKey(older.response);
  const newEntries = entriesByFoldedKey(newer.response);
  // Without the old version of the bank, a question is new or gone when only one response knows of it.
  const lacksOldBank =
    older.result.bank.version !== older.result.answered_version && older.response.version !== newer.response.version;
  return pairById(older.result.questions, newer.result.questions).flatMap(
    ({ item, old, new: now }): QuestionChange[] => {
      const { id, code, text, topic } = item;
      const isNew =
        lacksOldBank && old && !isHidden(old.state) && !oldEntries.has(fold(id)) && newEntries.has(fold(id));
      const change = !now ? 'removed' : !old || isNew ? 'added' : changeOf(old, now);
      return change ? [{ id, code, text, topic, change, old: isNew ? null : sideOf(old), new: sideOf(now) }] : [];
    },
  );
}

/** Answers that only the older response has, to questions that neither result knows. */
function answersToUnknownQuestions(older: Scored, newer: Scored): QuestionChange[] {
  const newEntries = entriesByFoldedKey(newer.response);
  const known = new Set([...older.result.questions, ...newer.result.questions].map(({ id }) => fold(id)));
  const gone = [...entriesByFoldedKey(older.response)].filter(([name]) => !known.has(name) && !newEntries.has(name));
  return gone.map(([, { key, entry }]): QuestionChange => {
    const { value = null, status, comment, evidence = [] } = longForm(entry);
    const state: State = isBlank(value) ? (status ?? 'unanswered') : 'answered';
    const answer = isBlank(value) ? null : typedInWords(value, { columns: [] });
    const old = { state, value, answer, comment, evidence, points: null };
    return { id: key, code: key, text: 'no longer in the bank', change: 'removed', old, new: null };
  });
}

export function ruleChanges(older: Result, newer: Result): RuleChange[] {
  const stateOf = (rule?: RuleResult) => (rule ? { outcome: rule.outcome, waived: rule.waived } : null);
  const effect = (rule?: RuleResult) =>
    !rule || rule.outcome === 'clear' ? 'clear' : `${rule.outcome} ${rule.waived}`;
  return pairById(older.rules, newer.rules)
    .filter((pair) => effect(pair.old) !== effect(pair.new))
    .map(({ item: { id, kind, title }, old, new: now }) => ({
      id,
      kind,
      title,
      old: stateOf(old),
      new: stateOf(now),
    }));
}

/** What changed between two responses, and what that did to the result. */
export function diff(older: Scored, newer: Scored): Difference {
  return {
    old: summarise(older.result),
    new: summarise(newer.result),
    questions: [...questionChanges(older, newer), ...answersToUnknownQuestions(older, newer)],
    rules: ruleChanges(older.result, newer.result),
  };
}
