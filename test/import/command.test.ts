import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, ROOT, vendorvet } from '../support/files.js';
import { caiq4 } from './samples.js';

const question = (id, ...equivalents) => ({ id, type: 'yes_no', text: `Is it ${id}?`, equivalents });
const same = (id, answers, version = '4.0') => ({ framework: 'CAIQ', version, id, answers });
const ours = (questions) => ({
  'ours/bank.yaml': {
    format: 1,
    id: 'ours',
    version: '1',
    title: 'Ours',
    sections: [{ id: 'all', title: 'All', questions }],
  },
  'ours/scoring.rules': 'score descaled: yes = 10, no = 0\nrating good from 50 passes\nrating poor from 0\n',
});
const QUESTIONS = [
  question('descaled', same('K&K-01.1', { yes: 'yes', no: 'no' })),
  question('uncounted', same('K&K-01.2', { no: 'yes' }, ['3.1', '4.0.9'])),
  question('one_way', same('K&K-01.2', { yes: 'yes' })),
  question('other_version', same('K&K-01.1', { yes: 'yes' }, '4.0.1')),
  question('together', same(['K&K-01.1', 'K&K-01.2'], { yes: 'yes' })),
  question('qualified', same('PET-02.1', { yes: 'yes' })),
  question('disputed', same('K&K-01.1', { yes: 'yes' }), same('K&K-01.2', { no: 'no' })),
];

function setUp(files = {}) {
  const cwd = folderWith({ 'in.xlsx': caiq4(), ...ours(QUESTIONS), ...files });
  const run = (...args) => vendorvet(args, { cwd });
  return { cwd, run, importing: (...flags) => run('import', 'in.xlsx', '--out', 'out', ...flags) };
}

describe('vendorvet import', () => {
  it('prints what it found, and writes the files that check, score and report accept', () => {
    const { cwd, run, importing } = setUp();
    const { status, stdout, stderr } = importing('--vendor', 'Example Kettles Ltd');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^CAIQ 4\.0\.9: 4 questions\.\nSheet `Two`: 4 questions, header in row 2\.\n {2}codes: A/);
    expect(stdout).toContain('Answers: 1 yes, 1 no, 1 not applicable, 1 unclear; 2 comments.');
    expect(stderr).toContain('Two!C6');
    expect(readdirSync(join(cwd, 'out')).sort()).toEqual([
      'bank.yaml',
      'context.yaml',
      'mapping.yaml',
      'response.yaml',
      'review.yaml',
      'scoring.rules',
    ]);
    expect(run('check', 'out').stdout).toContain('The scoring of 4 questions is only proposed');
    const [, ...suggested] = stdout.trim().split('\n').at(-1).trim().split(' ');
    expect(JSON.parse(run(...suggested, '--json').stdout)).toMatchObject({ vendor: 'Example Kettles Ltd', score: 25 });
    expect(run('report', ...suggested.slice(1), '--out', 'report.pdf').status).toBe(0);
  });

  it("replaces its own files, but nobody's changes unless forced", () => {
    const { cwd, importing } = setUp();
    importing();
    expect(importing('--vendor', 'Second').status).toBe(0);
    appendFileSync(join(cwd, 'out/review.yaml'), '# mine\n');
    expect(importing('--vendor', 'Third')).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
    expect(readFileSync(join(cwd, 'out/response.yaml'), 'utf8')).toContain('Second');
    expect(importing('--force').status).toBe(0);
  });

  it.each([
    ['half a workbook', caiq4().slice(0, 900), /cut short/],
    ['our own form', readFileSync(join(ROOT, 'test/released/0.1.0/sheet-form/filled.xlsx')), /needs no import/],
    ['a list of anything else', 'name,age\nSam,4\n', /No list of questions/],
  ])('writes nothing for %s', (_, content, cause) => {
    const { cwd, importing } = setUp({ 'in.xlsx': content });
    expect(importing()).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect(existsSync(join(cwd, 'out'))).toBe(false);
  });
});

describe('--into', () => {
  const scored = (run, file = 'out/response-to-ours.yaml') => JSON.parse(run('score', 'ours', file, '--json').stdout);
  const having = (result, key) =>
    Object.fromEntries(result.questions.flatMap((each) => (each[key] ? [[each.id, each[key]]] : [])));

  it('proposes only what the equivalents settle, and nothing counts until it is confirmed', () => {
    const { run, importing } = setUp();
    expect(importing('--into', 'ours').stderr).toContain('no-equivalent\n  disputed is left open');
    expect(run('form', 'ours', '--prefill', 'out/response-to-ours.yaml', '--out', 'form.xlsx').stdout).toContain(
      '2 proposed answers',
    );
    for (const result of [scored(run), scored(run, 'form.xlsx')]) {
      expect(having(result, 'proposed')).toEqual({ descaled: 'Yes', uncounted: 'Yes' });
      expect([result.score, having(result, 'source').descaled]).toEqual([0, 'CAIQ 4.0.9, K&K-01.1']);
    }
  });

  it('proposes the same for a policy on the bank', () => {
    const sections = [{ id: 'base', include: 'ours', version: '1', as_base: true }];
    const { run, importing } = setUp({
      'policy/bank.yaml': { format: 1, id: 'policy', version: '1', title: 'Ours', sections },
      'policy/scoring.rules': 'adjust score descaled weight 2',
    });
    importing('--into', 'policy');
    const result = JSON.parse(run('score', 'policy', 'out/response-to-policy.yaml', '--json').stdout);
    expect(having(result, 'proposed')).toEqual({ descaled: 'Yes', uncounted: 'Yes' });
  });

  it('counts them at once in a desk assessment, with their comments', () => {
    const { run, importing } = setUp({ 'in.xlsx': caiq4(['Yes', 'Yes']) });
    importing('--into', 'ours', '--desk');
    const result = scored(run);
    expect([result.basis, result.score]).toEqual(['desk', 100]);
    expect(Object.keys(having(result, 'value'))).toEqual(['descaled', 'one_way', 'together', 'disputed']);
    expect(having(result, 'comment').descaled).toContain('by Sam');
  });

  it('takes nothing from another version, and must be told which questionnaire a bare file is', () => {
    expect(setUp({ 'in.xlsx': caiq4(undefined, '4.1.0') }).importing('--into', 'ours').stdout).toContain(
      '0 proposed answers',
    );
    const { importing } = setUp({ 'in.xlsx': 'ID,Question,Answer\nK&K-01.1,Is it clean?,Yes\n' });
    expect(importing('--into', 'ours')).toMatchObject({ status: 2, stderr: expect.stringContaining('--framework') });
    expect(importing('--into', 'ours', '--framework', 'caiq', '--framework-version', '4.0.3').stdout).toContain(
      '2 proposed answers',
    );
  });

  it('has check refuse an equivalent that leads to no valid answer', () => {
    const { run } = setUp(ours([question('descaled', same('K&K-01.1', { yes: 'always' }))]));
    expect(run('check', 'ours')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('`always` is not one of the options'),
    });
  });
});
