import type { Bank } from '../../bank/bank.js';
import type { Field, Value } from '../../base/field.js';
import { isRecord } from '../../base/read-value.js';
import { fold, readAnswerDay } from '../../base/spellings.js';
import { planOf } from '../../scoring/plan.js';
import type { Result, RuleResult, SectionResult } from '../../scoring/result.js';
import type { Db } from '../../store/store.js';
import type { Profile, TestableAnswers } from '../../store/tables/portfolio.js';
import { toJson } from '../../store/values.js';

export const isTestable = ({ type }: Pick<Field, 'type'>): boolean => !['text', 'file', 'table'].includes(type);

export const sectionsIn = (
  sections: readonly SectionResult[],
  within = '',
): (SectionResult & { readonly path: string })[] =>
  sections.flatMap((section) => {
    const path = within + section.id;
    return [{ ...section, path }, ...sectionsIn(section.sections ?? [], `${path}.`)];
  });

/** A row of an invalid answer is as it was typed, and may name a column by its label. */
function cellOf(row: unknown, { columns }: Field, id: string): string {
  const column = columns.find((each) => each.id === id);
  if (!column || !isRecord(row)) return '';
  const [, cell] = Object.entries(row).find(([key]) => [id, fold(column.label)].includes(fold(key))) ?? [];
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell).replace(/\s+/g, ' ').trim() : '';
}

/** Whoever a table names as `provider`. One bad date makes a whole table invalid, and must not hide them. */
function subprocessorsIn(bank: Bank, { questions }: Result): Profile['subprocessors'] {
  return questions.flatMap(({ id, type, value }) => {
    const table = planOf(bank).questionsById.get(id)?.question;
    if (type !== 'table' || !table || !Array.isArray(value)) return [];
    return value
      .map((row) => ({ name: cellOf(row, table, 'provider'), until: readAnswerDay(cellOf(row, table, 'until')).value }))
      .filter(({ name }) => name !== '');
  });
}

function profileOf(bank: Bank, result: Result): Profile {
  const rules = (isWanted: (rule: RuleResult) => boolean) => result.rules.filter(isWanted).map(({ id }) => id);
  const scored = sectionsIn(result.sections).flatMap(({ path, score, best_case }) =>
    score === null ? [] : [[path, [score, best_case ?? score]] as const],
  );
  return {
    sections: Object.fromEntries(scored),
    confirmed: rules(({ outcome }) => outcome === 'confirmed'),
    not_ruled_out: rules(({ outcome }) => outcome === 'not_ruled_out'),
    waived: rules(({ outcome, waived }) => waived && outcome !== 'clear'),
    subprocessors: subprocessorsIn(bank, result),
  };
}

function byId<Item extends { readonly id: string }, T>(items: readonly Item[], pick: (item: Item) => T | undefined) {
  const picked = items.map((item) => [item.id, pick(item)] as const);
  return Object.fromEntries(picked.filter((pair): pair is readonly [string, T] => pair[1] !== undefined));
}

function answersOf({ context, questions }: Result): TestableAnswers {
  const testable = questions.filter(isTestable);
  return {
    facts: byId(context, ({ value }) => (value ?? undefined) as Value | undefined),
    values: byId(testable, ({ state, value }) => (state === 'answered' ? (value as Value) : undefined)),
    states: byId(testable, ({ state }) => (state === 'answered' ? undefined : state)),
    corrected_from: byId(testable, ({ corrected_from }) => corrected_from),
  };
}

/** Call it in the write that stores the result. */
export async function storeExtract(db: Db, assessmentId: string, bank: Bank, result: Result): Promise<void> {
  const extract = { profile: toJson(profileOf(bank, result)), answers: toJson(answersOf(result)) };
  await db
    .insertInto('extracts')
    .values({ assessment_id: assessmentId, ...extract })
    .onConflict((clash) => clash.column('assessment_id').doUpdateSet(extract))
    .execute();
}
