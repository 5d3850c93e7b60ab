import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Source } from '../../src/base/source.js';
import { YamlFile } from '../../src/input/yaml-file.js';
import { byTier, SCALED } from '../support/tiers.js';

const PADDING = `\n#${'-'.repeat(1_000_000)}\n`;
const PIECES = [
  'a',
  ' ',
  "'",
  "''",
  '\\"',
  '\\\\',
  '\\n',
  '\\v',
  '\\u00e9',
  '\\/',
  '\\q',
  '\n  ',
  '\n\n  ',
  '\\\n  ',
  '\t',
  '#',
  ': ',
  '评',
  '😀',
];
const quoted = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => `"${pieces.join('')}"`);

function read(text) {
  try {
    const file = new YamlFile(new Source('f.yaml', text), { keepSpelling: true });
    return { data: file.data, place: file.locate(['last']) };
  } catch (error) {
    return error.diagnostics.map(({ code, message, line, column }) => ({ code, message, line, column }));
  }
}

it('quoted text reads the same in a large file as in a small one', SCALED, () => {
  fc.assert(
    fc.property(quoted, quoted, quoted, (one, two, three) => {
      const text = `"key": ${one}\nlist: [${two}, '"', {"a":"007"}]\nblock: |\n  "as it is"\nlast: ${three}\n`;
      expect(read(text + PADDING)).toEqual(read(text));
    }),
    { numRuns: byTier(20, 150), seed: 1 },
  );
});
