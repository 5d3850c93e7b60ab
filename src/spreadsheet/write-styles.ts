import { listTag, MAIN_NAMESPACE, tag, XmlPool } from './markup.js';
import { DEFAULT_FONT_SIZE, type Font, type Style } from './sheet-spec.js';

const ISO_DATE = 164;
const FORMAT_IDS = { text: 49, number: 0, date: ISO_DATE } as const;

const colourTag = (name: string, colour: string) => tag(name, { rgb: `FF${colour}` });

/** The same properties make a cell's font and a run's; only the element for the typeface differs. */
export function fontXml(
  { size = DEFAULT_FONT_SIZE, bold, italic, colour = '1F2933' }: Font,
  typeface: 'name' | 'rFont',
): string[] {
  const marks = [bold ? '<b/>' : '', italic ? '<i/>' : ''];
  return [...marks, tag('sz', { val: size }), colourTag('color', colour), tag(typeface, { val: 'Arial' })];
}

const fillXml = (patternType: string, colour = '') => tag('fill', {}, tag('patternFill', { patternType }, colour));

function borderXml(colour?: string): string {
  const side = (name: string) => (colour ? tag(name, { style: 'thin' }, colourTag('color', colour)) : tag(name));
  return tag('border', {}, [...['left', 'right', 'top', 'bottom'].map(side), tag('diagonal')]);
}

/** Gathers the styles that a workbook uses. */
export class Styles {
  readonly #fonts = new XmlPool(tag('font', {}, fontXml({}, 'name')));
  // Excel takes the first two fills to be these, whatever the file says.
  readonly #fills = new XmlPool(fillXml('none'), fillXml('gray125'));
  readonly #borders = new XmlPool(borderXml());
  readonly #formats = new XmlPool(tag('xf', { numFmtId: 0, fontId: 0, fillId: 0, borderId: 0, xfId: 0 }));
  readonly #known = new Map<Style, number>();

  numberOf(style: Style | undefined): number | undefined {
    if (style && !this.#known.has(style)) this.#known.set(style, this.#formats.numberOf(this.#format(style)));
    return style && this.#known.get(style);
  }

  #format(style: Style): string {
    const { fill, border, indent, shrinks, input } = style;
    const ids = {
      // The text format keeps a leading = as text even when the cell is edited.
      numFmtId: FORMAT_IDS[input ?? 'text'],
      fontId: this.#fonts.numberOf(tag('font', {}, fontXml(style, 'name'))),
      fillId: fill ? this.#fills.numberOf(fillXml('solid', colourTag('fgColor', fill))) : 0,
      borderId: this.#borders.numberOf(borderXml(border)),
      xfId: 0,
    };
    const applied = ['NumberFormat', 'Font', 'Fill', 'Border', 'Alignment', 'Protection'].map((part) => [
      `apply${part}`,
      1,
    ]);
    return tag('xf', { ...ids, ...Object.fromEntries(applied) }, [
      tag('alignment', { horizontal: 'left', vertical: 'top', [shrinks ? 'shrinkToFit' : 'wrapText']: 1, indent }),
      tag('protection', { locked: input ? 0 : 1 }),
    ]);
  }

  get xml(): string {
    const greyedOut = tag('dxf', {}, [
      tag('font', {}, colourTag('color', '8A929B')),
      fillXml('solid', colourTag('fgColor', 'E4E7EB') + colourTag('bgColor', 'E4E7EB')),
    ]);
    return tag('styleSheet', { xmlns: MAIN_NAMESPACE }, [
      listTag('numFmts', [tag('numFmt', { numFmtId: ISO_DATE, formatCode: 'yyyy\\-mm\\-dd' })]),
      listTag('fonts', this.#fonts.all),
      listTag('fills', this.#fills.all),
      listTag('borders', this.#borders.all),
      listTag('cellStyleXfs', [tag('xf', { numFmtId: 0, fontId: 0, fillId: 0, borderId: 0 })]),
      listTag('cellXfs', this.#formats.all),
      listTag('cellStyles', [tag('cellStyle', { name: 'Normal', xfId: 0, builtinId: 0 })]),
      listTag('dxfs', [greyedOut]),
    ]);
  }
}
