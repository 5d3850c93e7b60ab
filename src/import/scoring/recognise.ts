// A questionnaire is known by the wording and the options of its questions. Codes, order and the file's name are the
// vendor's to change, so they play no part.

import { groupBy } from '../../base/group-by.js';
import { idFrom, uniqueNamer } from '../../base/ids.js';
import { isProposal, optionKey, type ScoringRow } from './table.js';

/** A row of a table from before. Its id means nothing for another file. */
export type KnownRow = Omit<ScoringRow, 'id'>;

const isConfirmed = ({ source }: KnownRow): boolean => source === 'person';

/** How alike two sets of wordings are, from 0 to 1. It is 0 unless they share most of one of them. */
export function likeness(ours: ReadonlySet<string>, known: readonly string[]): number {
  const shared = known.filter((wording) => ours.has(wording)).length;
  const all = ours.size + known.length - shared;
  const isSameQuestionnaire = shared === all || (shared > 1 && 2 * shared > Math.min(ours.size, known.length));
  return isSameQuestionnaire ? shared / all : 0;
}

const optionsOf = ({ options }: KnownRow): string =>
  JSON.stringify(options.map(({ label }) => optionKey(label)).sort());

/** A row's scoring, in a form that can be compared with that of a row from another file. */
function scoringOf({ weight, knockout, points, options }: KnownRow): string {
  const earned = options.map(({ id, label }) => [optionKey(label), points?.[id]]).sort();
  return JSON.stringify([weight, knockout, earned]);
}

const groupByWording = <Row extends KnownRow>(rows: readonly Row[]) => groupBy(rows, ({ wording }) => wording);

/** Pairs each row with the known one that has its wording. Where a wording is repeated, the section and then the order decide. */
function pairUp(rows: readonly ScoringRow[], known: readonly KnownRow[]) {
  const pairs = new Map<ScoringRow, { twin: KnownRow; isSure: boolean }>();
  const knownGroups = groupByWording(known);
  for (const [wording, group] of groupByWording(rows)) {
    const twins = knownGroups.get(wording) ?? [];
    const isSure = group.length === twins.length || new Set(twins.map(scoringOf)).size === 1;
    for (const bySection of [true, false]) {
      for (const row of group.filter((each) => !pairs.has(each))) {
        const at = twins.findIndex(({ section }) => !bySection || section === row.section);
        const [twin] = at < 0 ? [] : twins.splice(at, 1);
        if (twin) pairs.set(row, { twin, isSure });
      }
    }
  }
  return { pairs, unpaired: [...knownGroups.values()].flat() };
}

const doubted = (row: ScoringRow, why: string): ScoringRow => ({ ...row, source: 'proposal', doubt: 'high', why });

function withScoringOf(twin: KnownRow, isSure: boolean, row: ScoringRow): ScoringRow {
  const { weight, knockout, points } = twin;
  if (optionsOf(twin) !== optionsOf(row)) {
    const why = 'Its options differ from those for which its scoring was chosen.';
    return doubted({ ...row, weight, knockout }, why);
  }
  const earned = new Map(twin.options.map(({ id, label }) => [optionKey(label), points?.[id] ?? 0]));
  const byId =
    points && Object.fromEntries(row.options.map(({ id, label }) => [id, earned.get(optionKey(label)) ?? 0]));
  const scored = { ...row, weight, knockout, points: byId };
  const isEdited = row.inFile !== undefined && twin.inFile !== undefined && row.inFile !== twin.inFile;
  if (isEdited) {
    return doubted(
      scored,
      `The file's own scoring was changed from “${twin.inFile}” to “${row.inFile}”. The change was not taken.`,
    );
  }
  if (!isSure) return doubted(scored, 'Several questions had this wording, and it is not clear which of them this is.');
  if (isConfirmed(twin))
    return { ...scored, source: 'person', doubt: undefined, why: undefined, inFile: row.inFile ?? twin.inFile };
  const addsNothing = scoringOf(twin) === scoringOf(row) && (isProposal(row) || !isProposal(twin));
  return addsNothing ? row : doubted(scored, 'The mapping gives this, and does not say that it is confirmed.');
}

/** Questions that were deleted come back unanswered, so that deleting one earns what leaving it blank would. */
function missingRows(unpaired: readonly KnownRow[], rows: readonly ScoringRow[]): ScoringRow[] {
  const claimId = uniqueNamer();
  const claimCode = uniqueNamer((code, copy) => `${code} (${copy})`);
  for (const { id, code } of rows) {
    claimId(id);
    claimCode(code);
  }
  const why =
    'The file lacks this question, so it counts as unanswered. If it was only reworded, make its weight 0 and no knock-out.';
  return unpaired
    .filter((row) => (isConfirmed(row) || row.isMissing) && (row.weight > 0 || row.knockout))
    .map((row) => {
      const id = claimId(idFrom(`missing ${row.code}`, 'q'));
      return doubted({ ...row, id, code: claimCode(row.code || id), isMissing: true }, why);
    });
}

/** A file's table, with the scoring that an earlier table gives its questions. Whatever differs is a proposal again. */
export function withKnownScoring(rows: readonly ScoringRow[], known: readonly KnownRow[]): ScoringRow[] {
  const { pairs, unpaired } = pairUp(rows, known);
  const wasConfirmed = known.some(isConfirmed);
  const own = rows.map((row) => {
    const pair = pairs.get(row);
    if (pair) return withScoringOf(pair.twin, pair.isSure, row);
    return wasConfirmed
      ? doubted(row, `It was not asked in these words when the scoring was confirmed. ${row.why ?? ''}`.trim())
      : row;
  });
  return pairs.size === 0 ? own : [...own, ...missingRows(unpaired, rows)];
}

/** The rows by which a confirmed questionnaire is known. A question that a person has let go is no longer part of it. */
export const rowsToRemember = (rows: readonly ScoringRow[]): ScoringRow[] =>
  rows.filter(({ isMissing, weight, knockout }) => !isMissing || weight > 0 || knockout);
