// The scoring table as the `scoring` key of a mapping holds it.

import { refuse } from '../../base/diagnostic.js';
import { idFrom, uniqueNamer } from '../../base/ids.js';
import { listOf, quote } from '../../base/words.js';
import type { QuestionMapping, ScoringMapping } from '../../generated/mapping.js';
import type { KnownRow } from './recognise.js';
import {
  allPointsFor,
  doubtfulFirst,
  goodAnswer,
  isProposal,
  optionKey,
  type ScoringRow,
  scoringProblem,
  wordingKey,
} from './table.js';

function writtenRow(row: ScoringRow, isRepeated: boolean): QuestionMapping {
  const { code, text, section, options, points, weight, knockout, source, doubt, why, inFile } = row;
  const isYesOrNo = options.length === 2 && options.every(({ id }) => id === 'yes' || id === 'no');
  const good = isYesOrNo ? goodAnswer(row) : undefined;
  const byLabel = points && Object.fromEntries(options.map(({ id, label }) => [label, points[id] ?? 0]));
  return {
    code,
    question: text,
    section: isRepeated ? section : undefined,
    ...(isProposal(row) && { doubt, why }),
    ...(good ? { good: good as 'yes' | 'no' } : { points: byLabel }),
    options: !points && options.length > 0 ? options.map(({ label }) => label) : undefined,
    weight,
    knockout,
    in_file: inFile,
    missing: row.isMissing,
    confirmed: source === 'person' || undefined,
  };
}

/** Only rows that a person had confirmed before are written as confirmed, so the file confirms nothing until it is edited. */
export function scoringMapping(rows: readonly ScoringRow[]): ScoringMapping {
  const uses = new Map<string, number>();
  for (const { wording } of rows) uses.set(wording, (uses.get(wording) ?? 0) + 1);
  const isRepeated = ({ wording }: ScoringRow) => uses.get(wording) !== 1;
  // Questions with one wording are told apart by their order, so they keep it.
  const ordered = [...doubtfulFirst(rows.filter((row) => !isRepeated(row))), ...rows.filter(isRepeated)];
  return { confirmed: false, questions: ordered.map((row) => writtenRow(row, isRepeated(row))) };
}

function knownRow(written: QuestionMapping, isTableConfirmed: boolean): KnownRow {
  const { code = '', question: text, section = '', good, weight = 1, knockout = false } = written;
  const refuseRow = (problem: string) =>
    refuse('usage', {}, `In the mapping's scoring of ${quote(code || text)}: ${problem}`);
  const given = (['good', 'points', 'options'] as const).filter((key) => written[key] !== undefined);
  if (given.length > 1) refuseRow(`Keep only one of ${listOf(given.map(quote), 'and')}.`);

  const claim = uniqueNamer();
  const labels = good ? ['Yes', 'No'] : (written.options ?? Object.keys(written.points ?? {}));
  const options = labels.map((label) => ({ id: claim(idFrom(optionKey(label), 'option')), label }));
  const listed =
    written.points && Object.fromEntries(options.map(({ id, label }) => [id, written.points?.[label] ?? 0]));
  const scoring = { weight, knockout, points: good ? allPointsFor(good, options) : listed };
  if (Math.abs(weight * 100 - Math.round(weight * 100)) > 1e-6) refuseRow('A weight has at most two decimals.');
  const problem = scoringProblem(scoring);
  if (problem) refuseRow(problem);
  return {
    code,
    text,
    section,
    options,
    wording: wordingKey(text),
    ...scoring,
    source: isTableConfirmed || written.confirmed ? 'person' : written.doubt ? 'proposal' : 'file',
    inFile: written.in_file,
    isMissing: written.missing,
  };
}

export const knownRowsIn = ({ confirmed = false, questions = [] }: ScoringMapping): KnownRow[] =>
  questions.map((written) => knownRow(written, confirmed));

/** The same scoring as mere proposals, for a mapping from someone who may not confirm it. */
export const withoutConfirmation = ({ questions = [] }: ScoringMapping): ScoringMapping => ({
  questions: questions.map((row) => ({ ...row, confirmed: false })),
});
