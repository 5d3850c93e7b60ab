import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scoringMapping } from '../../src/import/scoring/in-mapping.js';
import { propose } from '../../src/import/scoring/propose.js';
import { folderWith, vendorvet } from '../support/files.js';
import { imported } from './imported.js';

const lines = (...rows) => `${rows.join('\n')}\n`;
const blockersOf = ({ result }) => result.blockers.map(({ kind }) => kind);
const sourcesOf = ({ scheme }) => scheme.rows.map(({ source }) => source);

const ADMISSIONS = lines(
  'No,Question,Answer',
  '1,Are stored files encrypted?,Yes',
  '2,Do you train your models on what our staff type in?,Yes',
  '3,Have you suffered a data breach in the past two years?,Yes',
  '4,Are restores tested?,Yes',
);

describe('a proposal', () => {
  const options = ['Yes', 'No'].map((label) => ({ id: label.toLowerCase(), label }));
  it.each([
    ['Is customer data used to train your models?', 'no', 'high'],
    ['Is our content passed on to outside companies?', 'no', 'high'],
    ['Do you sell personal data?', 'no', 'high'],
    ['Is there any pending litigation against your company?', 'no', 'high'],
    ['Have there been any security incidents in the last three years?', 'no', 'high'],
    ['Are passwords stored in plain text?', 'no', 'high'],
    ['Are there any servers that are not patched?', 'no', 'high'],
    ['Are backups not encrypted?', 'no', 'high'],
    ['Werden Kundendaten an Dritte weitergegeben?', 'no', 'high'],
    ['Do you feed our files to tools for ML training?', 'no', 'high'],
    ['Do you use our records for research?', 'no', 'high'],
    ['Do you move client records abroad?', 'no', 'high'],
    ['Have you had a reportable breach since spring?', 'no', 'high'],
    ['Can anyone ship a change without a review?', 'no', 'high'],
    ['Is live data copied for testing?', 'no', 'high'],
    ['Does the agent need root access?', 'no', 'high'],
    ['Are shared logins forbidden?', 'yes', 'high'],
    ['Do you confirm that you never train your models on our data?', 'yes', 'high'],
    ['Can we opt out of our data being used for training?', 'yes', 'high'],
    ['Do you ensure that passwords are not reused?', 'yes', 'high'],
    ['Do you train your staff on data protection?', 'yes', 'low'],
    ['Will you notify us of a breach within a day?', 'yes', 'low'],
    ['Is the kettle blue?', 'yes', 'medium'],
    ['Is your company publicly traded?', 'neither', 'medium'],
    ['Do you use subcontractors?', 'neither', 'medium'],
  ])('for “%s” is %s, with %s doubt', (text, good, doubt) => {
    const { points, isFactual, ...rest } = propose({ text, options });
    expect([isFactual ? 'neither' : points.yes === 10 ? 'yes' : 'no', rest.doubt]).toEqual([good, doubt]);
  });

  it('gives one blocker, and a headline that is no verdict', async () => {
    const { result } = await imported(ADMISSIONS);
    expect(result).toMatchObject({ score: 50, headline: 'Conditional (scoring unconfirmed)' });
    expect(result.blockers).toMatchObject([
      { kind: 'unconfirmed_scoring', message: expect.stringContaining('4 questions') },
    ]);
  });

  it('blocks even where it is only that a question does not count', async () => {
    const sheet = lines(
      'Question,Expected answer,Answer',
      'Are files encrypted?,Yes,Yes',
      'Do you use subcontractors?,,Yes',
    );
    const outcome = await imported(sheet);
    expect(outcome.files['scoring.rules']).toContain('proposed score q2: not scored');
    expect([outcome.result.score, blockersOf(outcome)]).toEqual([100, ['unconfirmed_scoring']]);
  });
});

describe('scoring that the file states', () => {
  const BREACH = 'Have you had a data breach?';
  it.each([
    ['expected answers', 50, ['Question,Expected answer,Answer', 'Is it locked?,Yes,Yes', `${BREACH},No,Yes`]],
    [
      'a guide on each row',
      70,
      [
        'Question,Scoring Guide,Answer',
        'Is it locked?,"Yes=60, Partial=30, No=0",Partial',
        'Is it lit?,"Yes=40, Partial=20, No=0",Yes',
      ],
    ],
    [
      'guides that go both ways',
      25,
      [
        'Question,Weight,Scoring Guide,Answer',
        'Is it locked?,1,Yes (5); No (0),Yes',
        `${BREACH},3,Yes (0); No (5),Yes`,
      ],
    ],
    [
      'a legend, with points as answers',
      46.6,
      ['5 = Yes,', '2 = Partly,', '0 = No,', 'Question,Answer', 'Is it locked?,5', 'Is it lit?,2', 'Is it dry?,0'],
    ],
    [
      'a legend in one cell',
      75,
      ['"Scoring: Yes = 1; Partly = 0,5; No = 0",', 'Question,Answer', 'Is it locked?,Yes', 'Is it lit?,Partly'],
    ],
    [
      'options with their points',
      75,
      [
        'Question,Options,Answer',
        'Is it locked?,2 - Yes|1 - Partly|0 - No,2 - Yes',
        'Is it lit?,2 - Yes|1 - Partly|0 - No,1 - Partly',
      ],
    ],
  ])('is no proposal: %s', async (_, score, rows) => {
    const outcome = await imported(lines(...rows));
    expect([outcome.result.score, blockersOf(outcome)]).toEqual([score, []]);
  });

  it('has knock-outs, and doubts a cell that is neither a yes nor a no', async () => {
    const outcome = await imported(
      lines(
        'Question,Expected answer,Knock-out,Answer',
        'Is it locked?,Yes,Yes,No',
        'Is it lit?,Yes,,Yes',
        'Is it dry?,Yes,Maybe,Yes',
      ),
    );
    expect(sourcesOf(outcome)).toEqual(['file', 'file', 'proposal']);
    expect(outcome.result).toMatchObject({ band: 'conditional', rating: 'unacceptable' });
    expect(outcome.result.blockers[0].message).toContain('1 question and 1 knock-out');
  });

  it.each([
    ['weights alone', ['proposal', 'proposal'], ['Question,Weight,Answer', 'Is it locked?,1,Yes', `${BREACH},1,Yes`]],
    [
      'a general legend',
      ['file', 'proposal'],
      ['5 = Yes,', '0 = No,', 'Question,Answer', 'Is it locked?,5', `${BREACH},5`],
    ],
    [
      'a blank expected answer',
      ['file', 'proposal'],
      ['Question,Expected answer,Answer', 'Is it locked?,Yes,Yes', `${BREACH},,Yes`],
    ],
    [
      'an unclear one',
      ['file', 'proposal'],
      ['Question,Expected answer,Answer', 'Is it locked?,Yes,Yes', `${BREACH},Depends,Yes`],
    ],
    [
      "a guide in the vendor's comment",
      ['proposal', 'proposal'],
      ['Question,Answer,Comment', 'Is it locked?,Yes,"Yes=10, No=0"', `${BREACH},Yes,"Yes=10, No=0"`],
    ],
  ])('does not make Yes good by %s', async (_, sources, rows) => {
    const outcome = await imported(lines(...rows));
    expect([outcome.result.score, sourcesOf(outcome)]).toEqual([50, sources]);
  });
});

describe('a confirmed mapping', () => {
  const HEADER = 'No,Question,Weight,Expected answer,Answer';
  const [LOCKED, LIT, SOLD] = ['Is it locked?,2,Yes', 'Is it lit?,1,Yes', 'Is it sold?,1,No'];
  async function next(...rows) {
    const first = await imported(lines(HEADER, `1,${LOCKED},Yes`, `2,${LIT},Yes`, `3,${SOLD},No`));
    const sheet = lines(HEADER, ...rows);
    const outcome = await imported(sheet, {
      mapping: { scoring: { ...scoringMapping(first.scheme.rows), confirmed: true } },
    });
    // The mapping that this import writes must confirm nothing more than the one that it was given.
    const again = await imported(sheet, { mapping: { scoring: scoringMapping(outcome.scheme.rows) } });
    expect([again.result.score, sourcesOf(again)]).toEqual([outcome.result.score, sourcesOf(outcome)]);
    return [outcome.result.score, ...sourcesOf(outcome)];
  }

  it('goes by wording, whatever the codes, the order and the case', async () => {
    const outcome = await next(`A1,${SOLD},Yes`, 'A2,IS IT  LOCKED ?,2,Yes,Yes', `A3,${LIT},Yes`);
    expect(outcome).toEqual([75, 'person', 'person', 'person']);
  });

  it('does not take an edited expected answer or weight', async () => {
    const outcome = await next('1,Is it locked?,90,Yes,Yes', `2,${LIT},Yes`, '3,Is it sold?,1,Yes,Yes');
    expect(outcome).toEqual([75, 'proposal', 'person', 'proposal']);
  });

  it('counts a deleted question as unanswered', async () => {
    expect(await next(`1,${LOCKED},Yes`, `2,${LIT},Yes`)).toEqual([75, 'person', 'person', 'proposal']);
  });

  it('proposes a negated or an added question again, even with scoring of its own', async () => {
    const outcome = await next(
      `1,${LOCKED},Yes`,
      '2,Is it not lit?,1,Yes,Yes',
      `3,${SOLD},No`,
      '4,Is it nice?,5,Yes,Yes',
    );
    expect(outcome).toEqual([90, 'person', 'proposal', 'person', 'proposal', 'proposal']);
  });

  it('names what is wrong in it', async () => {
    const questions = [{ code: '1', question: 'Is it locked?', points: { Yes: 0, No: 0 } }];
    await expect(imported(ADMISSIONS, { mapping: { scoring: { questions } } })).rejects.toThrow(
      'No answer earns points',
    );
  });
});

it('on files, only an edit confirms the scoring: of mapping.yaml, or of scoring.rules', () => {
  const cwd = folderWith({ 'a.csv': ADMISSIONS, 'b.csv': ADMISSIONS.replace('years?,Yes', 'years?,No') });
  const edit = (name, change) => writeFileSync(join(cwd, name), change(readFileSync(join(cwd, name), 'utf8')));
  const scored = (out) =>
    JSON.parse(vendorvet(['score', out, `${out}/response.yaml`, '--json'], { cwd }).stdout).headline;
  function importing(file, out, ...flags) {
    expect(vendorvet(['import', file, '--out', out, '--vendor', 'Example Ltd', ...flags], { cwd }).stderr).toBe('');
    return scored(out);
  }
  importing('a.csv', 'a');
  expect(importing('b.csv', 'b', '--mapping', 'a/mapping.yaml')).toBe('Acceptable (scoring unconfirmed)');
  edit('b/scoring.rules', (text) => text.replace(/^proposed /gm, ''));
  expect(scored('b')).toBe('Acceptable');

  edit('a/mapping.yaml', (text) =>
    text.replace('confirmed: false', 'confirmed: true').replace('weight: 1', 'weight: 0'),
  );
  expect(importing('a.csv', 'a', '--mapping', 'a/mapping.yaml')).toBe('Conditional');
  expect(importing('b.csv', 'c', '--mapping', 'a/mapping.yaml')).toBe('Strong');
  // An import without the mapping would lose the confirmation.
  expect(vendorvet(['import', 'a.csv', '--out', 'a'], { cwd }).stderr).toContain('changes that the import would lose');
});
