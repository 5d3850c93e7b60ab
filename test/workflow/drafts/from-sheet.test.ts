import { expect, it } from 'vitest';
import { latestBank } from '../../../src/workflow/banks/published.js';
import { bankSheetStep } from '../../../src/workflow/drafts/from-sheet.js';
import { getSheetScoring, startDraftFromSheet } from '../../../src/workflow/scoring/new-bank.js';
import { workbook } from '../../spreadsheet/build.js';
import { LONG } from '../../support/tiers.js';
import { onEachDatabase } from '../../support/workspace.js';
import { asUploads, editorOf, QUESTIONNAIRE, smallBank } from './editing.js';

const inJson = ({ name, content }) => ({ name, content: Buffer.from(content).toString('base64') });

onEachDatabase('a bank from a spreadsheet', (open) => {
  it('is uploaded and published through the API, with its weights and knock-outs', LONG, async () => {
    const w = await open({ mail: false });
    const admin = await w.user('admin');
    const upload = (files, more) => admin.api('POST', '/banks/uploads', { files: files.map(inJson), ...more });
    const { id } = (await upload([{ name: 'Supplier checks.xlsx', content: workbook({ Checks: QUESTIONNAIRE }) }]))
      .json;
    expect((await admin.api('POST', `/banks/uploads/${id}/publish`, {})).status).toBe(200);
    const { title, scorings, rules } = await latestBank(w.db, 'supplier-checks');
    expect([title, ...[...scorings.values()].map(({ weight }) => weight / 100)]).toEqual([
      'Supplier checks',
      ...QUESTIONNAIRE.slice(1).map((row) => row[5]),
    ]);
    expect(rules.map(({ kind, title: words, isProposed }) => [kind, words.split(' ')[0], isProposed])).toEqual([
      ['knockout', 'Q-4', undefined],
      ['knockout', 'Q-31', undefined],
    ]);

    const refusal = async (...request) => (await upload(...request)).json.message;
    expect(await refusal(asUploads(smallBank()), { mapping: {} })).toContain('A mapping goes with one questionnaire');
    expect(await refusal(asUploads({ 'list.pdf': '%PDF-1.7\n' }))).toMatch(/^list\.pdf: .*PDF/);
  });

  it('keeps as proposals what nobody changed or confirmed', LONG, async () => {
    const w = await open({ mail: false });
    const analyst = await w.user('analyst');
    const [file] = asUploads({
      'ours.csv': 'Question,Answer\nDo you encrypt backups?,\nDo you keep logs?,\nDo you test restores?,\n',
    });
    async function proposalsAfter(confirm) {
      const { file_id } = await analyst.do(bankSheetStep.start, { file });
      const [first, second] = (await analyst.do(getSheetScoring, { file_id })).items;
      const questions = { [first.id]: { weight: 3 }, [second.id]: { weight: second.weight, good: second.good } };
      const { id } = await analyst.do(startDraftFromSheet, { file_id, title: 'Ours', questions, confirm });
      await expect(analyst.do(getSheetScoring, { file_id })).rejects.toThrow('no longer waiting');
      return (await editorOf(analyst, id).read()).files['scoring.rules'].match(/^proposed /gm).length;
    }
    expect([await proposalsAfter(false), await proposalsAfter(true)]).toEqual([2, 1]);
  });
});
