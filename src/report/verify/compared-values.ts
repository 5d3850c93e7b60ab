import type { Result, SectionResult } from '../../scoring/result.js';

/**
 * The values by which two results are compared. Explanations, order and keys that are not listed here play no part, so a later
 * release may reword and add to a result without disagreeing with a filed report. Never add to this list.
 */
export function comparedValues(result: Result): Map<string, string> {
  const values = new Map<string, string>();
  const add = <T>(prefix: string, holder: T, keys: readonly (keyof T & string)[]) => {
    for (const key of keys) values.set(`${prefix}${key}`, String(holder[key]));
  };
  const addSection = (section: SectionResult, prefix: string): void => {
    add(`${prefix}${section.id} `, section, ['score', 'best_case']);
    for (const inner of section.sections ?? []) addSection(inner, `${prefix}${section.id}/`);
  };
  add('', result, ['score', 'rating', 'verdict', 'exact', 'band', 'passes', 'vendor', 'service', 'basis', 'as_of']);
  add('bank ', result.bank, ['id', 'version', 'digest']);
  add('best case ', result.best_case, ['score', 'rating']);
  add('questions ', result.progress, ['asked', 'answered', 'excused', 'open']);
  for (const { kind, id } of result.blockers) values.set(`blocker ${kind} ${id}`, 'present');
  for (const section of result.sections) addSection(section, 'section ');
  for (const rule of result.rules) add(`rule ${rule.id} `, rule, ['outcome', 'waived']);
  for (const question of result.questions)
    add(`question ${question.id} `, question, ['state', 'points', 'assurance', 'digest']);
  return values;
}
