import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadBank, score } from '../../src/index.js';
import { makeReport } from '../../src/report/make-report.js';
import { paragraph, run, table, wordFile } from '../spreadsheet/build-documents.mjs';
import { folderWith } from '../support/files.js';
import { pdfPages } from '../support/pdf.js';
import { describeWith } from '../support/programs.js';
import { LONG } from '../support/tiers.js';
import { imported } from './imported.js';
import { outlined, sheetOf } from './outline.js';

const lines = (...rows) => `${rows.join('\n')}\n`;

describe('an answer that the import only proposed', () => {
  const FILE = lines('Question;Expected answer;Answer', 'Is it rinsed?;Yes;Yes', 'Does it leak?;No;Yes, at the spout');
  const blockers = ({ blockers }) => blockers.map(({ kind, message }) => `${kind} ${message.split(': ')[1]}`);

  it('blocks approval until it is corrected, as an answer to prefill does not', async () => {
    const { result, bank, written, questions } = await imported(FILE);
    expect(blockers(result)).toEqual([expect.stringMatching(/^unconfirmed_answers Q2\./)]);
    const { id } = questions[1];
    const decisions = [
      { question: id, action: 'correct', value: 'yes', by: 'Ann', date: '2026-01-05', reason: 'Read' },
    ];
    const corrected = score(bank, written, { review: { decisions } });
    expect([corrected.score, corrected.blockers]).toEqual([50, []]);
    const answers = { ...written.answers, [id]: { proposed: 'yes', source: 'Last year' } };
    expect(score(bank, { ...written, answers }).blockers).toEqual([]);
  });
});

describe('an imported folder', () => {
  const fileWith = (answer) =>
    lines('Question;Expected answer;Answer', `Is it rinsed?;Yes;${answer}`, 'Does it leak?;No;');

  it('has a title that says what it is, and the id of its file', async () => {
    expect((await imported(fileWith('Yes'))).bank).toMatchObject({
      id: 'theirs',
      title: 'Imported questionnaire “theirs”',
    });
  });

  describeWith('pdftotext', 'whose file states the scoring', () => {
    it('says so on page one, until a person removes the mark', LONG, async () => {
      const { bank, written, files } = await imported(fileWith('Yes'));
      async function isNamed(scoredBy) {
        const { pdf } = await makeReport(scoredBy, written, { asOf: '2026-01-05' });
        return pdfPages(join(folderWith({ 'r.pdf': pdf }), 'r.pdf'))[0].includes('The scoring came with');
      }
      const checked = { ...files, 'bank.yaml': files['bank.yaml'].replace('scoring_from_file: true\n', '') };
      expect([await isNamed(bank), await isNamed(await loadBank(folderWith(checked)))]).toEqual([true, false]);
    });
  });
});

describe('a verdict', () => {
  it('under Compliant is taken as the answer only for a requirement, or where the file expects Yes', () => {
    const { answers, questions } = outlined(`Question | Compliant (Yes/No)
      Are files encrypted? | Yes
      Do you sell our data? | Yes
      Have you had a breach? | No
      Is the kettle blue? | Yes
      The cat shall be fed. | No`);
    expect(answers).toEqual(['yes?', 'no?', 'yes?', 'yes?', 'no']);
    const stated = outlined('Question | Expected answer | Compliant (Yes/No)\nAre files encrypted? | Yes | Yes');
    expect(stated.answers).toEqual(['yes']);
    expect(questions[1].answer.comment).toBe('Compliant (Yes/No): Yes');
  });

  it('proposes the answer that the file expects', () => {
    const { answers } = outlined(`Question | Expected answer | Answer
      Does it leak? | No | Compliant
      Does it rust? | No | Not met`);
    expect(answers).toEqual(['no?', 'yes?']);
  });

  it('may be a mark under OK or NOK', () => {
    const { answers } = outlined(
      'Nr | Prüfpunkt | OK | NOK\n1 | Der Kessel ist sauber | x\n2 | Die Katze ist satt | | x',
    );
    expect(answers).toEqual(['yes', 'no']);
  });
});

describe('a scale', () => {
  const QUESTIONS = sheetOf('Question | Answer\nIs it clean? | Partly\nIs it fed? | Yes', 'Questions');

  it.each([
    ['Legend', 'Answer | Value\nYes | 4\nPartly | 1\nNo | 0', ['partly', 'yes']],
    ['Read me', 'Answer | Points | Meaning\nYes | 4 | All\nPartly | 1 | Some\nNo | 0 | None', ['partly', 'yes']],
    ['Scoring summary', 'Yes | 4\nPartly | 1\nNo | 0', ['!', 'yes']],
    ['Sheet2', 'Yes | 4\nPartly | 1\nNo | 0', ['!', 'yes']],
  ])('on the sheet %s is read unless it may be a tally', (name, text, expected) => {
    const { answers, doubts } = outlined([QUESTIONS, sheetOf(text, name)]);
    expect([answers, doubts]).toEqual([expected, []]);
  });

  it('may be a list of points beside the list of options', async () => {
    const { result } = await imported(
      lines(
        'Question,Options,Worth,Answer',
        'Is it clean?,Yes / No / Partly,6 / 0 / 3,Partly',
        'Is it wet?,Yes / No,0 / 4,No',
      ),
    );
    expect([result.score, result.blockers]).toEqual([70, []]);
  });
});

describe('a list', () => {
  it.each([
    ['a fence', lines('```', 'Is it clean?', 'Is it fed, and warm?', '```'), ['Questions']],
    [
      'titles',
      lines('# Home', '', 'Tick each one.', '## Kettle', '- Is it clean?', '## Cat', '- Is it fed, and warm?'),
      ['Kettle', 'Cat'],
    ],
    ['remarks', lines('# Ask these first.', '# One to a line.', 'Is it clean?', 'Is it fed, and warm?'), ['Questions']],
  ])('with %s gives its questions', async (_, text, sections) => {
    const outcome = await imported(text);
    expect(outcome.questions.map(({ text }) => text)).toEqual(['Is it clean?', 'Is it fed, and warm?']);
    expect(outcome.sections).toEqual(sections);
  });

  it.each([
    lines('# Home', '', '## Is it clean?', 'Mostly', '## Is it fed?', 'Twice a day'),
    lines('# Home', '', '- Is it clean?', '  - Mostly', '- Is it fed?', '  - Twice a day'),
    lines('# Home', '', '- Is it clean? We think so.', '- Is it fed? We hope so.'),
  ])('with answers in it is refused', async (text) => {
    await expect(imported(text)).rejects.toThrow('text with no table');
  });
});

it("takes Word's automatic numbers for the codes", async () => {
  const level = (at, format, text) =>
    `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const numbering = `<w:abstractNum w:abstractNumId="7">${level(0, 'upperLetter', '%1.')}${level(1, 'decimal', '%1.%2')}</w:abstractNum><w:num w:numId="3"><w:abstractNumId w:val="7"/></w:num>`;
  const numbered = (at, text = '') =>
    `<w:pPr><w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="3"/></w:numPr></w:pPr>${run(text)}`;
  const body =
    paragraph(numbered(0, 'Kettle')) +
    table(['No.', 'Question', 'Answer'], [numbered(1), 'Is it clean?', 'Yes'], [numbered(1), 'Is it shut?', 'No']) +
    paragraph(numbered(0, 'Cat')) +
    table(['Question', 'Answer'], [numbered(1, 'Is it fed?'), 'Yes']);
  const { answers, questions } = await imported(wordFile(body, '', numbering));
  expect(answers).toEqual({ 'A.1': 'yes', 'A.2': 'no', 'B.1': 'yes' });
  expect(questions[2].text).toBe('Is it fed?');
});

describe('a blank form', () => {
  it('has no comments where it only prompts for them, and asks nothing of its points', () => {
    const { questions, doubts } = outlined(`Question | TopicWeight | MaxScore | Notes
      Is it clean? | 3 | 5 | [Text]
      Is it fed? | 2 | 5 | (If no, say why)`);
    expect([questions.map(({ answer }) => answer), doubts]).toEqual([[{}, {}], []]);
  });

  it('asks for words where it wants a figure or a detail', () => {
    expect(outlined('Field | Response\nGoods supplied to us\nKind of kettle').types).toEqual(['text', 'text']);
    const { types } = outlined(`Question | Answer
      Within what time is it rinsed?
      Notice of a leak (days)?
      Average time to boil?
      Is it clean?
      Maker of the kettle:`);
    expect(types).toEqual(['text', 'text', 'text', 'yes_no', 'text']);
  });

  it('has options without their quotes, and with their brackets', () => {
    const { questions } = outlined(`Question | Options
      Is it fed? | ["Daily", "Never"]
      Is it wet? | Dry; Wet (inside)`);
    expect(questions.flatMap(({ options }) => options.map(({ label }) => label))).toEqual([
      'Daily',
      'Never',
      'Dry',
      'Wet (inside)',
    ]);
  });
});

it('says so when the questions stand outside the only table', async () => {
  const text = lines('| | |', '|---|---|', '| Maker | |', '', '1. Is it clean?', '2. Is it fed?');
  await expect(imported(text)).rejects.toThrow('stand outside its tables');
});

it('leaves out a table of another kind whose headings are not English', () => {
  const { questions } = outlined(`Nr | Frage | Antwort
    1 | Ist der Kessel sauber? | Ja

    Punkte | Entscheidung | Maßnahme
    ab 5 | Kaufen | Bestellen`);
  expect(questions.map(({ code }) => code)).toEqual(['1']);
});

it('reads a blank checklist by its prompts, and takes no type from those of the reviewer', () => {
  const checklist = outlined('Control category | Supplier claim\nKettle | Yes / No\nCat flap | Yes / No');
  expect([checklist.types, checklist.answers, checklist.doubts]).toEqual([['yes_no', 'yes_no'], ['-', '-'], []]);
  const { types } = outlined('Question | Answer | Acceptable\nWhere is it? | | Yes / No\nIs it clean? | | Yes / No');
  expect(types).toEqual(['text', 'yes_no']);
});

it('asks whether words among untouched prompts are answers', () => {
  const text = 'Question | Answer\nWhere is it? | Town / country\nIs it clean? | Yes / No';
  expect(outlined(text).doubts).toEqual([expect.stringContaining('`Town / country` the vendor')]);
  expect(outlined(`${text}\nIs it fed? | Yes`).doubts).toEqual([]);
  expect(outlined(text, { sheets: [{ tables: [{ columns: { B: 'answer' } }] }] }).doubts).toEqual([]);
});

it('proposes no points for an unknown option where No is good', async () => {
  const { scheme } = await imported(lines('Question,Options', 'Do you sell our data?,Yes / No / Wholesale'));
  expect(scheme.rows[0].points).toEqual({ yes: 0, no: 10, wholesale: 0 });
});
