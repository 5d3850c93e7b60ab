import { posix } from 'node:path';
import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { quote } from '../base/words.js';
import { openZip, type ZipEntry } from '../input/zip.js';
import { type DateSystem, type NumberFormat, numberFormat } from './number-formats.js';
import { readNotes } from './read-notes.js';
import { readWorksheet, type WorkbookParts, type Worksheet } from './read-worksheet.js';
import { Budget, type Cell, rangeContains, readRange, type Sheet } from './sheet.js';
import { decodeEscapes, RunReader, refuseDamaged, visitXml } from './xml.js';

interface Relation {
  readonly id?: string;
  /** The last word of its type, such as `worksheet`. */
  readonly type: string;
  /** Absent for anything outside the zip, which is never followed. */
  readonly part?: ZipEntry;
}

async function relationsOf(owner: string, parts: ReadonlyMap<string, ZipEntry>, file: string): Promise<Relation[]> {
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
  if (!sheet || !range) return [];
  return [...budget.rowsIn(sheet.rows, range)].flatMap(({ cells }) =>
    [...cells.values()].flatMap(({ row, column, text }) =>
      text && rangeContains(range, row, column) ? text.trim() : [],
    ),
  );
}

function refuseOtherZip(parts: ReadonlyMap<string, ZipEntry>, file: string): never {
  const what = parts.has('xl/workbook.bin')
    ? 'a binary workbook (.xlsb)'
    : parts.has('mimetype') && parts.has('content.xml')
      ? 'an OpenDocument file, such as .ods'
      : undefined;
  const message = what
    ? `This is ${what}. Open it and save it as an Excel workbook (.xlsx).`
    : 'This is not an Excel workbook, though it is a zip as they are. Give an .xlsx or .csv file.';
  return refuse('unreadable-file', { file }, message);
}

export async function readXlsx(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  const entries = await openZip(bytes, file, LIMITS.workbookUnpackedBytes);
  const parts = new Map(entries.map((entry) => [entry.name.replace(/^\//, '').toLowerCase(), entry]));
  const main = (await relationsOf('', parts, file)).find(({ type }) => type === 'officeDocument')?.part;
  if (!main || !/\.xml$/i.test(main.name)) refuseOtherZip(parts, file);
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
  const unread = new Set(entries);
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
