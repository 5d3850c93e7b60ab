import { posix } from 'node:path';
import { quote } from '../base/words.js';
import type { ZipEntry } from '../input/zip.js';
import { refuseOtherZip, type ZipParts } from './file-kinds.js';
import { type DateSystem, type NumberFormat, numberFormat } from './number-formats.js';
import { readNotes } from './read-notes.js';
import { readWorksheet, type WorkbookParts, type Worksheet } from './read-worksheet.js';
import { Budget, type Cell, readRange, type Sheet, textsIn } from './sheet.js';
import { decodeEscapes, RunReader, refuseDamaged, visitXml } from './xml.js';

interface Relation {
  readonly id?: string;
  /** The last word of its type, such as `worksheet`. */
  readonly type: string;
  /** Absent for anything outside the zip, which is never followed. */
  readonly part?: ZipEntry;
}

async function relationsOf(owner: string, parts: ZipParts, file: string): Promise<Relation[]> {
  const folder = posix.dirname(owner);
  const part = parts.get(posix.join(folder, '_rels', `${posix.basename(owner)}.rels`).toLowerCase());
  const relations: Relation[] = [];
  if (!part) return relations;
  await visitXml(part, file, {
    open(name, { Id: id, Type: type = '', Target: target = '' }) {
      if (name !== 'Relationship') return;
      const path = posix.resolve('/', folder, target.replaceAll('\\', '/')).slice(1);
      relations.push({ id, type: posix.basename(type), part: parts.get(path.toLowerCase()) });
    },
  });
  return relations;
}

async function readIndex(part: ZipEntry, file: string) {
  const sheets: { name: string; id?: string; isHidden: boolean }[] = [];
  const names = new Map<string, string>();
  let dateSystem: DateSystem = 1900;
  let defined = '';
  await visitXml(part, file, {
    open(element, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (element === 'sheet') {
        const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
        sheets.push({ name: decodeEscapes(name), id, isHidden: state !== 'visible' });
      } else if (element === 'definedName') defined = name.toLowerCase();
      else if (element === 'workbookPr' && (date1904 === '1' || date1904 === 'true')) dateSystem = 1904;
    },
    close(element, text) {
      if (element === 'definedName' && !text.includes('#REF!')) names.set(defined, text);
    },
  });
  return { sheets, names, dateSystem };
}

async function readStrings(part: ZipEntry, file: string): Promise<string[]> {
  const strings: string[] = [];
  const runs = new RunReader();
  const budget = new Budget(file);
  await visitXml(part, file, {
    open: (name) => runs.open(name),
    close(name, text) {
      if (name !== 'si') return runs.close(name, text);
      budget.add();
      strings.push(runs.take());
    },
  });
  return strings;
}

async function readFormats(part: ZipEntry, file: string): Promise<NumberFormat[]> {
  const codes = new Map<number, string | undefined>();
  const formats: NumberFormat[] = [];
  let within = '';
  await visitXml(part, file, {
    open(name, { numFmtId = 0, formatCode }) {
      const id = Number(numFmtId);
      if (name === 'numFmts' || name === 'cellXfs') within = name;
      else if (name === 'numFmt' && within === 'numFmts') codes.set(id, formatCode);
      else if (name === 'xf' && within === 'cellXfs') formats.push(numberFormat(id, codes.get(id)));
    },
    close(name) {
      if (name === within) within = '';
    },
  });
  return formats;
}

/** The items of a drop-down that lists them or names their cells. One that computes them has none here. */
function dropDownItems(
  source: string,
  own: Worksheet,
  others: ReadonlyMap<string, Worksheet>,
  budget: Budget,
): string[] {
  if (/^"[^"]*"$/.test(source.replaceAll('""', ''))) {
    const items = decodeEscapes(source.slice(1, -1)).replaceAll('""', '"').split(',');
    return items.map((item) => item.trim()).filter(Boolean);
  }
  const split = source.lastIndexOf('!');
  const name = source.slice(0, Math.max(0, split)).replace(/^'|'$/g, '').replaceAll("''", "'");
  const sheet = split < 0 ? own : others.get(name);
  const range = readRange(source.slice(split + 1));
  return sheet && range ? textsIn(sheet.rows, range, budget) : [];
}

/** The part that an Office file names as its content. */
export async function mainPart(parts: ZipParts, file: string): Promise<ZipEntry | undefined> {
  return (await relationsOf('', parts, file)).find(({ type }) => type === 'officeDocument')?.part;
}

export async function readXlsx(parts: ZipParts, main: ZipEntry, file: string): Promise<Sheet[]> {
  const { sheets, names, dateSystem } = await readIndex(main, file);
  if (sheets.length === 0) refuseOtherZip(parts, file);

  const relations = await relationsOf(main.name.replace(/^\//, ''), parts, file);
  const partOf = (wanted: string) => relations.find(({ type }) => type === wanted)?.part;
  const strings = partOf('sharedStrings');
  const styles = partOf('styles');
  const shared: WorkbookParts = {
    file,
    dateSystem,
    strings: strings ? await readStrings(strings, file) : [],
    formats: styles ? await readFormats(styles, file) : [],
    budget: new Budget(file),
  };

  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const unread = new Set(parts.values());
  const worksheets = new Map<string, Worksheet>();
  const notes = new Map<string, Cell[]>();
  for (const { name, id } of sheets) {
    const { type = 'worksheet', part } = byId.get(id) ?? {};
    if (type !== 'worksheet') continue;
    if (!part || !unread.delete(part)) refuseDamaged(file, `the sheet ${quote(name)} is missing`);
    if (worksheets.has(name)) refuseDamaged(file, `two sheets are called ${quote(name)}`);
    worksheets.set(name, await readWorksheet(part, name, shared));
    const attached = await relationsOf(part.name.replace(/^\//, ''), parts, file);
    // A part is read once, however often it is named.
    const partsOf = (wanted: string) =>
      attached.flatMap((each) => (each.type === wanted && each.part && unread.delete(each.part) ? each.part : []));
    const noteParts = { notes: partsOf('comments'), threads: partsOf('threadedComment') };
    notes.set(name, await readNotes(noteParts, file, name, shared.budget));
  }
  return sheets.flatMap(({ name, isHidden }) => {
    const own = worksheets.get(name);
    if (!own) return [];
    const { lists, ...content } = own;
    const dropDowns = lists.map(({ ranges, source }) => ({
      ranges,
      items: dropDownItems(names.get(source.toLowerCase()) ?? source, own, worksheets, shared.budget),
    }));
    return { file, name, isHidden, ...content, dropDowns, notes: notes.get(name) ?? [] };
  });
}
