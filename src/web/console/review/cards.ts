import type { Field } from '../../../base/field.js';
import { isRecord } from '../../../base/read-value.js';
import type { RuleResult } from '../../../scoring/result.js';
import { isHidden } from '../../../scoring/states.js';
import type { AnswerEntry } from '../../../workflow/review/answers.js';
import { decide } from '../../../workflow/review/decide.js';
import type { DecisionEntry } from '../../../workflow/review/decisions.js';
import type { Review } from '../../../workflow/review/get-review.js';
import type { Note } from '../../../workflow/review/notes.js';
import type { Visit } from '../../route.js';
import { gravityOf } from '../result-view.js';
import { answerExcerpt, answerView, wasAsked } from './answer-view.js';
import { decisionView, impactView } from './words.js';

const SPARE_ROWS = 2;
const ROWS_AT_ONCE = 100;

const inputOf = ({ type, options, unit }: Field, name: string, label: string, value: unknown) => ({
  name,
  value,
  options,
  label: unit ? `${label} (${unit})` : label,
  isChoice: type === 'yes_no' || type === 'choice',
  isTicks: type === 'multi_choice',
  isText: type === 'text' && name === 'value',
  type: ['number', 'date', 'country'].includes(type) ? type : 'text',
});

/**
 * The inputs start with the correction that has gone stale, if there is one, so that it can be made again at once.
 * Otherwise a list's start with the present answer, since a correction mostly changes one part of it.
 */
function correctionInputs(
  { question, value: present, digest }: AnswerEntry,
  made: readonly DecisionEntry[],
  firstRow: number,
) {
  const stale = made.find(({ action, effect }) => action === 'correct' && effect === 'stale')?.value;
  const value = stale ?? present;
  if (question.type !== 'table') {
    const isList = question.type === 'multi_choice' || question.type === 'text';
    return { single: inputOf(question, 'value', 'The right answer', isList ? value : stale) };
  }
  const rows = [...(Array.isArray(value) ? value.filter(isRecord) : []), ...new Array(SPARE_ROWS).fill({})];
  const cells = (row: Readonly<Record<string, unknown>>, index: number) =>
    question.columns.map((column) => {
      const cell = Object.hasOwn(row, column.id) ? row[column.id] : undefined;
      return inputOf(column, `value.${index}.${column.id}`, `${column.label}, row ${index + 1}`, cell);
    });
  // The rows of a long table are offered in parts, and the form carries the others as they are.
  const starts = rows.flatMap((_, index) => (index % ROWS_AT_ONCE === 0 ? index : []));
  const start = starts.includes(firstRow - 1) ? firstRow - 1 : 0;
  const isOffered = (index: number) => index >= start && index < start + ROWS_AT_ONCE;
  const inputs = rows.map(cells);
  return {
    isOpen: firstRow > 0,
    // Typing belongs to these rows of this answer, and must not appear in the rows of a later one.
    rowsKey: `-${start}-${digest}`,
    rows: inputs.filter((_, index) => isOffered(index)),
    carried: inputs
      .flatMap((row, index) => (isOffered(index) ? [] : row))
      .flatMap(({ name, value: cell }) => [cell ?? []].flat().map((each) => ({ name, value: each }))),
    parts: (starts.length > 1 ? starts : []).map((each) => ({
      from: each + 1,
      to: Math.min(each + ROWS_AT_ONCE, rows.length),
      isShown: each === start,
    })),
  };
}

/**
 * The parts of a page on which decisions are made. Each form posts with the query `back`, which says where it stood.
 * `place` tells apart the forms of one answer that is shown twice.
 */
export function cardsOf(visit: Visit, review: Review, back: Readonly<Record<string, string>>) {
  const base = `/assessments/${visit.params.assessment_id}`;
  const canDecide = review.isOpen && visit.can(decide);
  const common = (place: string, id: string) => ({
    base,
    canDecide,
    revision: review.revision,
    key: `${place}-${id}`,
    back: `?${new URLSearchParams({ ...back, at: place })}`,
  });
  const decision = (place: string, entry: DecisionEntry) => ({
    ...decisionView(entry),
    ...common(place, entry.id),
    href: entry.question && `${base}/answers/${encodeURIComponent(entry.question)}`,
    canWithdraw: canDecide && entry.can_be_withdrawn,
  });
  const note = (place: string, entry: Note) => ({
    ...entry,
    ...common(place, entry.id),
    isOwn: entry.by?.id === visit.actor.personId,
  });
  const brief = (id: string) => {
    const entry = review.answers.get(id);
    return entry ? [answerExcerpt(base, entry)] : [];
  };

  function offersOn(entry: AnswerEntry, made: readonly DecisionEntry[], isAlone: boolean) {
    const { id, state, type, said, isStale, digest } = entry;
    if (isHidden(state)) {
      const isAdmission = review.exceptions.some(({ kind, question }) => kind === 'unscored' && question === id);
      return { agree: isStale, weigh: isAdmission, mark: wasAsked(entry) };
    }
    const lacks = (action: string) => !made.some((it) => it.action === action && it.effect === 'applied');
    // A stale question counts as rejected, but what can be decided anew depends on what the respondent now says.
    const given = isStale && lacks('reject') ? (said.table ? 'answered' : said.state) : state;
    const mayCorrect = given !== 'rejected' && type !== 'file' && lacks('correct');
    const mayAccept = given === 'not_applicable' && !entry.question.alwaysApplies;
    const mustDecide =
      isStale || review.exceptions.some(({ kind, question }) => kind === 'withdrawn' && question === id);
    return {
      accept: mayAccept && impactView(review.impactWith({ question: id, action: 'accept_not_applicable', on: digest })),
      verify: given === 'answered' && entry.assurance !== 'verified',
      grade: given === 'answered' && entry.isGradable && lacks('grade'),
      confirm:
        mayCorrect && given === 'unanswered' && entry.question.options.find(({ label }) => label === entry.proposed),
      correct: mayCorrect && (isAlone || type !== 'table') && correctionInputs(entry, made, Number(back.row)),
      correctElsewhere: mayCorrect && !isAlone && type === 'table',
      reject: mustDecide || (state !== 'rejected' && ['answered', 'invalid', 'not_applicable'].includes(said.state)),
      mark: true,
    };
  }

  /** On a page of its own, an answer also shows the decisions that were withdrawn. */
  function question(place: string, entry: AnswerEntry, isAlone = false) {
    const made = review.decisions.filter((it) => it.question === entry.id && (isAlone || it.can_be_withdrawn));
    return {
      ...(isAlone ? answerView : answerExcerpt)(base, entry),
      ...common(place, entry.id),
      decisions: made.map((it) => decision(place, it)),
      notes: review.notes.filter((it) => it.question === entry.id).map((it) => note(place, it)),
      marked: review.marked.find((it) => it.question === entry.id),
      offers: canDecide && offersOn(entry, made, isAlone),
    };
  }

  const waiving = (rules: readonly RuleResult[]) =>
    impactView(review.impactWith(...rules.map(({ id }) => ({ rule: id, action: 'waive' as const }))));

  /** A rule with the findings beneath it, which can be waived one by one or all at once. */
  function reason(place: string, lead: RuleResult, others: readonly RuleResult[]) {
    return {
      ...rule(place, lead),
      others: others.map((other) => ({ ...rule(place, other), fix: other.fix === lead.fix ? undefined : other.fix })),
      whole: canDecide &&
        others.length > 0 && { size: others.length + 1, waiver: !lead.waived && waiving([lead, ...others]) },
    };
  }

  function rule(place: string, entry: RuleResult) {
    const made = review.decisions.filter((it) => it.rule === entry.id && it.effect !== 'withdrawn');
    return {
      ...entry,
      ...gravityOf(entry),
      ...common(place, entry.id),
      offer: entry.waived ? 'Waive for longer' : 'Waive',
      otherCauses: entry.causes.filter(({ kind }) => kind !== 'question'),
      decisions: made.map((it) => decision(place, it)),
      waiver: canDecide && !entry.waived && waiving([entry]),
    };
  }

  return { common, decision, note, brief, question, rule, reason, canDecide };
}
