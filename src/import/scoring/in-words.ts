import { count, listFirstFew, listOf, quote } from '../../base/words.js';
import { metFactOf } from './bank-files.js';
import { bestOptions, doubtfulFirst, isProposal, type ScoringRow } from './table.js';

/** Where a table's scoring comes from, and which questions the file lacks. */
export function sourcesInWords(rows: readonly ScoringRow[]): string {
  const from = (wanted: ScoringRow['source']) => rows.filter(({ source }) => source === wanted).length;
  const parts = [
    from('file') > 0 && `the file's own for ${count(from('file'), 'question')}`,
    from('person') > 0 && `confirmed for ${count(from('person'), 'question')}`,
    from('proposal') > 0 && `only proposed for ${count(from('proposal'), 'question')}`,
  ].filter((part) => part !== false);
  const missing = rows.filter(({ isMissing }) => isMissing).map(({ code }) => code);
  const odd = rows.filter(({ source, doubt }) => source === 'file' && doubt).map(({ code }) => code);
  return [
    `The scoring is ${listOf(parts, 'and')}.`,
    from('proposal') > 0 && 'Nothing can be approved until a person has confirmed it.',
    odd.length > 0 && `Check ${listFirstFew(odd)}, where the file rewards a Yes that seems bad.`,
    missing.length > 0 &&
      `The file lacks ${count(missing.length, 'question')} that it should have: ${listFirstFew(missing)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const MOST_DOUBTS = 10;

function knockOutInWords(row: ScoringRow): string {
  return row.points
    ? `${row.code} is non-negotiable, so any other answer than ${listOf(bestOptions(row).map(quote), 'or')} is a knock-out.`
    : `${row.code} is non-negotiable. Nothing passes until the context states ${quote(metFactOf(row))}.`;
}

/** What `vendorvet import` prints about the scoring. */
export function scoringLines(rows: readonly ScoringRow[]): string[] {
  const scored = rows.filter(({ weight }) => weight > 0);
  const byReview = scored.filter(({ points }) => !points).length;
  const doubtful = doubtfulFirst(rows).filter((row) => isProposal(row) && row.doubt === 'high');
  const rest = doubtful.length - MOST_DOUBTS;
  const howToConfirm =
    'To confirm it, check `scoring` in mapping.yaml, set `confirmed: true`, and import again with --mapping.';
  return [
    `${count(scored.length, 'question')} scored${byReview > 0 ? `, ${byReview} by review` : ''}. ${sourcesInWords(rows)}`,
    ...doubtful.slice(0, MOST_DOUBTS).map(({ code, why }) => `  ${code}: ${why}`),
    ...(rest > 0 ? [`  And ${count(rest, 'more doubtful proposal')}.`] : []),
    ...(rows.some(isProposal) ? [howToConfirm] : []),
    ...rows.filter(({ knockout }) => knockout).map(knockOutInWords),
  ];
}
