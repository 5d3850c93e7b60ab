import { escapeXml, listTag, MAIN_NAMESPACE, tag, type XmlPool } from './markup.js';
import { rowHeight } from './row-height.js';
import { columnName } from './sheet.js';
import type { CellSpec, Run, SheetSpec, Validation } from './sheet-spec.js';
import { fontXml, type Styles } from './write-styles.js';

/** Excel's own bounds on a formula and on a validation's message. */
const LONGEST_FORMULA = 8_000;
const LONGEST_MESSAGE = 225;

const textXml = (text: string) => tag('t', { 'xml:space': 'preserve' }, escapeXml(text));
const runXml = (run: Run) => tag('r', {}, [tag('rPr', {}, fontXml(run, 'rFont')), textXml(run.text)]);

function cellXml({ value = '', style }: CellSpec, r: string, styles: Styles, strings: XmlPool): string {
  const s = styles.numberOf(style);
  if (typeof value === 'number') return tag('c', { r, s }, tag('v', {}, String(value)));
  if (value.length === 0) return s === undefined ? '' : tag('c', { r, s });
  const number = strings.numberOf(tag('si', {}, typeof value === 'string' ? textXml(value) : value.map(runXml)));
  return tag('c', { r, s, t: 's' }, tag('v', {}, String(number)));
}

function validationXml(validation: Validation, sqref: string): string {
  const element = (type: string, message: string, ...formulas: (string | number)[]) =>
    tag(
      'dataValidation',
      {
        type,
        errorStyle: 'warning',
        allowBlank: 1,
        showErrorMessage: 1,
        error: message.slice(0, LONGEST_MESSAGE),
        sqref,
      },
      formulas.map((formula, index) => tag(`formula${index + 1}`, {}, escapeXml(String(formula)))),
    );
  if (validation.kind === 'list') {
    const message = 'This is not in the list, so it may not count. Choose from the list, and explain in the comment.';
    return element('list', message, `'${validation.sheet}'!${validation.range}`);
  }
  // From 1950 to 9999, which a bare year typed as a date is not within.
  if (validation.kind === 'date') return element('date', validation.message, 18_264, 2_958_465);
  return element('decimal', validation.message, validation.min ?? -1e15, validation.max ?? 1e15);
}

export function worksheetXml(sheet: SheetSpec, styles: Styles, strings: XmlPool): string {
  const { columns, rows, frozenRows = 0, greyWhen = [] } = sheet;
  const validated = new Map<Validation, string[]>();
  const links: string[] = [];
  const merges: string[] = [];
  const lastColumn = columnName(columns.length);
  const data = rows.map((cells, index) => {
    const written = cells.map((cell, column) => {
      const ref = `${columnName(column + 1)}${index + 1}`;
      if (cell.validation && !validated.get(cell.validation)?.push(ref)) validated.set(cell.validation, [ref]);
      if (cell.linkTo) links.push(tag('hyperlink', { ref, location: `'${cell.linkTo}'!A1` }));
      if (cell.fillsRow && columns.length > 1)
        merges.push(tag('mergeCell', { ref: `${ref}:${lastColumn}${index + 1}` }));
      return cellXml(cell, ref, styles, strings);
    });
    // A height that is not fixed grows while text is typed. No program fits a row to a merged cell.
    const customHeight = cells.some(({ fillsRow }) => fillsRow) ? 1 : undefined;
    return tag('row', { r: index + 1, ht: rowHeight(cells, columns), customHeight }, written);
  });

  const pane = { ySplit: frozenRows, topLeftCell: `A${frozenRows + 1}`, activePane: 'bottomLeft', state: 'frozen' };
  const view = tag('sheetView', { showGridLines: 0, workbookViewId: 0 }, frozenRows > 0 ? tag('pane', pane) : '');
  const widths = columns.map(({ width, style }, index) =>
    tag('col', { min: index + 1, max: index + 1, width, style: styles.numberOf(style), customWidth: 1 }),
  );
  const allowed = { formatColumns: 0, formatRows: 0, insertColumns: 0, insertRows: 0, sort: 0, autoFilter: 0 };
  const greying = greyWhen
    .filter((formula) => formula.length <= LONGEST_FORMULA)
    .map((formula, index) =>
      tag('cfRule', { type: 'expression', dxfId: 0, priority: index + 1 }, tag('formula', {}, escapeXml(formula))),
    );
  const whole = `A1:${lastColumn}${rows.length}`;
  return tag('worksheet', { xmlns: MAIN_NAMESPACE }, [
    tag('sheetPr', {}, tag('pageSetUpPr', { fitToPage: 1 })),
    tag('dimension', { ref: whole }),
    tag('sheetViews', {}, view),
    tag('sheetFormatPr', { defaultRowHeight: 15 }),
    tag('cols', {}, widths),
    tag('sheetData', {}, data),
    sheet.isList ? tag('autoFilter', { ref: whole }) : tag('sheetProtection', { sheet: 1, ...allowed }),
    listTag('mergeCells', merges),
    greying.length > 0 ? tag('conditionalFormatting', { sqref: whole }, greying) : '',
    listTag(
      'dataValidations',
      [...validated].map(([validation, refs]) => validationXml(validation, refs.join(' '))),
    ),
    links.length > 0 ? tag('hyperlinks', {}, links) : '',
    tag('pageMargins', { left: 0.4, right: 0.4, top: 0.5, bottom: 0.5, header: 0.3, footer: 0.3 }),
    tag('pageSetup', { paperSize: 9, fitToHeight: 0, orientation: 'landscape' }),
  ]);
}
