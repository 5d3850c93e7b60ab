import { type Bank, type Question, questionsOf } from '../bank/bank.js';
import { nodesIn, subjectsOf } from '../language/condition.js';
import type { PointsTable } from '../language/rules.js';

export interface QuestionThatEarnsNothing {
  readonly question: Question;
  readonly why: string;
}

function pointsIn(table: PointsTable): number[] {
  if (table.kind === 'review') return [];
  return table.kind === 'options'
    ? [...table.points.values()]
    : [...table.ranges.map(({ points }) => points), table.rest];
}

/** The questions whose answers something other than their points depends on. */
function questionsInUse(bank: Bank): Set<string> {
  const conditions = [
    ...[...bank.rules, ...bank.verifications, ...bank.clauses].map(({ when }) => when),
    ...bank.sections.flatMap(({ questions }) => questions.map(({ showIf }) => showIf)),
  ];
  const subjects = conditions
    .flatMap((condition) => (condition ? nodesIn(condition) : []))
    .flatMap((node) => (node.kind === 'score_below' ? [] : subjectsOf(node)));
  const { tables, listsIncomplete, noticeHours, ...byId } = bank.roles;
  return new Set([
    ...subjects.flatMap(({ of, id }) => (of === 'question' ? id : [])),
    ...bank.clauses.flatMap(({ text }) => text.match(/(?<=answers\.)\w+/g) ?? []),
    ...bank.verifications.flatMap(({ questions }) => questions),
    ...[...tables, ...listsIncomplete, ...noticeHours].map(({ question }) => question),
    ...Object.values(byId).flat(),
  ]);
}

/** A bank's own questions that cost a respondent time, and whose answer can gain nothing. */
export function questionsThatEarnNothing(bank: Bank): QuestionThatEarnsNothing[] {
  const inUse = questionsInUse(bank);
  function whyNothing({ id, type }: Question): string | undefined {
    const scoring = bank.scorings.get(id);
    if (!scoring) return inUse.has(id) ? undefined : 'It has no points, and no rule or follow-up reads it.';
    const [first, ...others] = pointsIn(scoring.table);
    if (first === undefined || others.some((points) => points !== first)) return undefined;
    if (first === 0) return 'Every answer gets 0 points, so it only lowers the score.';
    // The points of ticked options add up, so equal ones still tell answers apart.
    if (type === 'multi_choice' || inUse.has(id)) return undefined;
    return 'Every answer gets the same points, and no rule or follow-up reads it.';
  }
  // Of its base's questions, a policy answers only for those to which it gives other points.
  const inherited = new Set(bank.base && questionsOf(bank.base).map(({ id }) => id));
  for (const { kind, id } of bank.adjustments) if (kind === 'points') inherited.delete(id);
  return bank.sections
    .flatMap(({ questions }) => questions)
    .filter(({ id }) => !inherited.has(id))
    .flatMap((question) => {
      const why = whyNothing(question);
      return why ? { question, why } : [];
    });
}
