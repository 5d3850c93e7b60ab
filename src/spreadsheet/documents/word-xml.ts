import { refuse } from '../../base/diagnostic.js';
import { LIMITS } from '../../base/limits.js';
import { count } from '../../base/words.js';
import type { ZipEntry } from '../../input/zip.js';
import { type Attributes, visitXml } from '../xml.js';
import { type ListPlace, type Numbering, paragraphCounter } from './word-numbering.js';

// Rewrites a part of a Word file before mammoth reads it. That holds the part to our limits, takes out the formatting
// that would fill the memory, and mends what mammoth would misread: prompts, hidden text, fields and indented rows.

/** Each nested table, text box and content control adds several levels. */
const DEEPEST = 4 * LIMITS.depth;

const PROPERTIES = /^(?:p|r|tc|tr|tbl|sdt|sect)Pr$/;
const KEPT_PROPERTIES = new Set(['pStyle', 'rPr', 'b', 'strike', 'del', 'gridSpan', 'vMerge', 'checkbox']);
/** A text box is in the file twice, and mammoth reads the copy that is no `drawing`. */
const DROPPED = new Set(['drawing', 'tblGrid', 'tblPrEx', 'proofErr', 'bookmarkStart', 'bookmarkEnd', 'latentStyles']);
/** mammoth would skip these with their content. */
const UNWRAPPED = new Set(['fldSimple', 'dir', 'bdo', 'ruby', 'rubyBase']);
const USUAL_PROMPT = /^(?:Click (?:or tap )?(?:here )?to enter|Choose an item)/;

interface Element extends ListPlace {
  readonly name: string;
  readonly prefixedName: string;
  readonly attributes: Attributes;
  readonly isDropped: boolean;
  content: string;
  /** In a content control: it still shows its prompt. */
  showsPrompt?: boolean;
  /** In a row: how many columns it starts from the left. */
  indent?: number;
  /** In a drop-down field. */
  items?: string[];
  chosen?: number;
  /** In a paragraph or a row: a tracked change has deleted it. */
  isDeleted?: boolean;
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const isOn = ({ 'w:val': value }: Attributes): boolean => value !== '0' && value !== 'false';

/** Tells the elements around `element` what it says about them. */
function noteProperty({ name, attributes }: Element, within: (name: string) => Element | undefined): void {
  const value = attributes['w:val'] ?? '';
  const set = (owner: string, values: Partial<Element>) => Object.assign(within(owner) ?? {}, values);
  if (name === 'showingPlcHdr') set('sdt', { showsPrompt: isOn(attributes) });
  else if (name === 'checkbox') set('sdt', { showsPrompt: false });
  else if (name === 'gridBefore') set('tr', { indent: Number(value) });
  else if (name === 'ddList') set('fldChar', { items: [], chosen: 0 });
  else if (name === 'result') set('fldChar', { chosen: Number(value) });
  else if (name === 'numId' && !within('pPrChange')) set('p', { list: value });
  else if (name === 'ilvl' && !within('pPrChange')) set('p', { level: Number(value) });
  else if (name === 'pStyle' && !within('pPrChange')) set('p', { style: value });
  else if (name === 'del' && within('trPr')) set('tr', { isDeleted: true });
  else if (name === 'del' && within('pPr')) set('p', { isDeleted: true });
  else if (name === 'listEntry') within('fldChar')?.items?.push(value);
}

function written({ name, prefixedName, attributes, content, indent, items, chosen = 0 }: Element): string {
  if (UNWRAPPED.has(name)) return content;
  if (content === '' && PROPERTIES.test(name)) return '';
  const kept = Object.entries(attributes).filter(([key]) => !/rsid|paraId|textId/.test(key));
  const start = `<${prefixedName}${kept.map(([key, value = '']) => ` ${key}="${escaped(value)}"`).join('')}>`;
  const before = indent ? `<w:tc><w:tcPr><w:gridSpan w:val="${indent}"/></w:tcPr></w:tc>` : '';
  const after = items ? `<w:t>${escaped(items[chosen] ?? '')}</w:t>` : '';
  return `${start}${before}${content}</${prefixedName}>${after}`;
}

/** Gives a function that rewrites the parts of one file, which share the limit. */
export function wordXmlReader(file: string, numbering: Numbering): (part: ZipEntry) => Promise<string> {
  let elements = 0;
  return async (part) => {
    const open: Element[] = [];
    const within = (name: string) => open.findLast((element) => element.name === name);
    const numberOf = paragraphCounter(numbering);
    let xml = '';
    await visitXml(part, file, {
      deepest: DEEPEST,
      open(given, attributes, _text, prefixedName) {
        const parent = open.at(-1);
        // Hidden text counts as little as text that is struck out.
        const isStruck = given === 'vanish' || given === 'dstrike';
        const name = isStruck ? 'strike' : given;
        const isProperty = PROPERTIES.test(parent?.name ?? '');
        const isDropped =
          parent?.isDropped ||
          DROPPED.has(name) ||
          (isProperty && (!KEPT_PROPERTIES.has(name) || (name === 'strike' && !isOn(attributes))));
        const element = {
          name,
          prefixedName: isStruck ? 'w:strike' : prefixedName,
          attributes,
          isDropped,
          content: '',
        };
        noteProperty(element, within);
        open.push(element);
      },
      close(name, text) {
        const element = open.pop();
        if (!element || element.isDropped) return;
        const isPrompt = (name === 't' || name === 'r') && within('sdt')?.showsPrompt;
        if (name === 't' || name === 'instrText')
          element.content = isPrompt && USUAL_PROMPT.test(text) ? '' : escaped(text);
        else if (isPrompt) element.content = `<w:rPr><w:strike/></w:rPr>${element.content}`;
        // The file's own bookmarks are dropped, so one can carry the paragraph's number through mammoth.
        const number = name === 'p' && !element.isDeleted && !within('tr')?.isDeleted && numberOf(element);
        if (number) element.content += `<w:bookmarkStart w:name="${escaped(number)}"/>`;
        const own = written(element);
        if (own !== '') elements += 1;
        if (elements > LIMITS.wordElements) {
          const limit = `${count(LIMITS.wordElements, 'paragraph')}, cells and runs of text`;
          refuse(
            'limit-exceeded',
            { file },
            `This Word file is past the limit of ${limit}. Copy its tables into a workbook.`,
          );
        }
        const parent = open.at(-1);
        if (parent) parent.content += own;
        else xml = own;
      },
    });
    return xml;
  };
}
