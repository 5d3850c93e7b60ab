// Which rows of a vendor register are vendors, and which are its totals, summaries, sections and footnotes.

import { nameTokens } from '../../../base/company-names.js';
import { possibleDays } from '../../../base/spellings.js';
import { quote } from '../../../base/words.js';
import type { Remark } from '../../../spreadsheet/outline.js';
import type { RecordFinder } from '../../../spreadsheet/outline-register.js';
import { headingKey } from '../../../spreadsheet/register-headings.js';
import { type Cell, type Row, textAt } from '../../../spreadsheet/sheet.js';
import { VENDOR_LAYOUT, type VendorRole } from './columns.js';

const anyOf = (phrases: string): string =>
  phrases
    .split(',')
    .map((phrase) => nameTokens(phrase).join(' '))
    .join('|');

const TOTALS = anyOf(
  'total, totals, sum, count, average, summe, gesamt, insgesamt, anzahl, ergebnis, totaux, totale, totaal, totalt, summa, ' +
    'suma, razem, итого, всего, 合計, 合计, 计, 計',
);
const SUBTOTALS = anyOf(
  'subtotal, sub total, grand total, zwischensumme, gesamtsumme, gesamtergebnis, sous-total, total général, subtotale, ' +
    'subtotaal, eindtotaal, 小計, 総計, 小计, 总计',
);
const SUMMARIES = anyOf(
  'summary, statistics, legend, key, notes, zusammenfassung, legende, résumé, synthèse, resumen, riepilogo, samenvatting',
);
const COUNTED = anyOf(
  'overall, general, of, all, by, number, vendor, vendors, supplier, suppliers, subprocessors, services, contracts, spend, ' +
    'cost, costs, value, annual, active, critical, high, medium, low, risk, category, lieferanten, fournisseurs',
);
const phraseOf = (words: string) => new RegExp(`^(?:(?:${COUNTED}) )*(?:${words})(?: (?:${COUNTED}|\\d+))*$`);
const TOTAL = phraseOf(`${TOTALS}|${SUBTOTALS}|number of`);
const SUMMARY = phraseOf(SUMMARIES);
/** A company may be called by one of these words alone. */
const MAY_BE_A_NAME = new RegExp(`^(?:${TOTALS}|${SUMMARIES})$`);
/** As a spreadsheet labels a group's total: "Hosting Total" or "Subtotal Hosting". */
const GROUP_TOTAL = new RegExp(`^(?:${SUBTOTALS}|total for) | (?:total|ergebnis|${SUBTOTALS})$`);
const GROUPS = anyOf(
  'vendors, suppliers, subprocessors, sub-processors, processors, providers, third parties, tier, risk, lieferanten, ' +
    'dienstleister, fournisseurs, prestataires, proveedores, fornitori, leveranciers',
);
const CATEGORIES = anyOf(
  'critical, non-critical, high, medium, low, key, strategic, active, inactive, former, current, new, other, others, and, ' +
    'it, hr, ai, finance, legal, marketing, sales, operations, engineering, facilities, security, support, cloud, hosting, ' +
    'infrastructure, software, hardware, saas, services, tools, professional, human resources, kritische, sonstige, autres',
);
const CATEGORY = new RegExp(`^(?:(?:${CATEGORIES}|${GROUPS}|\\d+)(?: |$))+$`);
const NAMES_GROUP = new RegExp(`(?:^| )(?:${GROUPS})(?: \\d+)?$`);
const FOOTNOTE =
  /^(\*+ ?\p{L}.* .* |(notes?|source|last (updated|reviewed)|updated|as of|stand|hinweis)\s*:|last updated )/iu;

const wordsOf = (text: string): string => nameTokens(text.slice(0, 100)).join(' ');

/** Such as `3`, `€1,200`, `12 vendors`, `High: 2` or a dash. A date is a fact about one vendor, and no figure. */
const isFigure = ({ text, kind }: Cell): boolean =>
  kind === 'unsaved' ||
  (/^(\P{L}*$|([A-Z]{3} )?\P{L}*\d( \p{L}|$)|[\p{L} ]{1,30}: ?\d)/u.test(text.trim().slice(0, 100)) &&
    (kind === 'number' || /^\d+$/.test(text) || !possibleDays(text).some(Boolean)));

const digitsAt = (row: Row, column: number): number => Number(textAt(row, column).replace(/[^\d.-]/g, ''));

/** Whether a figure of the row is the number of the rows above, or their sum. */
const addsUp = (figures: readonly Cell[], row: Row, above: readonly Row[]): boolean =>
  above.length > 0 &&
  figures.some(({ column, isFormula }) => {
    const sum = above.reduce((total, each) => total + digitsAt(each, column), 0);
    const figure = digitsAt(row, column);
    return isFormula || figure === above.length || (sum > 0 && Math.abs(figure - sum) < 0.01);
  });

type RowKind = 'vendor' | 'total' | 'other' | 'maybe total' | 'maybe title';

export const findVendorRows: RecordFinder<VendorRole> = ({ sheet, columns, rows, statedRows }) => {
  const { vendor } = columns;
  if (vendor === undefined) return { rows, doubts: [] };
  const filledRows = new Set(sheet.rows.map(({ number }) => number));
  const banners = new Set(
    sheet.merges.flatMap(({ top, left, right }) => (left <= vendor && right > left + 1 ? top : [])),
  );
  const besideName = (row: Row) => [...row.cells.values()].filter(({ column }) => column !== vendor);
  const mostHaveText = rows.filter((row) => !besideName(row).every(isFigure)).length > rows.length / 2;
  const records: Row[] = [];
  const doubts: Remark[] = [];
  let sinceTotal: Row[] = [];
  let isInSummary = false;

  const isAlone = (row: Row) => besideName(row).length === 0;
  const aboveRecords = new Set(rows.filter((row, at) => isAlone(row) && !isAlone(rows[at + 1] ?? row)));
  const blockStarts = rows.filter((row, at) => at === 0 || !filledRows.has(row.number - 1));
  const titlesOfBlocks = new Set(blockStarts.filter((row) => aboveRecords.has(row)));
  const hasTitledBlocks = titlesOfBlocks.size > 1 && titlesOfBlocks.size > blockStarts.length / 2;

  /** A name with nothing beside it, such as "Critical suppliers", may head the rows below it. */
  function kindOfLoneName(row: Row, name: string, words: string): RowKind {
    if (name.endsWith(':') || (CATEGORY.test(words) && NAMES_GROUP.test(words))) return 'other';
    const soundsLikeTitle = CATEGORY.test(words) || NAMES_GROUP.test(words);
    const standsLikeTitle = hasTitledBlocks && titlesOfBlocks.has(row);
    return standsLikeTitle || (soundsLikeTitle && aboveRecords.has(row)) ? 'maybe title' : 'vendor';
  }

  function kindOf(row: Row): RowKind {
    const name = textAt(row, vendor);
    const words = wordsOf(name);
    const others = besideName(row);
    const hasOnlyFigures = others.every(isFigure);
    const followsGap = !filledRows.has(row.number - 1);
    if (isInSummary && followsGap && !hasOnlyFigures) isInSummary = false;
    if (isInSummary) return 'other';
    if (name === '') {
      const isLabel = ({ text }: Cell) => TOTAL.test(wordsOf(text)) || SUMMARY.test(wordsOf(text));
      return others.every((cell) => isFigure(cell) || isLabel(cell)) ? 'other' : 'vendor';
    }
    if (others.length === 0 && (banners.has(row.number) || FOOTNOTE.test(name.slice(0, 200)))) return 'other';
    // A second row of headings, or the headings of a table about something else, such as "Risk level" and "Count".
    const isHeading =
      VENDOR_LAYOUT.knownHeadings.has(headingKey(name)) && others.every(({ text }) => !/[\d@]/.test(text));
    if (isHeading && row === rows[0] && /name$|^(nom|naam|nombre|nome)$/.test(headingKey(name))) return 'other';
    if (isHeading && followsGap && others.length > 0 && row !== rows[0]) {
      isInSummary = true;
      return 'other';
    }
    const mayBeName = MAY_BE_A_NAME.test(words) && !name.endsWith(':');
    if (SUMMARY.test(words) && (!mayBeName || (followsGap && hasOnlyFigures))) {
      isInSummary = followsGap;
      return 'other';
    }
    if (TOTAL.test(words) && !mayBeName) return 'total';
    if (!hasOnlyFigures) return 'vendor';
    if (!mayBeName && !GROUP_TOTAL.test(words)) return isAlone(row) ? kindOfLoneName(row, name, words) : 'vendor';
    if (others.length > 0 && (mostHaveText || addsUp(others, row, sinceTotal))) return 'total';
    return others.length > 0 || followsGap || row === rows.at(-1) ? 'maybe total' : 'vendor';
  }

  for (const row of rows) {
    const kind = statedRows[row.number] === 'record' ? 'vendor' : kindOf(row);
    if (kind === 'vendor') {
      records.push(row);
      sinceTotal.push(row);
    } else if (kind === 'total' || kind === 'maybe total') sinceTotal = [];
    if (kind === 'maybe total' || kind === 'maybe title') {
      const other = kind === 'maybe total' ? 'a total' : 'the title of a section';
      const message = `Row ${row.number}, ${quote(textAt(row, vendor))}, could be a vendor or ${other}. Say which it is.`;
      doubts.push({ sheet: sheet.name, rows: [row.number], message });
    }
  }
  return { rows: records, doubts };
};
