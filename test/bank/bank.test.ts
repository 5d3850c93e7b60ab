import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { loadBank } from '../../src/bank/load-bank.js';
import { build, filesFor, RATINGS, refusal, sampleFiles, sound } from '../support/banks.js';
import { folderWith, ROOT } from '../support/files.js';

const HEAD = 'format: 1\nid: small\nversion: "1"\ntitle: Small\n';
const withQuestions = (...lines) =>
  `${HEAD}sections:\n  - id: main\n    title: Main\n    questions:\n${lines.map((line) => `      ${line}\n`).join('')}`;
const problemsIn = (yaml, rules = '') => build({ 'bank.yaml': yaml, 'scoring.rules': rules + RATINGS }).diagnostics;
const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${prefix}/${path}`, text]));

describe('a mistake in a question gets one error, in plain words', () => {
  it.each([
    ['- { id: a, type: yesno, text: A }', 24, 'Did you mean `yes_no`?'],
    ['- { id: a, type: text, txet: A }', 30, 'Did you mean `text`?'],
    ['- { id: a, type: text }', 9, '`a` has no `text`. Add it'],
    ['- { id: My-Id, type: text, text: A }', 15, 'lower-case letter'],
    ['- { id: a, type: text, text: Who, and when? }', 41, 'a comma ends the text'],
    ['- { id: a, type: text, text: 24 }', 36, 'Put it in double quotes'],
    ['- { id: a, type: text, text: "" }', 36, 'is empty'],
    ['- { id: a, type: choice, text: A }', 9, 'has no `options`'],
    ['- { id: a, type: choice, text: A, options: [x] }', 51, 'Entry 1 of `options`'],
    ['- { id: a, type: text, text: A, unit: days }', 39, 'Only a number has a unit'],
    ['- { id: a, type: number, text: A, min: 2, max: 1 }', 54, 'below `min`'],
    ['- { id: a, type: table, text: A, columns: [{ id: b, type: file }] }', 65, 'cannot be `file`'],
    ['- { id: a, type: text, text: A, refs: [{ framework: X, id: Y }] }', 46, 'has no `version`'],
    ['- { id: a, type: text, text: *A }', 36, 'YAML alias'],
    ['- { id: a, type: text, text: !important x }', 36, 'YAML tag'],
  ])('%s', (line, column, message) => {
    expect(problemsIn(withQuestions(line))).toMatchObject([
      { file: 'bank.yaml', line: 9, column, message: expect.stringContaining(message) },
    ]);
  });
});

it('reports schema, condition and rule problems together', () => {
  const yaml = withQuestions(
    '- { id: a, type: yes_no, text: A, hlep: B }',
    '- { id: b, type: text, text: B, show_if: a is ys }',
  );
  expect(problemsIn(yaml, 'score c: by review').map(({ code }) => code)).toEqual([
    'unknown-key',
    'unknown-option',
    'unknown-question',
  ]);
});

it.each([
  ['plain', ['  show_if: a is yes and', '    a is nope'], 14, 16],
  ['quoted', ['  show_if: "a is yes and a is nope"'], 13, 37],
  ['folded', ['  show_if: >- # a note', '    a is yes', '    and a is nope'], 15, 20],
])('points at the word inside a %s condition', (_, lines, line, column) => {
  const yaml = withQuestions('- { id: a, type: yes_no, text: A }', '- id: b', '  type: text', '  text: B', ...lines);
  expect(problemsIn(yaml)).toMatchObject([{ code: 'unknown-option', line, column }]);
});

it('keeps `show_if` from reading the buyer, a date, a definition or itself, and `ask_when` from reading the vendor', () => {
  const errorsFor = (condition) => {
    const questions = [{ id: 'a' }, { id: 'day', type: 'date' }, { id: 'b', ...condition }];
    return build(
      filesFor(questions, 'define ours: buyer.x is yes\ndefine theirs: a is yes', { context: [{ id: 'x' }] }),
    ).diagnostics.map(({ code }) => code);
  };
  for (const show_if of ['buyer.x is yes', 'day is within 1 days', 'theirs', 'b is yes'])
    expect(errorsFor({ show_if })).toEqual(['not-readable-here']);
  expect([errorsFor({ ask_when: 'theirs' }), errorsFor({ ask_when: 'ours' })]).toEqual([['not-readable-here'], []]);
});

describe('files of a bank', () => {
  const section = 'id: main\ntitle: Main\nquestions:\n  - { id: a, type: yes_no, text: A }\n';
  const files = (entry) => ({
    'banks/small/bank.yaml': `${HEAD}context: ../facts.yaml\nsections: [${JSON.stringify(entry)}]`,
    'banks/small/scoring.rules': `score a: yes = 10, no = 0${RATINGS}`,
    'banks/small/parts/main.yaml': section,
    'banks/facts.yaml': '- { id: x, type: yes_no, text: X }',
    'outside.yaml': section,
  });

  it.each(['parts/main.yaml', './parts\\main.yaml'])('may hold a section (%s) and the context', async (entry) => {
    const bank = await loadBank(join(folderWith(files(entry)), 'banks/small'));
    expect(bank).toMatchObject({ context: [{ id: 'x' }], sections: [{ questions: [{ id: 'a' }] }] });
    expect(() => bank.sections[0].questions.push({})).toThrow(TypeError);
  });

  it.each(['../../outside.yaml', 'link.yaml', '/outside.yaml'])(
    'stay inside the folder of banks: %s',
    async (entry) => {
      const folder = folderWith(files(entry));
      symlinkSync(join(folder, 'outside.yaml'), join(folder, 'banks/small/link.yaml'));
      expect(await refusal(() => loadBank(join(folder, 'banks/small')))).toMatchObject([
        { code: 'outside-folder', line: 6 },
      ]);
    },
  );

  it('that cannot be read hide no other error, and cause none', async () => {
    const folder = folderWith({ ...files('parts/main.yaml'), 'banks/small/parts/main.yaml': `${section}\t- x` });
    expect(await refusal(() => loadBank(join(folder, 'banks/small')))).toMatchObject([
      { code: 'malformed-yaml', file: expect.stringMatching(/main\.yaml$/), line: 5 },
    ]);
  });
});

describe('includes', () => {
  const include = (id) => ({ id: `part_${id}`, include: id, version: '1' });
  const outer = (inner, rules = '', more = {}) => ({
    ...filesFor([{ id: 'a' }], rules, { sections: [include('inner')], ...more }),
    ...under('../inner', inner),
  });
  const inner = (questions, rules, more) => filesFor(questions, rules, { id: 'inner', ...more });

  it.each([
    ['a question id in both', outer(inner([{ id: 'a' }])), 'duplicate-id'],
    ['a code in both', outer(inner([{ id: 'b', code: 'a' }])), 'duplicate-id'],
    [
      'a rule id in both',
      outer(inner([{ id: 'b' }], 'finding f low "T" when b is no'), 'finding f low "T" when a is no'),
      'duplicate-id',
    ],
    [
      'a cap at a rating that only the inner has',
      outer(inner([{ id: 'b' }], 'cap c at low "T" when b is no\nrating low from 0')),
      'unknown-rating',
    ],
    [
      "a use of the inner's definition",
      outer(inner([{ id: 'b' }], 'define d: b is no'), 'finding f low "T" when d'),
      'unknown-definition',
    ],
    [
      'a score for an included question',
      outer(inner([{ id: 'b' }]), 'section part_inner weight 1\nscore b: yes = 1, no = 0'),
      'not-readable-here',
    ],
    ['a circle', outer(inner([{ id: 'b' }], '', { sections: [include('inner')] })), 'bad-include'],
    ['an error in the inner', outer(inner([{ id: 'b' }], 'score c: by review')), 'unknown-question'],
  ])('refuse %s', (_, files, code) => {
    const { bank, diagnostics } = build(files);
    expect({ bank, diagnostics }).toEqual({ diagnostics: [expect.objectContaining({ code })] });
  });

  it('share context facts of one id and type', () => {
    const bank = sound(
      outer(inner([{ id: 'b' }], '', { context: [{ id: 'x', options: ['q', 'r'] }] }), '', {
        context: [{ id: 'x', options: ['p', 'q'] }],
      }),
    );
    expect(bank.context).toMatchObject([{ id: 'x', options: [{ id: 'p' }, { id: 'q' }, { id: 'r' }] }]);
  });

  it('are covered by the digest', () => {
    expect(sound(outer(inner([{ id: 'b', text: 'One' }]))).digest).not.toBe(
      sound(outer(inner([{ id: 'b', text: 'Two' }]))).digest,
    );
  });

  it('nest at most 32 deep', () => {
    const level = (n, last) =>
      filesFor([{ id: `q${n}` }], '', { id: `b${n}`, sections: n < last ? [include(`b${n + 1}`)] : [] });
    const chain = (last) =>
      Object.assign(
        level(0, last),
        ...Array.from({ length: last }, (_, n) => under(`../b${n + 1}`, level(n + 1, last))),
      );
    expect([32, 33].map((last) => build(chain(last)).diagnostics.map(({ code }) => code))).toEqual([
      [],
      ['limit-exceeded'],
    ]);
  });
});

it('has a digest that ignores line ends and encodings, and nothing else', async () => {
  const digest = async (change) =>
    (
      await loadBank(
        folderWith(Object.fromEntries(Object.entries(sampleFiles()).map(([name, text]) => [name, change(text)]))),
      )
    ).digest;
  const plain = await digest((text) => text);
  expect(await digest((text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toBe(plain);
  expect(await digest((text) => text.replace('weight 50', 'weight 51'))).not.toBe(plain);
});

it('takes 5,000 questions and refuses more', () => {
  const codes = (length) =>
    problemsIn(withQuestions(...Array.from({ length }, (_, n) => `- { id: q${n}, type: yes_no, text: A }`))).map(
      ({ code }) => code,
    );
  expect([codes(5000), codes(5001)]).toEqual([[], ['limit-exceeded']]);
});

it.each([
  ['{{answers.b}}', 'unknown-question'],
  ['{{#each answers}}x{{/each}}', 'bad-clause'],
  ['{{#if answers.a}}x', 'bad-clause'],
  ['{{> other}}', 'bad-clause'],
  ['{{lookup answers "a"}}', 'bad-clause'],
])('refuses the clause %s', (text, code) => {
  const { diagnostics } = build({
    ...filesFor([{ id: 'a' }]),
    'clauses.yaml': { clauses: [{ id: 'c', title: 'C', text }] },
  });
  expect(diagnostics).toMatchObject([{ code, file: 'clauses.yaml' }]);
});

describe.each(readdirSync(join(ROOT, 'schemas')))('schemas/%s', (name) => {
  const schema = JSON.parse(readFileSync(join(ROOT, 'schemas', name), 'utf8'));

  it('is valid JSON Schema 2020-12, and describes every key for editors', () => {
    expect(addFormats(new Ajv()).validateSchema(schema)).toBe(true);
    const undescribed = [];
    JSON.stringify(schema, (key, node) => {
      if (key === 'if' || key === 'allOf') return undefined;
      if (key === 'properties')
        undescribed.push(...Object.keys(node).filter((each) => !node[each].description && !node[each].$ref));
      return node;
    });
    expect(undescribed).toEqual([]);
  });
});
