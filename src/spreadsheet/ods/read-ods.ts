import { refuse } from '../../base/diagnostic.js';
import { quote } from '../../base/words.js';
import type { ZipEntry } from '../../input/zip.js';
import { checkTableCount } from '../documents/document-sheets.js';
import { COPY_TABLES, refuseKind, refuseOtherZip, SAVE_AS_WORD, type ZipParts } from '../file-kinds.js';
import { Budget, readRange, type Sheet, textsIn } from '../sheet.js';
import { refuseDamaged, visitXml } from '../xml.js';
import { TableReader } from './table-reader.js';

/** Gives the part that holds the cells, and refuses every other kind of OpenDocument file by its name. */
async function contentPart(parts: ZipParts, file: string): Promise<ZipEntry> {
  const textOf = async (name: string) => Buffer.from((await parts.get(name)?.read()) ?? []).toString('latin1');
  const kind = /opendocument\.([a-z]+)/.exec(await textOf('mimetype'))?.[1];
  if (kind === 'text') refuseKind(file, 'an OpenDocument text (.odt)', SAVE_AS_WORD);
  if (kind === 'presentation') refuseKind(file, 'an OpenDocument presentation (.odp)', COPY_TABLES);
  if (kind === 'graphics') refuseKind(file, 'an OpenDocument drawing (.odg)', COPY_TABLES);
  if (kind !== 'spreadsheet') refuseOtherZip(parts, file);
  if ((await textOf('meta-inf/manifest.xml')).includes('encryption-data')) {
    const message = 'This OpenDocument workbook (.ods) is protected by a password. Ask for a copy saved without it.';
    refuse('unreadable-file', { file }, message);
  }
  return parts.get('content.xml') ?? refuseDamaged(file, 'its content is missing');
}

/** Drawings, earlier values and copies of linked data hold text and tables that are no part of a sheet. */
const SKIPPED = /^(?:draw:|table:(?:shapes|tracked-changes|dde-links)$|office:forms$)/;

async function readContent(part: ZipEntry, file: string, budget: Budget) {
  const tables: TableReader[] = [];
  const hiddenStyles = new Set<string | undefined>();
  const conditions = new Map<string, string>();
  const namedRanges = new Map<string, string>();
  let table: TableReader | undefined;
  let style = '';
  let skippedDepth = 0;
  await visitXml(part, file, {
    open(element, attributes, text, prefixedName) {
      const { 'table:name': name = '' } = attributes;
      if (skippedDepth > 0 || SKIPPED.test(prefixedName)) skippedDepth += 1;
      else if (element === 'named-range') namedRanges.set(name, attributes['table:cell-range-address'] ?? '');
      else if (table) table.open(element, attributes, text);
      else if (element === 'style') style = attributes['style:name'] ?? '';
      else if (element === 'table-properties' && attributes['table:display'] === 'false') hiddenStyles.add(style);
      else if (element === 'content-validation') conditions.set(name, attributes['table:condition'] ?? '');
      else if (element === 'table') {
        if (tables.some((other) => other.name === name)) refuseDamaged(file, `two sheets are called ${quote(name)}`);
        table = new TableReader(file, name, hiddenStyles.has(attributes['table:style-name']), budget);
        checkTableCount(tables.push(table), file);
      }
    },
    close(element, text) {
      if (skippedDepth > 0) skippedDepth -= 1;
      else if (element === 'table') table = undefined;
      else table?.close(element, text);
    },
  });
  return { tables, conditions, namedRanges };
}

/** The items of a drop-down that lists them or names their cells. One that computes them has none here. */
function dropDownItems(source: string, own: TableReader, tables: readonly TableReader[], budget: Budget): string[] {
  if (/^["\d]/.test(source)) {
    const items = [...source.matchAll(/(?:"[^"]*")+|[^;"]+/g)].map(([item]) => item.replace(/^"|"$/g, ''));
    return items.map((item) => item.replaceAll('""', '"').trim()).filter(Boolean);
  }
  const [, name, from, to = from] =
    /^\[?\$?('.*?'|[^.']*)\.([$\w]+)(?::.*\.([$\w]+))?\]?$/.exec(source.slice(0, 500)) ?? [];
  const sheet = name ? tables.find((each) => each.name === name.replace(/^'|'$/g, '').replaceAll("''", "'")) : own;
  const range = from && readRange(`${from}:${to}`);
  return sheet && range ? textsIn(sheet.rows, range, budget) : [];
}

export async function readOds(parts: ZipParts, file: string): Promise<Sheet[]> {
  const budget = new Budget(file);
  const { tables, conditions, namedRanges } = await readContent(await contentPart(parts, file), file, budget);
  return tables.map((table) => {
    const dropDowns = [...table.validated].flatMap(([validation, ranges]) => {
      const source = /^(?:\w+:)?cell-content-is-in-list\((.*)\)$/s.exec(conditions.get(validation) ?? '')?.[1];
      return source ? { ranges, items: dropDownItems(namedRanges.get(source) ?? source, table, tables, budget) } : [];
    });
    const { name, isHidden, rows, hiddenRows, hiddenColumns, merges, notes } = table;
    return { file, name, isHidden, rows, hiddenRows, hiddenColumns, merges, dropDowns, notes };
  });
}
