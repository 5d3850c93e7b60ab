import mammoth from 'mammoth';
import { InputError } from '../../base/diagnostic.js';
import type { ZipParts } from '../file-kinds.js';
import type { Sheet } from '../sheet.js';
import { refuseDamaged } from '../xml.js';
import { type Block, documentSheets, type TableCell } from './document-sheets.js';
import { readNumbering } from './word-numbering.js';
import { wordXmlReader } from './word-xml.js';

/** The part of mammoth's document model that we read. Tracked changes are in it as if they were accepted. */
interface Node {
  readonly type: string;
  readonly children?: readonly Node[];
  readonly value?: string;
  readonly name?: string;
  readonly checked?: boolean;
  readonly styleName?: string | null;
  readonly isBold?: boolean;
  readonly isStrikethrough?: boolean;
  readonly colSpan?: number;
  readonly rowSpan?: number;
  readonly commentId?: string;
}

interface WordDocument extends Node {
  readonly comments: readonly { readonly commentId: string; readonly body: readonly Node[] }[];
  readonly notes: { resolve(reference: Node): { readonly body: readonly Node[] } | null };
}

async function parseDocument(parts: ZipParts, file: string): Promise<WordDocument> {
  const readXml = wordXmlReader(file, await readNumbering(parts.get('word/numbering.xml'), file));
  const partAt = (path: string) => parts.get(path.replace(/^\//, '').toLowerCase());
  // mammoth takes any object that reads as its own zip does, so every part is unpacked under our limits.
  const zip = {
    exists: (path: string) => partAt(path) !== undefined && !/numbering\.xml$|^mammoth\//.test(path),
    read: async (path: string) => readXml(partAt(path) ?? refuseDamaged(file, 'a part of it is missing')),
  };
  let document: WordDocument | undefined;
  const transformDocument = (parsed: WordDocument) => {
    document = parsed;
    return { ...parsed, children: [] };
  };
  await mammoth.convertToHtml({ file: zip } as never, { transformDocument }).catch((error) => {
    if (error instanceof InputError) throw error;
  });
  return document ?? refuseDamaged(file, 'it is not laid out as a Word document is');
}

const childrenOf = (node: Node, type: string): Node[] => (node.children ?? []).filter((child) => child.type === type);

function descendants({ children = [] }: Node, type: string): Node[] {
  return children.flatMap((child) => (child.type === type ? [child] : descendants(child, type)));
}

/** What follows the text of each kind of node. The cells of a nested table are kept apart by spaces. */
const ENDINGS: Readonly<Record<string, string>> = { paragraph: '\n', tableRow: '\n', break: '\n', tab: ' ' };

function textOf(node: Node): string {
  if (node.isStrikethrough) return '';
  if (node.type === 'checkbox') return node.checked ? '☒' : '☐';
  const inner = node.value ?? (node.children ?? []).map(textOf).join('');
  if (node.type === 'tableCell') return `${inner.trim()} `;
  return inner + (ENDINGS[node.type] ?? '');
}

/** Boxes from the Wingdings fonts become the usual ones, and Word's own hyphens become plain text. */
const normalise = (text: string): string =>
  text
    .replace(/🗹/gu, '☑')
    .replace(/[🗷⌧⮽]/gu, '☒')
    .replace(/[◻🞎🞏❑❒]/gu, '☐')
    .replaceAll('\u2011', '-')
    .replaceAll('\u00AD', '');

const struckText = (node: Node): string =>
  descendants(node, 'run')
    .flatMap((run) => (run.isStrikethrough ? textOf({ ...run, isStrikethrough: false }) : []))
    .join('');

function isHeading(paragraph: Node): boolean {
  const runs = descendants(paragraph, 'run').filter((run) => textOf(run).trim() !== '');
  return /^(?:heading|title)/i.test(paragraph.styleName ?? '') || runs.every(({ isBold }) => isBold);
}

/** A row that only frames a whole table. Any other nested table, such as a row of boxes, is text of its cell. */
function isFrame(row: Node): boolean {
  const [only, ...others] = childrenOf(row, 'tableCell').filter((cell) => textOf(cell).trim() !== '');
  const isWhole = (table: Node) => childrenOf(table, 'tableRow').length > 1;
  return only !== undefined && others.length === 0 && childrenOf(only, 'table').some(isWhole);
}

const spanOf = (stated = 1): number => Math.max(1, stated || 1);

function blocksOf(document: WordDocument): Block[] {
  const comments = new Map(document.comments.map(({ commentId, body }) => [commentId, body]));
  const taken = new Set<unknown>();
  /** The comments and footnotes that are attached to a node. Each is given once, however often it is named. */
  const notesOn = (node: Node): string =>
    [
      ...descendants(node, 'commentReference').map(({ commentId = '' }) => comments.get(commentId)),
      ...descendants(node, 'noteReference').map((reference) => document.notes.resolve(reference)?.body),
    ]
      .flatMap((body) => (body && !taken.has(body) && taken.add(body) ? body.map(textOf) : []))
      .join('')
      .trim();
  const cellOf = (cell: Node): TableCell => ({
    text: normalise(textOf(cell)),
    listNumber: descendants(cell.children?.[0] ?? cell, 'bookmarkStart')[0]
      ?.name?.trim()
      .replace(/\.$/, ''),
    columns: spanOf(cell.colSpan),
    rows: spanOf(cell.rowSpan),
    note: notesOn(cell),
    leftOut: struckText(cell),
  });

  function read(node: Node): Block[] {
    if (node.type !== 'table') {
      const kind = isHeading(node) ? 'heading' : 'text';
      return [
        { kind, text: normalise(textOf(node)) },
        { kind: 'text', text: notesOn(node) },
      ];
    }
    const all = childrenOf(node, 'tableRow');
    const frames = new Set(all.filter(isFrame));
    const rows = all.map((row) =>
      childrenOf(row, 'tableCell').map((cell) => cellOf(frames.has(row) ? { ...cell, children: [] } : cell)),
    );
    const framed = [...frames].flatMap((row) => childrenOf(row, 'tableCell').flatMap(({ children = [] }) => children));
    return [...(frames.size < all.length ? [{ kind: 'table', rows } as const] : []), ...framed.flatMap(read)];
  }
  return (document.children ?? []).flatMap(read);
}

export async function readDocx(parts: ZipParts, file: string): Promise<Sheet[]> {
  return documentSheets(blocksOf(await parseDocument(parts, file)), file, 'a Word document');
}
