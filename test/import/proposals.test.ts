import { describe, expect, it } from 'vitest';
import { outlined, sheetOf } from './outline.js';

describe('a blank questionnaire comes in blank', () => {
  it.each([
    ['Response required', 'Yes', 'Yes'],
    ['Answer needed?', 'TRUE', 'FALSE'],
    ['Good answer', 'Yes, daily', 'No'],
    ['Risky answer', 'No', 'Yes'],
    ['Previous answer', 'Yes', 'Yes'],
    ['Evidence required', 'Yes', 'No'],
    ['Critical', 'Y', 'N'],
    ['Antwort erforderlich', 'Ja', 'Nein'],
    ['回答例', 'はい', 'はい'],
    ['Maturity level', 'Copper', 'Tin'],
    ['Value', 'Yes = 2, No = 0', 'Yes = 0, No = 1'],
    ['Answer', 'Yes / No', 'Yes / No / N/A'],
    ['Answer', '[ ] Yes [ ] No', '☐ Yes ☐ No'],
    ['Answer', '[Enter your answer]', '________'],
    ['Answer', 'Boolean', 'Y/N'],
  ])('with %s: %s', (heading, first, second) => {
    const { answers, doubts, questions } = outlined(
      `Question | ${heading}\nIs it clean? | ${first}\nIs it fed? | ${second}`,
    );
    expect([answers, doubts, questions[0].answer]).toEqual([['-', '-'], [], {}]);
  });

  it('and takes its types from the kinds and options that it names', () => {
    const { types, questions } = outlined(`Question | Response type | Options | Answer
      Is it clean? | Free text
      Kettle rinsed | Yes/No
      Is it fed? | Select | Daily; Weekly; Never
      Is it shut? | | | Yes / Partly / No`);
    expect(types).toEqual(['text', 'yes_no', 'choice', 'choice']);
    expect(questions[2].options.map(({ label }) => label)).toEqual(['Daily', 'Weekly', 'Never']);
  });
});

describe('an answer', () => {
  const answerTo = (question, answer) => outlined(`Question | Answer\n${question} | ${answer}\nIs it shut? | No`);

  it.each([
    ['Yes, every week', 'yes?'],
    ['Yes we do', 'yes?'],
    ['No - never', 'no?'],
    ['Nein, leider nicht', 'no?'],
    ['はい、毎週です', 'yes?'],
    ['Compliant', 'yes?'],
    ['✅ No', 'no'],
    ['[x] Yes [ ] No', 'yes'],
    ['N/A - we have no kettle', 'not_applicable'],
    ['Yes, but only on Sundays', '!'],
    ['Yes and no', '!'],
    ['No dirt is left', '!'],
    ['No-one has checked', '!'],
  ])('%s is %s', (typed, expected) => {
    expect(answerTo('Is it clean?', typed).answers[0]).toBe(expected);
  });

  it('that is only proposed keeps all that was typed, before the comment', () => {
    const { questions } = outlined('Question | Answer | Comment\nIs it clean? | Yes, weekly | By Sam');
    expect(questions[0].answer).toEqual({
      proposed: 'yes',
      source: 'import',
      comment: 'Yes, weekly\nBy Sam',
    });
  });

  it('of Compliant is a plain yes to a requirement, typed or marked', () => {
    expect(answerTo('The kettle shall be clean.', 'Compliant').answers[0]).toBe('yes');
    const { answers } = outlined(`Requirement | Compliant | Partly compliant | Non-compliant
      The kettle shall be clean. | X
      The cat shall be fed. | | X
      The door shall be shut. | | | X`);
    expect(answers).toEqual(['yes', 'partly_compliant', 'no']);
  });

  it.each([
    ['2.1 Describe the kettle.', 'text'],
    ['In which room is the kettle?', 'text'],
    ['Descaling frequency?', 'text'],
    ['Опишите ваш чайник и чашки.', 'text'],
    ['请说明水壶的清洗方法', 'text'],
    ['やかんはどこにありますか。', 'text'],
    ['やかんを洗っていますか。方法をご記入ください。', 'yes_no'],
    ['When it is dirty, is it rinsed?', 'yes_no'],
  ])('to %s is %s', (question, type) => {
    expect(answerTo(question, '').types[0]).toBe(type);
  });

  it('of Yes earns nothing where words are asked for', () => {
    expect(answerTo('Where is the kettle?', 'Yes').types[0]).toBe('text');
  });
});

describe('rows', () => {
  it('of instructions and examples are no questions', () => {
    const { answers, doubts, unread } = outlined(`No | Question | Answer | Comment
      | (do not edit) | Select Yes or No | Free text
      Ex. | Is this an example? | Yes
      1 | Is it fed? | No`);
    expect([answers, doubts, unread]).toEqual([['no'], [], [expect.stringContaining('Rows 2 to 3')]]);
  });

  it('of a legend below the questions give the scale of the answers', () => {
    const text = 'Question | Answer\nIs it clean? | 2\nIs it fed? | 5\n\nScore | Meaning\n5 | Yes\n2 | Partly\n0 | No';
    expect(outlined(text)).toMatchObject({ answers: ['partly', 'yes'], doubts: [] });
  });

  it('are told apart from titles, rules, totals and tables of other kinds, and those are named', () => {
    const { questions, unread, doubts } = outlined(`Question | Answer
      --- | ---
      SECTION 1: KITCHEN
      Is it clean? | Yes
      The kettle is descaled
      Total number of kettles | 3
      Kitchen total | 1
      Pets
      Is it fed? | No
      Is it chipped? | No
      Is it brushed? | No
      Overall score | 25%

      Rating | Score range
      Good | 70 to 100`);
    expect(questions.map(({ row, section }) => `${row} ${section}`)).toEqual([
      ...[4, 5, 6].map((row) => `${row} SECTION 1: KITCHEN`),
      ...[9, 10, 11].map((row) => `${row} Pets`),
    ]);
    expect([doubts, unread]).toEqual([[], [expect.stringContaining('Rows 2, 7, 12, 15 are not read')]]);
  });

  it('take their section from a column of titles, whatever its heading', () => {
    const { questions, doubts } = outlined(
      'Pillar | Question\nKitchen | Is it clean?\nKitchen | Is it dry?\nPets | Is it fed?',
    );
    expect([questions.map(({ section }) => section), doubts]).toEqual([['Kitchen', 'Kitchen', 'Pets'], []]);
  });
});

describe('a person is asked', () => {
  const FILLED = sheetOf('Question | Answer\nIs it clean? | Yes\nIs it fed? | No', 'Main');
  const inColumns = (columns) => ({ sheets: [{ tables: [{ columns }] }] });

  it.each([
    [
      'about a filled column of answers beside an empty one',
      'Question | Answer 2025 | Answer 2026\nIs it clean? | Yes',
      /B `Answer 2025` or C/,
      inColumns({ C: 'answer' }),
    ],
    [
      'about a verdict beside an answer in words',
      'Question | Response | Compliant\nIs it sold? | We never sell it. | Yes',
      /B `Response` or C/,
      inColumns({ B: 'answer' }),
    ],
    [
      'about figures with no legend',
      'Question | Answer\nIs it clean? | 1\nIs it fed? | 0\nIs it shut? | 1',
      /known word: `1`, `0`/,
      { words: { yes: ['1'], no: ['0'] } },
    ],
    [
      'about words under an unknown heading',
      'Question | Acme\nIs it clean? | Mostly\nIs it fed? | Daily',
      /B `Acme`, or is the questionnaire blank/,
      inColumns({ B: 'ignore' }),
    ],
    [
      'about yes and no under an unknown heading',
      'Question | Gate\nIs it clean? | Yes\nIs it fed? | No',
      /B `Gate` holds yes and no/,
      inColumns({ B: 'expected' }),
    ],
    [
      'about answers in unknown words',
      'Question | Status\nIs it clean? | Open\nIs it fed? | Open\nIs it shut? | Done',
      /known word: `Open`, `Done`/,
      { words: { yes: ['Done'], no: ['Open'] } },
    ],
    [
      'about one answer to everything',
      'Question | Answer\nIs it clean? | Y\nIs it fed? | Y\nWhere is it? | Y',
      /says `Y` to everything/,
      inColumns({ B: 'answer' }),
    ],
    [
      'about several vendors',
      'Vendor | Question | Answer\nAcme | Is it clean? | Yes\nBolt | Is it fed? | No',
      /several vendors: `Acme`, `Bolt`/,
      { sheets: [{ rows: { 3: 'ignore' } }] },
    ],
    [
      'about questions that run across',
      'Date | Is it clean? | Is it fed? | Is it shut?\nToday | Yes | No | No',
      /run across row 1/,
      inColumns({ B: 'question', C: 'answer' }),
    ],
    [
      'about a question above the headings',
      'Do you keep a cat?\nQuestion | Answer\nIs it fed? | No',
      /Row 1 would not be read/,
      { sheets: [{ rows: { 1: 'question' } }] },
    ],
    [
      'about a blank sheet beside a filled one',
      [FILLED, sheetOf('Is the shed dry?\nIs the gate oiled?', 'More')],
      /`More` seems to hold more questions/,
      { sheets: [{ name: 'More', read: true }] },
    ],
    [
      'about a hidden column of answers',
      { ...FILLED, hiddenColumns: new Set([2]) },
      /B `Answer` .* is hidden/,
      inColumns({ B: 'answer' }),
    ],
  ])('%s, until the mapping says', (_, sheets, doubt, mapping) => {
    expect(outlined(sheets).doubts).toEqual([expect.stringMatching(doubt)]);
    expect(outlined(sheets, mapping).doubts).toEqual([]);
  });

  it('about hidden answers, which then count or are named', () => {
    const sheet = { ...FILLED, hiddenRows: new Set([2]) };
    expect(outlined(sheet).outline.doubts).toMatchObject([{ rows: [2], message: expect.stringContaining('hidden') }]);
    for (const stated of [{ hidden_rows: 'read' }, { rows: { 2: 'question' } }]) {
      expect(outlined(sheet, { sheets: [stated] })).toMatchObject({
        answers: ['yes', 'no'],
        doubts: [],
        warnings: [{ code: 'hidden-cells' }],
      });
    }
    expect(outlined(sheet, { sheets: [{ hidden_rows: 'ignore' }] })).toMatchObject({
      answers: ['no'],
      doubts: [],
      unread: ['Hidden row 2 of the sheet `Main` is not read: `Is it clean?`.'],
    });
  });

  it('but not about a hidden question with no answer, which counts against the vendor', () => {
    const sheet = sheetOf('Question | Answer\nIs it clean?\nIs it fed? | Yes', '', { hiddenRows: new Set([2]) });
    expect(outlined(sheet)).toMatchObject({ answers: ['-', 'yes'], doubts: [], warnings: [{ code: 'hidden-cells' }] });
  });
});
