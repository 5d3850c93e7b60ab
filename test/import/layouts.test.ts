import { describe, expect, it } from 'vitest';
import { csv, refusal, workbook } from '../spreadsheet/build.js';
import { imported } from './imported.js';
import { caiq3, caiq4 } from './samples.js';

describe('CAIQ', () => {
  it('version 4 is found behind an introduction, a title and a column of control ids', async () => {
    const { answers, comments, sections, questionnaire, result, files, problems } = await imported(caiq4());
    expect(questionnaire.framework).toEqual({ name: 'CAIQ', version: '4.0.9' });
    expect(answers).toEqual({
      'K&K-01.1': 'yes',
      'K&K-01.2': 'no',
      'PET-01.1': 'not_applicable',
      'PET-02.1': 'Yes, but only on the enterprise plan',
    });
    expect(comments['K&K-01.1']).toBe('Ownership: Ours\nImplementation Description: =Weekly\nby Sam');
    expect(sections).toEqual(['Kitchen & Kettles', 'Pets']);
    expect([result.score, result.best_case.score]).toEqual([25, 75]);
    expect(files['scoring.rules']).toContain('proposed score k_k_01_1: yes = 10, no = 0');
    expect(problems).toMatchObject([{ code: 'invalid-answer', excerpt: 'In cell Two!C6.' }]);
  });

  it('version 3 has its answer as a mark, and two marks are no answer', async () => {
    const { answers, states, comments, sections } = await imported(caiq3());
    expect(answers).toEqual({
      'KIT-01.1': 'yes',
      'KIT- 01.2': 'no',
      'KIT-01.3': 'not_applicable',
      'PET-01.1': ['Yes', 'No'],
      'PET-01.2': 'Yes: soon',
      'PET-01.3': null,
    });
    expect([states['PET-01.1'], states['PET-01.2'], comments['KIT-01.1']]).toEqual(['invalid', 'invalid', 'Weekly']);
    expect(sections).toEqual(['Kitchen', 'Pets']);
  });

  it('may be a blank list with no answer column', async () => {
    const rows = [
      ['question_id', 'question', 'aicm_control_id', 'aicm_control_type'],
      ['BOT-01.1', 'Is the robot\noiled?', 'BOT-01', 'Both'],
      ['BOT-01.2', 'Is it polite?', 'BOT-01', 'Both'],
    ];
    const { answers, result, questionnaire } = await imported(csv(rows));
    expect(answers).toEqual({ 'BOT-01.1': null, 'BOT-01.2': null });
    expect([result.questions[0].text, questionnaire.framework.name]).toEqual(['Is the robot oiled?', 'AI-CAIQ']);
  });
});

describe("a buyer's own sheet", () => {
  it('in German, with headings, weights and decimal commas', async () => {
    const rows = [
      ['Fragebogen 2026'],
      ['Firma:', 'Beispiel GmbH'],
      ['Nr.', 'Frage', 'Gewicht', 'Antwort', 'Bemerkung'],
      ['1', 'Küche'],
      ['1.1', 'Wird der Kessel entkalkt?', '1,5', 'Ja', 'Wöchentlich'],
      ['', '', '', '', 'und an Feiertagen'],
      ['1.2', 'Werden Tassen gezählt?', '0,5', 'NEIN'],
      ['2', 'Tiere'],
      ['2.1', 'Ist die Katze gechipt?', '1', 'entfällt'],
      ['2.2', 'Wie heißt die Katze?', '0', 'Mia'],
    ];
    const { answers, comments, sections, result } = await imported(csv(rows, ';'));
    expect(answers).toEqual({ 1.1: 'yes', 1.2: 'no', 2.1: 'not_applicable', 2.2: 'Mia' });
    expect([comments['1.1'], result.vendor, result.exact]).toEqual([
      'Wöchentlich\nund an Feiertagen',
      'Beispiel GmbH',
      '50/1',
    ]);
    expect(sections).toEqual(['Küche', 'Tiere']);
  });

  it('in Japanese, with no question marks', async () => {
    const rows = [
      ['項番', '確認事項', '結果', 'メモ'],
      [1, 'やかんを毎週洗浄していますか', 'はい', '担当者が記録しています'],
      [2, 'カップを数えていますか', 'いいえ'],
    ];
    const { answers, comments } = await imported(workbook({ 表: rows }));
    expect([answers, comments[1]]).toEqual([{ 1: 'yes', 2: 'no' }, '担当者が記録しています']);
  });

  it('in a language that is not known is asked about, and counts once told the words', async () => {
    const rows = [
      ['Swali', 'Jibu', 'Maelezo'],
      ['Je, birika ni safi?', 'Ndiyo', 'Kila wiki'],
      ['Je, paka ana jina?', 'Hapana'],
      ['Je, mlango una kufuli?', 'Ndiyo'],
    ];
    expect((await refusal(imported(csv(rows)))).message).toContain('B `Jibu` or C `Maelezo`');
    const untold = await imported(csv(rows), { answerColumn: ['B'] });
    expect([untold.answers, untold.result.score]).toEqual([{ Q1: 'Ndiyo', Q2: 'Hapana', Q3: 'Ndiyo' }, 0]);
    expect(untold.problems[0].message).toContain('words of the mapping');
    const told = await imported(csv(rows), { yes: ['ndiyo'], no: ['hapana'] });
    expect([told.result.exact, told.comments.Q1]).toEqual(['200/3', 'Kila wiki']);
  });

  it('says which weights it could not use', async () => {
    const rows = [
      ['Question', 'Weight', 'Answer'],
      ['Is it clean?', '３', 'Yes'],
      ['Is it fed?', 'high', 'No'],
    ];
    const { result, problems, scheme } = await imported(csv(rows));
    expect([result.score, ...problems.map(({ line }) => line)]).toEqual([75, 3]);
    expect(scheme.rows[1]).toMatchObject({ weight: 1, doubt: 'high', why: expect.stringContaining('no clear weight') });
  });

  it('with marks, no codes, a total and a closing line', async () => {
    const rows = [
      ['Question', 'Yes', 'No', 'Weight'],
      ['Is it clean?', '', 'x', '1'],
      ['Is it fed?', '', 'x', '1'],
      ['Is it shut?', 'x', '', '2'],
      ['Total', '1', '2', '4'],
      ['Thank you'],
    ];
    const { answers, result } = await imported(csv(rows));
    expect([answers, result.score]).toEqual([{ Q1: 'no', Q2: 'no', Q3: 'yes' }, 50]);
  });

  it('behind a catalogue of controls that has yes and no in it', async () => {
    const controls = [
      ['Control ID', 'Text', 'Network'],
      ['KIT-01', 'Keep the kettles in order.', true],
      ['KIT-02', 'Count the mugs each day.', false],
    ];
    const questions = [
      ['Question ID', 'Question'],
      ['KIT-01.1', 'Are the kettles in order?'],
    ];
    expect((await imported(workbook({ A: controls, B: questions }))).answers).toEqual({ 'KIT-01.1': null });
  });

  it('with no header', async () => {
    expect((await imported('Is the kettle clean?,Y\nIs the cat fed?,n\n')).answers).toEqual({ Q1: 'yes', Q2: 'no' });
  });

  it('whose numbers start again on each sheet', async () => {
    const sheet = (text, answer) => [
      ['No.', 'Requirement', 'Response'],
      [1, text, answer],
    ];
    const { answers, sections } = await imported(
      workbook({ Kitchen: sheet('Kettles are descaled.', true), Pets: sheet('The cat is fed daily.', false) }),
    );
    expect([answers, sections]).toEqual([{ 1: 'yes', '1 (2)': 'no' }, ['Kitchen', 'Pets']]);
  });

  it('with drop-downs, expected answers, placeholders and a merged answer', async () => {
    const rows = [
      ['Ref', 'Question', 'Answer', 'Expected answer'],
      ['A1', 'Do you sell our data?', 'No', 'No'],
      ['A2', 'Do you test your backups?', 'partly', 'Yes'],
      ['A3', 'Do you lock the door?', 'Please select…', 'Yes'],
      ['A4', 'Do you lock the window?', 'Yes', 'Yes'],
      ['A5', 'Do you lock the hatch?', 'No', 'Yes'],
    ];
    const { answers, types, result } = await imported(
      workbook({ S: { rows, lists: { C3: '"Yes,Partly,No,N/A"' }, merges: ['C5:C6'] } }),
    );
    expect(answers).toEqual({ A1: 'no', A2: 'partly', A3: null, A4: 'yes', A5: 'yes' });
    expect([types.A2, result.score]).toEqual(['choice', 60]);
  });

  it('gains nothing by answering evasively', async () => {
    const scoreWith = async (answer) =>
      (
        await imported(
          csv([
            ['Question', 'Answer'],
            ['Is it clean?', 'Yes'],
            ['Is it fed?', 'Yes'],
            ['Is it locked?', answer],
          ]),
        )
      ).result.exact;
    expect([await scoreWith('We take locks very seriously'), await scoreWith(''), await scoreWith('N/A')]).toEqual(
      Array(3).fill(await scoreWith('No')),
    );
  });

  it('that answers one question twice leaves it open, and reports an answer with no question', async () => {
    const rows = [
      ['ID', 'Question', 'Answer'],
      ['A-1', 'Is it clean?', 'Yes'],
      ['A-1', 'Is it clean?', 'No'],
      [],
      ['', '', 'Yes'],
    ];
    const { states, problems } = await imported(csv(rows));
    expect(states).toEqual({ 'A-1': 'invalid' });
    expect(problems.map(({ code, line }) => [code, line])).toEqual([
      ['unread-cell', 5],
      ['invalid-answer', 2],
    ]);
  });

  it('with two columns of answers is refused until one is named', async () => {
    const file = csv([
      ['Question', 'Answer 2025', 'Answer 2026'],
      ['Is it clean?', 'No', 'Yes'],
    ]);
    expect((await refusal(imported(file))).message).toMatch(/B `Answer 2025` or C `Answer 2026`/);
    expect((await imported(file, { answerColumn: ['answer 2026'] })).answers).toEqual({ Q1: 'yes' });
    expect((await imported(file, { answerColumn: ['B'] })).answers).toEqual({ Q1: 'no' });
    expect((await refusal(imported(file, { answerColumn: ['Z'] }))).message).toContain('no column `Z`');
  });

  it('is read where the flags say, when nothing else gives it away', async () => {
    const file = workbook({
      Cover: [['Hello']],
      Inner: [['x'], ['p', 'q', 'r', 's'], ['Locks', 'k', 'ok', 3], ['Alarms', 'm', 'bad', 1]],
    });
    expect((await refusal(imported(file))).code).toBe('unclear-layout');
    const layout = {
      sheet: ['inner'],
      headerRow: 2,
      questionColumn: 'A',
      codeColumn: 'q',
      answerColumn: ['C'],
      weightColumn: 'D',
    };
    const { answers, result } = await imported(file, { ...layout, yes: ['ok'], no: ['bad'] });
    expect([answers, result.score]).toEqual([{ k: 'yes', m: 'no' }, 75]);
  });

  it.each([
    ['5,000 questions', Array.from({ length: 5001 }, (_, at) => [`Is ${at} clean?`, 'Yes'])],
    ['32,000 characters', [['Is it clean?', 'a'.repeat(32_001)]]],
  ])('is refused past the limit of %s', async (limit, rows) => {
    expect((await refusal(imported(csv([['Question', 'Answer'], ...rows])))).message).toContain(limit);
  });
});
