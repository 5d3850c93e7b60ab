import type { Field, Value } from '../../base/field.js';
import { formOf } from '../../forms/form.js';
import type { Result, RuleResult, SectionResult } from '../../scoring/result.js';
import type { Db } from '../../store/store.js';
import type { Profile, TestableAnswers } from '../../store/tables/portfolio.js';
import { toJson } from '../../store/values.js';
import { USES_AI } from '../assessments/ai-use.js';
import type { Scored } from '../assessments/stored-result.js';

export const isTestable = ({ type }: Pick<Field, 'type'>): boolean => !['text', 'file', 'table'].includes(type);

export const sectionsWithPaths = (
  sections: readonly SectionResult[],
  within = '',
): (SectionResult & { readonly path: string })[] =>
  sections.flatMap((section) => {
    const path = within + section.id;
    return [{ ...section, path }, ...sectionsWithPaths(section.sections ?? [], `${path}.`)];
  });

function profileOf(result: Result): Profile {
  const rules = (isWanted: (rule: RuleResult) => boolean) => result.rules.filter(isWanted).map(({ id }) => id);
  const scored = sectionsWithPaths(result.sections).flatMap(({ path, score, best_case }) =>
    score === null ? [] : [[path, [score, best_case ?? score]] as const],
  );
  return {
    sections: Object.fromEntries(scored),
    confirmed: rules(({ outcome }) => outcome === 'confirmed'),
    not_ruled_out: rules(({ outcome }) => outcome === 'not_ruled_out'),
    waived: rules(({ outcome, waived }) => waived && outcome !== 'clear'),
  };
}

function byId<Item extends { readonly id: string }, T>(items: readonly Item[], pick: (item: Item) => T | undefined) {
  const picked = items.map((item) => [item.id, pick(item)] as const);
  return Object.fromEntries(picked.filter((pair): pair is readonly [string, T] => pair[1] !== undefined));
}

/** The facts that the vendor's answers contradict or may contradict. A waiver lifts the blocker, not the doubt. */
function doubtedFacts({ rules }: Result): string[] {
  const contradictions = rules.filter(({ kind, outcome }) => kind === 'contradiction' && outcome !== 'clear');
  return contradictions.flatMap(({ causes }) => causes.flatMap(({ kind, id }) => (kind === 'fact' ? id : [])));
}

/** The questions that would have been in scope, had these facts not been stated. */
function scopedOutBy(facts: readonly string[], { bank, context, result }: Scored): string[] {
  const scopedOut = result.questions.filter((question) => question.state === 'out_of_scope' && isTestable(question));
  if (scopedOut.length === 0 || facts.length === 0) return [];
  const otherFacts = Object.fromEntries(Object.entries(context).filter(([id]) => !facts.includes(id)));
  const { sections } = formOf(bank, { context: otherFacts }).form;
  const inScope = new Set(sections.flatMap(({ questions }) => questions.map(({ id }) => id)));
  return scopedOut.map(({ id }) => id).filter((id) => inScope.has(id));
}

function testableAnswers(scored: Scored): TestableAnswers {
  const { context, questions } = scored.result;
  const doubted = doubtedFacts(scored.result);
  const testable = questions.filter(isTestable);
  return {
    facts: byId(context, ({ value }) => (value ?? undefined) as Value | undefined),
    values: byId(testable, ({ state, value }) => (state === 'answered' ? (value as Value) : undefined)),
    states: byId(testable, ({ state }) => (state === 'answered' ? undefined : state)),
    corrected_from: byId(testable, ({ corrected_from }) => corrected_from),
    scoped_out_in_doubt: scopedOutBy(doubted, scored),
    scoped_out_without_ai: scopedOutBy([...doubted, USES_AI], scored),
  };
}

export async function storePortfolioRow(db: Db, assessmentId: string, scored: Scored): Promise<void> {
  const extract = { profile: toJson(profileOf(scored.result)), answers: toJson(testableAnswers(scored)) };
  await db
    .insertInto('extracts')
    .values({ assessment_id: assessmentId, ...extract })
    .onConflict((clash) => clash.column('assessment_id').doUpdateSet(extract))
    .execute();
}
