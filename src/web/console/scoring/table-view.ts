import type { ShownRow } from '../../../workflow/scoring/table-edits.js';

const DOUBT_TAGS = {
  high: { label: 'Check this', tone: 'bad' },
  medium: { label: 'Unsure', tone: 'warn' },
  low: { label: 'Proposed', tone: 'neutral' },
};
const SOURCE_TAGS = { file: { label: 'From the file', tone: 'info' }, person: { label: 'Confirmed', tone: 'good' } };

/** The rows of console/scoring/table. Its fields are named as `scoringEditsInput` takes them under `questions`. */
export function scoringRowsView(rows: readonly ShownRow[]) {
  // The rows are not in the file's order, so each names its section if there are several.
  const hasSections = new Set(rows.map(({ section }) => section)).size > 1;
  return rows.map((row) => {
    const { id, options, good, source, doubt } = row;
    return {
      ...row,
      field: `questions.${id}`,
      place: hasSections && row.section,
      tag: source === 'proposal' ? DOUBT_TAGS[doubt ?? 'low'] : SOURCE_TAGS[source],
      isOdd: source === 'file' && doubt !== null,
      hasGoodAnswer: options.length === 2 && good !== null,
      goodLabel: options.find((option) => option.id === good)?.label,
      hasPoints: options.some(({ points }) => points !== null),
    };
  });
}
