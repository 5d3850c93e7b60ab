import { describe, expect, it } from 'vitest';
import { csv, refusal, workbook } from '../spreadsheet/build.js';
import { imported } from './imported.js';

/** A sheet in one text: a line for each row, and `|` between its cells. */
const rowsOf = (text) => text.split('\n').map((line) => line.split('|').map((cell) => cell.trim() || null));
const read = (text) => imported(workbook({ S: rowsOf(text) }));

const LAYOUTS = {
  'a second table with its columns swapped': `Question | Answer | Comment
    Is it clean? | Yes | Weekly
    Question | Comment | Answer
    Is it fed? | | No
    Is it shut?`,
  'a second table with a column more': `Question | Answer | Comment
    Is it clean? | Yes | Weekly

    Pets
    Area | Question | Answer | Comment
    Cats | Is it fed? | No
    Cats | Is it shut?`,
  'a second table with No before Yes': `Question | Yes | No | Comment
    Is it clean? | x | | Weekly
    Question | No | Yes | Comment
    Is it fed? | x
    Is it shut?`,
  'a second table whose No and Yes have a row of their own': `Question | Answer | | Comment
    | Yes | No
    Is it clean? | x | | Weekly
    Question | Answer | | Comment
    | No | Yes
    Is it fed? | x
    Is it shut?`,
  'tables side by side': `No | Question | Answer | Comment | | No | Question | Answer | Comment
    1 | Is it clean? | Yes | Weekly | | 3 | Is it shut?
    2 | Is it fed? | No`,
  'tables of marks side by side': `Question | Yes | No | Comment | Question | Yes | No | Comment
    Is it clean? | x | | Weekly | Is it shut?
    Is it fed? | | x`,
  'Yes and No beside each title': `Kitchen | Yes | No | Comment
    Is it clean? | x | | Weekly
    Pets | Yes | No | Comment
    Is it fed? | | x
    Is it shut?`,
  'marks left of the questions': `Yes | No | Question | Comment
    x | | Is it clean? | Weekly
    | x | Is it fed?
    | | Is it shut?`,
  'check boxes': `Question | Yes | No | Comment
    Is it clean? | TRUE | FALSE | Weekly
    Is it fed? | FALSCH | WAHR
    Is it shut? | FALSE | FALSE`,
  'boxes in one cell': `Question | Answer | Comment
    Is it clean? | ☒ Yes ☐ No | Weekly
    Is it fed? | ☐ Yes ☒ No
    Is it shut? | ☐ Yes ☐ No`,
  'answers in two languages': `Question | Answer | Comment
    Is it clean? | Ja / Yes | Weekly
    Is it fed? | Nein/No
    Is it shut?`,
  'Japanese circles and crosses': `確認項目 | 回答 | 補足
    やかんを洗っていますか。 | ○ | Weekly
    猫に餌をあげていますか。 | ×
    戸を閉めていますか。`,
  'Japanese circles as marks': `確認項目 | はい | いいえ | 補足
    やかんを洗っていますか。 | ○ | | Weekly
    猫に餌をあげていますか。 | | ○
    戸を閉めていますか。`,
  'comments under no heading': `Question | Answer
    Is it clean? | Yes | Weekly
    Is it fed? | No
    Is it shut?`,
  'comments under an unknown heading, before the answers': `Question | Our practice | Answer
    Is it clean? | Weekly | Yes
    Is it fed? | | No
    Is it shut?`,
  'a Yes and a No in the first row': `Requirement | Mandatory | Answer | Comment
    The kettle is clean. | No | Yes | Weekly
    The cat is fed. | No | No
    The door is shut. | Yes`,
  'an answer heading that sounds like a question': `Requirement | Meets requirement? | Notes
    The kettle is clean. | Yes | Weekly
    The cat is fed. | No
    The door is shut.`,
  'an answer heading that ends like a code': `Pregunta | Sí/No | Observaciones
    ¿Está limpio? | Sí | Weekly
    ¿Ha comido? | No
    ¿Está cerrado?`,
  'items of one word': `Topic | Answer | Comment
    Kettles | Yes | Weekly
    Cats | No
    Doors`,
  'indented follow-ups': `Question | | Answer | Comment
    Is it clean? | | Yes | Weekly
    | Is it fed? | No
    | Is it shut?`,
};

describe("a buyer's own sheet keeps every answer and comment", () => {
  it.each(Object.entries(LAYOUTS))('with %s', async (_, text) => {
    const { answers, comments, result, problems } = await read(text);
    expect(Object.values(answers)).toEqual(['yes', 'no', null]);
    expect(Object.values(comments)).toEqual(['Weekly', undefined, undefined]);
    expect([result.exact, problems]).toEqual(['100/3', []]);
  });

  it('with a question that is merged down over its answer', async () => {
    const rows = rowsOf('Question | Answer | Comment\nIs it clean? | | Weekly\n| Yes | By Sam\nIs it fed? | No');
    const { answers, comments } = await imported(workbook({ S: { rows, merges: ['A2:A3'] } }));
    expect([answers, comments.Q1]).toEqual([{ Q1: 'yes', Q2: 'no' }, 'Weekly\nBy Sam']);
  });

  it('with no header, and a first requirement that is not plainly answered', async () => {
    const { answers } = await read('The kettle is clean. | Partly\nThe cat is fed. | No\nThe door is shut. | Yes');
    expect(Object.values(answers)).toEqual(['Partly', 'no', 'yes']);
  });

  it('with comments that are wordier than its items', async () => {
    const { answers } = await read('Control | In place | How\nKettles | Yes | We rinse them daily.\nCats | No');
    expect(answers).toEqual({ Q1: 'yes', Q2: 'no' });
  });

  it('with one heading for answers and comments', async () => {
    expect((await read('Question | Response / Comments\nIs it clean? | Yes')).answers).toEqual({ Q1: 'yes' });
  });

  it('with an unanswered requirement that has no number', async () => {
    const text =
      'No | Requirement | Answer\n1 | It is kept clean. | Yes\n| It is fed daily.\n2 | It is kept shut. | Yes';
    expect((await read(text)).result.exact).toBe('200/3');
  });
});

describe('what is ambiguous is not guessed', () => {
  const sheet = (...answers) => [
    ['No', 'Question', 'Answer'],
    ...['Is it clean?', 'Is it fed?'].map((text, at) => [at + 1, text, answers[at]]),
  ];

  it('a cross outside Japanese, or two ticked boxes', async () => {
    const { states } = await read('Question | Answer\nIs it clean? | ×\nIs it fed? | ☒ Yes ☒ No\nIs it shut? | Yes');
    expect(Object.values(states)).toEqual(['invalid', 'invalid', 'answered']);
  });

  it('two sheets that answer the same questions differently', async () => {
    const file = workbook({ Example: sheet('Yes', 'Yes'), Ours: sheet('No') });
    expect((await refusal(imported(file))).message).toMatch(
      /`Example` and `Ours` answer the same questions differently/,
    );
    expect((await imported(file, { sheet: ['Ours'] })).answers).toEqual({ 1: 'no', 2: null });
  });

  it.each([[[]], [['Yes', 'No']]])('but a copy that says nothing new (%j) is left out', async (answers) => {
    const { result } = await imported(workbook({ Copy: sheet(...answers), Ours: sheet('Yes', 'No') }));
    expect([result.questions.length, result.score]).toEqual([2, 50]);
  });

  it('yes and no under an unknown heading, beside a response in words', async () => {
    const file = workbook({ S: rowsOf('Question | Fit | Response\nIs it clean? | Yes | We rinse it daily.') });
    expect((await refusal(imported(file))).message).toContain('C `Response` or B `Fit`');
    const { answers, comments } = await imported(file, { answerColumn: ['Fit'] });
    expect([answers.Q1, comments.Q1]).toEqual(['yes', 'We rinse it daily.']);
  });

  it('a sheet with more answers that is hidden is asked about', async () => {
    const rows = rowsOf('Question | Answer\nIs it shut? | No');
    const file = workbook({ Ours: sheet('Yes', 'No'), More: { rows, hidden: true } });
    expect((await refusal(imported(file))).message).toContain('The hidden sheet `More`');
    const answersWith = async (read) =>
      (await imported(file, { mapping: { sheets: [{ name: 'More', read }] } })).answers;
    expect(Object.values(await answersWith(true))).toEqual(['yes', 'no', 'no']);
    expect(Object.values(await answersWith(false))).toEqual(['yes', 'no']);
  });
});

describe('a large file', () => {
  it('keeps a comment far below the rows that its columns are judged by', async () => {
    const filler = Array(90).fill('ab');
    const rows = Array.from({ length: 600 }, (_, at) => [
      ...filler,
      `Is ${at} clean?`,
      'Yes',
      at === 599 ? 'Last' : '',
    ]);
    const { comments } = await imported(csv([[...filler.map(() => 'Mapping'), 'Question', 'Answer'], ...rows]));
    expect(comments.Q600).toBe('Last');
  });

  it('of anything else is refused', async () => {
    const rows = Array.from({ length: 20_000 }, (_, at) => Array(2 + (at % 9)).fill('abc'));
    expect((await refusal(imported(csv(rows)))).code).toBe('unclear-layout');
  });
});
