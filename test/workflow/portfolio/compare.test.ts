import readWorkbook from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { compareFinalists } from '../../../src/workflow/portfolio/compare.js';
import { bankWith, build, filesFor } from '../../support/banks.js';
import { onEachDatabase } from '../../support/workspace.js';
import { QUESTIONS, RULES, seedSmall } from './small.js';

const rowsIn = ({ sections }) =>
  sections.flatMap(({ questions }) =>
    questions.map(({ id, cells }) => [id, ...cells.map((cell) => cell && (cell.answer ?? cell.state))]),
  );

onEachDatabase('finalists', (open) => {
  it('stand side by side in the order given, question by question', async () => {
    const w = await open();
    const alder = await seedSmall(w, 'Alder', {
      cached: 'no',
      reach: 'everyone',
      kept: 0,
      guards: ['canary', 'zeroing'],
    });
    const birch = await seedSmall(
      w,
      'Birch',
      { cached: 'yes', reach: 'everyone', kept: 0, guards: ['zeroing', 'canary'] },
      { context: { criticality: 'high' } },
    );
    const { api } = await w.user('procurement');
    const path = `/portfolio/compare?assessment_ids=${birch.id}&assessment_ids=${alder.id}`;
    const whole = (await api('GET', path)).json;
    expect(whole.finalists.map(({ vendor, result }) => [vendor.name, result.score])).toEqual([
      ['Birch', 50],
      ['Alder', 100],
    ]);
    expect(rowsIn(whole).map(([id]) => id)).toEqual(QUESTIONS.map(({ id }) => id));
    expect(rowsIn(whole)[2]).toEqual(['kept', '0 days', '0 days']);
    expect(whole).toMatchObject({
      same_bank: true,
      context: [{ id: 'criticality', cells: ['Label high', 'Label low'] }],
      rules: [{ id: 'shared', cells: [{ outcome: 'confirmed' }, { outcome: 'clear' }] }],
    });
    expect(rowsIn((await api('GET', `${path}&differences=true`)).json)).toEqual([
      ['cached', 'Yes', 'No'],
      ['reach', 'Label everyone', 'not_asked'],
    ]);
  });

  it('show a section that scores although none of them was asked it', async () => {
    const w = await open();
    const files = filesFor(QUESTIONS, RULES);
    const [main] = files['bank.yaml'].sections;
    const isReach = ({ id }) => id === 'reach';
    files['bank.yaml'].sections = [
      { ...main, questions: main.questions.filter((question) => !isReach(question)) },
      { id: 'sharing', title: 'Sharing', questions: main.questions.filter(isReach) },
    ];
    const { id } = await w.seed({ bank: build(files).bank, answers: { cached: 'no', kept: 40 }, context: {} });
    const user = await w.user('procurement');
    const { sections } = (await user.api('GET', `/portfolio/compare?assessment_ids=${id}`)).json;
    expect(sections.at(-1)).toEqual({ id: 'sharing', title: 'Sharing', scores: [100], questions: [] });
    expect((await user.request(`/portfolio/compare?assessment_ids=${id}`)).text).toMatch(/Sharing\s*100/);
    const { bytes } = await user.request(`/portfolio/compare/export?assessment_ids=${id}`);
    const sheets = await readWorkbook(Buffer.from(bytes));
    expect(sheets.find(({ sheet }) => sheet === 'Sections').data).toContainEqual(['Sharing', 100]);
  });

  it('line up across versions, and across a bank and one that includes it', async () => {
    const w = await open();
    const next = bankWith([{ id: 'added' }, ...QUESTIONS.slice(0, 3)], RULES, { version: '2' });
    const older = await seedSmall(w, 'Alder', { cached: 'no', kept: 5, tested: '2026-01-10' });
    const newer = await seedSmall(w, 'Birch', { added: 'yes', cached: 'no', kept: 5 }, { bank: next, context: {} });
    const versions = await w.system.do(compareFinalists, { assessment_ids: [older.id, newer.id], differences: true });
    expect(versions.same_bank).toBe(false);
    expect(rowsIn(versions)).toEqual([
      ['tested', '2026-01-10', null],
      ['guards', 'unanswered', null],
      ['hosts', 'unanswered', null],
      ['added', null, 'Yes'],
    ]);

    const alone = await w.seed({ example: 'shared-gpu-provider' });
    const whole = await w.seed({ bank: 'vendor-standard', example: 'critical-ai-service' });
    const { sections } = await w.system.do(compareFinalists, { assessment_ids: [alone.id, whole.id] });
    const caching = sections.filter(({ questions }) => questions.some(({ id }) => id === 'cache_scope'));
    expect(caching).toMatchObject([{ scores: [expect.any(Number), expect.any(Number)] }]);
  });

  it('must have results, and be few', async () => {
    const w = await open();
    const { id } = await seedSmall(w, 'Alder', {}, { stage: 'sent' });
    const compare = (...assessment_ids) => w.system.do(compareFinalists, { assessment_ids });
    await expect(compare(id)).rejects.toThrow('Alder has no result for Chat API yet.');
    await expect(compare('gone')).rejects.toThrow('There is no such assessment.');
    await expect(compare(...'abcdefg')).rejects.toThrow('Choose at most 6 assessments');
  });
});
