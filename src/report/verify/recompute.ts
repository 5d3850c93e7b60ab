import { buildBank } from '../../bank/build-bank.js';
import type { ReportRecord } from '../../generated/report-record.js';
import { attempt, type Diagnostic, isError } from '../../language/diagnostic.js';
import type { Result, SectionResult } from '../../scoring/result.js';
import { score } from '../../scoring/score.js';
import { SCORING_VERSION } from '../../scoring/version.js';
import { ENGINE_VERSION } from '../record/attach.js';
import { type CarriedInputs, carriedFolder } from '../record/inputs.js';
import { unlessDamaged } from './read-pdf.js';
import { type Check, check, someOf } from './verification.js';

/**
 * What a result decides, by name. Explanations, order and keys that are not listed here play no part, so a later
 * release may reword and add to a result without disagreeing with a filed report. Never add to this list.
 */
export function substanceOf(result: Result): Map<string, string> {
  const substance = new Map<string, string>();
  const add = <T>(prefix: string, holder: T, keys: readonly (keyof T & string)[]) => {
    for (const key of keys) substance.set(`${prefix}${key}`, String(holder[key]));
  };
  const addSection = (section: SectionResult, prefix: string): void => {
    add(`${prefix}${section.id} `, section, ['score', 'best_case']);
    for (const inner of section.sections ?? []) addSection(inner, `${prefix}${section.id}/`);
  };
  add('', result, ['score', 'rating', 'verdict', 'exact', 'band', 'passes', 'vendor', 'service', 'basis', 'as_of']);
  add('bank ', result.bank, ['id', 'version', 'digest']);
  add('best case ', result.best_case, ['score', 'rating']);
  add('questions ', result.progress, ['asked', 'answered', 'excused', 'open']);
  for (const { kind, id } of result.blockers) substance.set(`blocker ${kind} ${id}`, 'present');
  for (const section of result.sections) addSection(section, 'section ');
  for (const rule of result.rules) add(`rule ${rule.id} `, rule, ['outcome', 'waived']);
  for (const question of result.questions)
    add(`question ${question.id} `, question, ['state', 'points', 'assurance', 'digest']);
  return substance;
}

function differencesFrom(recorded: ReadonlyMap<string, string>, inputs: CarriedInputs, asOf: string): string[] {
  const { bank, diagnostics } = buildBank(carriedFolder(inputs.bank.banks));
  const problems: Diagnostic[] = diagnostics.filter(isError);
  const { response, context, review } = inputs;
  const result = bank && attempt(problems, () => score(bank, response, { context, review, asOf, matchById: true }));
  if (!result) return problems.map(({ message }) => `the inputs are refused (${message})`);
  const now = substanceOf(result);
  return [...new Set([...recorded.keys(), ...now.keys()])]
    .filter((name) => recorded.get(name) !== now.get(name))
    .map((name) => `${name} is ${now.get(name) ?? 'absent'}, not ${recorded.get(name) ?? 'absent'}`);
}

/** Only the release that made a report is sure to agree with it, so only there does a difference show a change. */
export function checkResult(record: ReportRecord, inputs: CarriedInputs, recorded: ReadonlyMap<string, string>): Check {
  // Even a fault of this release must not make an older report look altered.
  const found = unlessDamaged(() => differencesFrom(recorded, inputs, record.as_of)) ?? ['the inputs cannot be scored'];
  const differences = someOf(found, '; ');
  if (!differences) return check('result', 'passed', 'Scoring the inputs again gives the same result.');
  if (record.engine_version === ENGINE_VERSION && record.scoring_version === SCORING_VERSION) {
    return check(
      'result',
      'failed',
      `This release made the report, yet its inputs give another result: ${differences}.`,
    );
  }
  const releases = `The report was made by vendorvet ${record.engine_version} with scoring version ${record.scoring_version}; this is ${ENGINE_VERSION} with scoring version ${SCORING_VERSION}.`;
  return check('result', 'differs', `${releases} Here ${differences}.`);
}
