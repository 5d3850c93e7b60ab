import type { GridQuestion } from '../../../../bank/edit/scoring/grid.js';
import { count, idInWords, listOf } from '../../../../base/words.js';
import type { Grid } from '../../../../workflow/drafts/scoring/scoring.js';
import { withQuery } from '../../sending/views.js';

const WAYS = { points: 'Points by answer', review: 'Graded by the analyst', none: 'Not scored' };

function shareInWords(share: number | null): string {
  if (!share) return '–';
  return share < 0.05 ? '<0.1%' : `${share.toFixed(1)}%`;
}

/** The words before the end of a range, and those for an answer past the last. */
function rangeWords({ type, future }: GridQuestion) {
  if (type === 'number') return { upTo: 'Up to', past: 'More' };
  return future ? { upTo: 'Ends within', past: 'Later' } : { upTo: 'Within', past: 'Older' };
}

/** What the question's own bank gives it, wherever that is not shown beside a box of points. */
function originalInWords(row: GridQuestion): string | undefined {
  const { original } = row;
  if (!original) return undefined;
  const { upTo, past } = rangeWords(row);
  const isSameTable = JSON.stringify([original.ranges, original.rest]) === JSON.stringify([row.ranges, row.rest]);
  const ranges = original.ranges?.map(
    ({ amount, unit = row.unit, points }) => `${[upTo, amount, unit].join(' ').trim()}: ${points}`,
  );
  const parts = [
    original.weight !== row.weight && `weight ${original.weight}`,
    original.scored_by !== row.scored_by && WAYS[original.scored_by ?? 'none'].toLowerCase(),
    ranges && !isSameTable && [...ranges, `${past}: ${original.rest}`].join(', ').toLowerCase(),
  ].filter((part) => typeof part === 'string');
  return parts.length > 0 ? `Originally ${listOf(parts, 'and')}.` : undefined;
}

function rowView(row: GridQuestion & { share: number | null }, wantedId: unknown) {
  const { original } = row;
  const was = (before: number | null | undefined, now: number | null | undefined) =>
    before === now ? undefined : before;
  const words = rangeWords(row);
  const boxes = [
    ...(row.points ? row.options : []).map(({ id, label }) => ({
      name: `points.${id}`,
      label,
      value: row.points?.[id],
      was: was(original?.points?.[id], row.points?.[id]),
    })),
    ...(row.ranges
      ? [{ name: 'rest', label: row.ranges.length > 0 ? words.past : 'Any answer', value: row.rest }]
      : []),
    ...('not_asked' in row
      ? [{ name: 'not_asked', label: 'Not asked', value: row.not_asked, was: was(original?.not_asked, row.not_asked) }]
      : []),
  ];
  return {
    ...row,
    ...words,
    boxes,
    name: row.code === row.id ? row.text : row.code,
    hasCode: row.code !== row.id,
    isScored: row.scored_by !== 'none',
    isEditable: row.ways.length > 0,
    isUnreadable: row.ways.length === 0 && (!row.is_included || row.scored_by !== 'none'),
    isDate: row.type === 'date',
    isSummed: row.type === 'multi_choice' && row.scored_by === 'points',
    isWanted: row.id === wantedId,
    hasRanges: row.ranges !== undefined,
    ways: row.ways.map((id = 'none') => ({ id, label: WAYS[id] })),
    neverCounts: row.scored_by !== 'none' && row.share === 0,
    share: shareInWords(row.share),
    originalWords: originalInWords(row),
  };
}

/** A bank whose questions do not fit on one page opens with its sections closed. */
export function gridView(grid: Grid, href: string, { only, question_id }: Readonly<Record<string, unknown>>) {
  const { questions } = grid;
  const isFolded = grid.section === null && !only && questions.total > questions.per_page;
  const rows = isFolded ? [] : questions.items.map((row) => rowView(row, question_id));
  const sections = grid.sections.map((section) => {
    const own = rows.filter((row) => row.section === section.path);
    const isOpen = own.length > 0;
    const canToggle = section.questions > 0 && (!isOpen || grid.section !== null);
    const target = withQuery(`${href}/scoring`, { section: isOpen ? undefined : section.path });
    return {
      ...section,
      depth: Math.min(2, section.path.split('.').length - 1),
      share: shareInWords(section.share),
      rows: own,
      toggle: canToggle && {
        href: `${target}#section-${section.path}`,
        label: `${isOpen ? 'Hide' : 'Show'} ${count(section.questions, 'question')}`,
      },
    };
  });
  const bandsInWords = (bands: Grid['bands']) =>
    bands.map(({ id, from, passes }) => `${idInWords(id)} from ${from}${passes ? ' (passes)' : ''}`);
  return {
    ...grid,
    only,
    sections: only
      ? sections.filter((section) => section.rows.length > 0 || (only === 'changed' && section.original_weight))
      : sections,
    changed: grid.changed + grid.sections.filter(({ original_weight }) => original_weight).length,
    paged: !isFolded && questions,
    bands: [...grid.bands.map((band) => ({ ...band, name: idInWords(band.id) })), {}].map((band, index) => ({
      ...band,
      field: `bands.${index}`,
      number: index + 1,
    })),
    originalBands: grid.original_bands && listOf(bandsInWords(grid.original_bands), 'and'),
  };
}
