import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { refusal } from '../spreadsheet/build.js';
import { folderWith, vendorvet } from '../support/files.js';
import { imported } from './imported.js';
import { outlined } from './outline.js';
import { caiq3, hecvat3 } from './samples.js';

describe('a mapping', () => {
  it('gives every column and row of a sheet whose headings are unknown', () => {
    const columns = { A: 'code', B: 'question', C: 'mark_yes', D: 'mark_no', E: 'weight', F: 'expected', G: 'ignore' };
    const { outline, questions, answers, doubts, unread } = outlined(
      'Fomu\nAa | Bb | Cc | Dd | Ee | Ff | Gg\n| Jikoni\nk | Birika | x | | 3 | Yes | z\nm | Paka | | x | 1 | No\nn | Mwisho | x',
      { sheets: [{ tables: [{ header_row: 2, columns }], rows: { 3: 'section', 6: 'ignore' } }] },
    );
    expect([answers, questions[1].section, doubts]).toEqual([['yes', 'no'], 'Jikoni', []]);
    const [{ tables, rows }] = outline.sheets;
    expect([...tables[0].columns.values()]).toEqual(Object.values(columns));
    expect([...rows.values()].slice(1)).toEqual(['header', 'section', 'question', 'question', 'ignore']);
    expect(unread).toEqual(['Column G `Gg` is not read.', 'Row 6 is not read: `Mwisho`.']);
  });

  it('gives tables below and beside each other their own columns', () => {
    const tables = [
      { header_row: 1, columns: { A: 'question', B: 'answer' } },
      { header_row: 1, columns: { C: 'question', D: 'answer' } },
      { header_row: 3, columns: { A: 'answer', B: 'question' } },
    ];
    const text = 'Aa | Bb | Cc | Dd\nIs it clean? | Yes | Is it fed? | No\nEe | Ff\nN/A | Is it shut?';
    expect(outlined(text, { sheets: [{ tables }] }).answers).toEqual(['yes', 'no', 'not_applicable']);
  });

  it('cannot give two columns a role that only one can have', () => {
    const mapping = { sheets: [{ tables: [{ columns: { B: 'weight', C: 'weight' } }] }] };
    expect(outlined('Question | X | Y\nIs it fed? | 1 | 2', mapping).doubts).toEqual([
      expect.stringContaining('only one'),
    ]);
  });

  it.each([
    ['CAIQ', caiq3()],
    ['HECVAT', hecvat3('Lite', [['DOCU-01', 'Is the gate oiled?', 'No', 'Yes', 15, { override: 'Yes' }]], [15, 15])],
    ['tables side by side', 'Question,Answer,Question,Answer\nIs it clean?,Yes,Is it fed?,No\n'],
  ])('that an import of %s used reads it in the same way again', async (_, file) => {
    const first = await imported(file);
    const second = await imported(file, { mapping: first.mapping });
    expect([second.files, second.mapping]).toEqual([first.files, first.mapping]);
  });

  describe('that was made for one file', () => {
    const HEADINGS = 'Question,Answer,Comment';
    const mappingFor = async () =>
      (
        await imported(`${HEADINGS}\nIs this an example?,Yes\nIs it fed?,No\n`, {
          mapping: { sheets: [{ rows: { 2: 'ignore' } }] },
        })
      ).mapping;

    it("reads the next vendor's copy, with a comment in a further column", async () => {
      const file = `${HEADINGS},Extra\nIs this an example?,Yes\nIs it fed?,Yes,,Daily\n`;
      const { answers, comments } = await imported(file, { mapping: await mappingFor() });
      expect([answers, comments.Q1]).toEqual([{ Q1: 'yes' }, 'Extra: Daily']);
    });

    it.each([
      ['columns have moved', 'Question,Comment,Answer\nIs this an example?,,Yes\nIs it fed?,Yes,No', '`Answer` in B1'],
      ['ignored row has moved', `${HEADINGS}\nIs it fed?,No\nIs this an example?,Yes`, '`Is this an example?` in A2'],
      [
        'answers are in a new column',
        `${HEADINGS},Answer 2027\nIs this an example?\nIs it fed?,Yes,,No`,
        'D `Answer 2027`',
      ],
    ])('does not read one whose %s', async (_, file, cause) => {
      expect((await refusal(imported(file, { mapping: await mappingFor() }))).message).toContain(cause);
    });
  });
});

describe('vendorvet import --mapping', () => {
  const SHEET = 'Question,Gate,Acme\nIs it clean?,No,"Yes, weekly"\nIs it fed?,Yes,No\n';
  function setUp(files = {}) {
    const cwd = folderWith({ 'in.csv': SHEET, ...files });
    const run = (...args) => vendorvet(args, { cwd });
    return { cwd, run, importing: (...flags) => run('import', 'in.csv', '--out', 'out', ...flags) };
  }

  it('says how to answer a doubt, writes what the flags said, and follows an edit of that', () => {
    const { cwd, run, importing } = setUp();
    expect(importing()).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/B `Gate` or C `Acme`[\s\S]*--answer-column B/),
    });
    expect(importing('--answer-column', 'Acme').stdout).toContain('only proposed for Q1');
    const at = (name) => join(cwd, 'out', name);
    const edit = (name, from, to) => writeFileSync(at(name), readFileSync(at(name), 'utf8').replace(from, to));
    const columns = () => parse(readFileSync(at('mapping.yaml'), 'utf8')).sheets[0].tables[0].columns;
    expect(columns()).toEqual({ A: 'question', C: 'answer' });

    edit('mapping.yaml', /( +)C: answer/, '$1B: comment\n$&');
    expect(importing('--mapping', 'out/mapping.yaml').stdout).toContain('comments: B (Gate)');
    expect(columns()).toEqual({ A: 'question', B: 'comment', C: 'answer' });

    const score = () => JSON.parse(run('score', 'out', 'out/response.yaml', '--json').stdout).score;
    expect(score()).toBe(0);
    edit('response.yaml', 'proposed:', 'value:');
    expect(score()).toBe(50);
  });

  it.each([
    ['sheets:\n  - tables:\n      - columns:\n          C: anser\n', /m\.yaml:4:14[\s\S]*Did you mean `answer`/],
    ['sheets:\n  - name: Other\n', /m\.yaml:2:11[\s\S]*no sheet `Other`/],
    ['{ "sheets": [{ "row": {} }] }', /m\.yaml:1:16[\s\S]*Did you mean `rows`/],
    ['sheets:\n  - tables:\n      - columns: { Acme: answer }\n', /m\.yaml:3:\d+[\s\S]*`Acme`.*letter/],
  ])('names the place of a mistake in %j', (text, message) => {
    expect(setUp({ 'm.yaml': text }).importing('--mapping', 'm.yaml')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});
