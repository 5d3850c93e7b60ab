import { isDeepStrictEqual } from 'node:util';
import { Document, isCollection, isScalar, parseDocument, visit } from 'yaml';

/** Texts that YAML would read as something else, or not at all, if they were written as they are. */
export const AWKWARD_TEXTS = [
  'Plain words',
  'yes',
  'true',
  'Null',
  '007',
  '1.10',
  '~',
  'a: b',
  'Ends with a colon:',
  'Item #1',
  '# not a comment',
  '- not a list',
  'One, two, [three], {four}',
  '*star',
  '&amp',
  '!bang',
  '> quoted',
  '| piped',
  '"Double" and \'single\'',
  'Back\\slash \\n',
  '---',
  '```',
  'Two\nlines',
  'Paragraph\n\n  # indented\nkey: value',
  'Tab\there',
  'Größe 日本語 🙂',
  'No\u00A0break\u2028and\u0085others\uFEFF',
  '<script>alert(1)</script> {{vendor}}',
  `A long text: ${'word '.repeat(40)}# and its end`,
];

/** `data` as YAML in a style that the dice choose, with comments that each occur once. */
export function styledYaml(d, data) {
  const text = writeStyled(d, data);
  const read = readYaml(text);
  // In a few mixes of styles the library writes what it cannot read.
  return read.errors.length === 0 && isDeepStrictEqual(read.toJS(), data) ? text : styledYaml(d, data);
}

function writeStyled(d, data) {
  if (d.chance(8)) return JSON.stringify(data, null, d.pick([0, 2]));
  const document = new Document(data, { aliasDuplicateObjects: d.chance(50) });
  const flowChance = d.pick([0, 20, 60]);
  const commentChance = d.pick([0, 10, 30]);
  const spaced = d.chance(40);
  let comments = 0;
  const comment = () => (d.chance(commentChance) ? ` note ${++comments}.` : undefined);
  visit(document, (key, node, path) => {
    const inFlow = path.some((outer) => outer.flow);
    if (typeof key === 'number' && (isCollection(node) || isScalar(node))) {
      node.commentBefore = comment();
      node.spaceBefore = spaced && key > 0 && !inFlow;
    }
    if (isCollection(node) && path.length > 1) node.flow = d.chance(flowChance);
    if (!isScalar(node)) return;
    if (key === 'key') {
      if (!inFlow) node.commentBefore = comment();
      return;
    }
    node.comment = comment();
    if (typeof node.value !== 'string') return;
    node.type = d.pick(['PLAIN', 'PLAIN', 'PLAIN', 'QUOTE_DOUBLE', 'QUOTE_SINGLE', 'BLOCK_FOLDED', 'BLOCK_LITERAL']);
  });
  const options = { indent: d.pick([2, 2, 4]), indentSeq: d.chance(70), lineWidth: d.pick([0, 50, 100]) };
  const text = d.pick(['', '# A heading.\n', '---\n']) + document.toString(options);
  const ended = d.chance(20) ? text.trimEnd() : text;
  return (d.chance(20) ? '\uFEFF' : '') + (d.chance(30) ? ended.replaceAll('\n', '\r\n') : ended);
}

export const readYaml = (text) => parseDocument(text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'));

/** The comments that `styledYaml` wrote. */
export const notesIn = (text) => (text.match(/# note \d+\./g) ?? []).sort();

/** Those on the lines of the value at `path`. */
export function notesWithin(text, path) {
  const source = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const node = readYaml(text).getIn(path, true);
  const start = source.lastIndexOf('\n', node.range[0] - 1) + 1;
  const above = isCollection(node) ? /(^.*\n(^[ \t]*#.*\n)*)?$(?![\s\S])/m.exec(source.slice(0, start))[0] : '';
  return notesIn(above + source.slice(start, node.range[2]) + source.slice(node.range[2] - 1).split('\n', 1)[0]);
}
