import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { startBankDraft } from '../../../src/workflow/drafts/start.js';
import {
  acceptDraftTest,
  addDraftTest,
  listDraftTests,
  removeDraftTest,
  startDraftTrial,
  tryDraft,
} from '../../../src/workflow/drafts/tests/tests.js';
import { getDraftSource } from '../../../src/workflow/publishing/downloads.js';
import { folderWith, vendorvet } from '../../support/files.js';
import { LONG } from '../../support/tiers.js';
import { onEachDatabase } from '../../support/workspace.js';
import { editorOf, smallBank, uploaded } from './editing.js';

async function testDownloaded(draft) {
  const files = unzipSync((await draft.do(getDraftSource)).bytes);
  const main = Object.keys(files).find((path) => path.endsWith('/bank.yaml'));
  return JSON.parse((await vendorvet(['test', join(folderWith(files), main), '--json'])).stdout).banks[0];
}

const editing = (draft) => async (operation, input) =>
  draft.do(operation, { revision: (await draft.read()).revision, ...input });

onEachDatabase("a draft's tests", (open) => {
  it('names the rule and the question of a failure in their own words', async () => {
    const files = smallBank();
    files['scoring.rules'] += 'knockout mfa_off "No second factor" when mfa is no\n';
    files['tests.yaml'] =
      'as_of: "2027-01-01"\ntests: [{ name: T, answers: { mfa: yes }, expect: { rules: { mfa_off: confirmed }, points: { mfa: 0 } } }]';
    const draft = await uploaded(await (await open({ mail: false })).user('analyst'), files);
    expect((await draft.do(listDraftTests)).tests[0].problems.map(({ message }) => message)).toEqual([
      'T: “No second factor” is clear, not confirmed.',
      'T: the number of points of “Do you require MFA?” is 10, not 0.',
    ]);
  });

  it('keeps an imaginary vendor, fails when its result moves, and accepts or removes it', async () => {
    const draft = await uploaded(await (await open({ mail: false })).user('analyst'), smallBank());
    const edit = editing(draft);
    const listed = async () => (await draft.do(listDraftTests)).tests;
    const trial = { answers: { mfa: 'no', logs: 'year' } };
    expect(await draft.do(tryDraft, { trial })).toMatchObject({ score: 33.3, rating: 'poor', verdict: 'fail' });
    await expect(draft.do(tryDraft, { trial: { answers: { mfaa: 'no' } } })).rejects.toThrow('no question `mfaa`');
    await expect(draft.do(tryDraft, { trial: { example: 'none' } })).rejects.toThrow('no example `none`');

    await edit(addDraftTest, { name: 'No: MFA #1', trial });
    await edit(addDraftTest, { name: 'Nonsense', trial: { answers: { mfa: 'yes', logs: 'forever' } } });
    await expect(edit(addDraftTest, { name: 'Nonsense', trial })).rejects.toThrow('Choose another name');
    expect(await testDownloaded(draft)).toMatchObject({ passed: 2, failed: 0 });

    await draft.replace('tests.yaml', 'score: 33.3', 'score: 33.3 # A third.');
    await draft.replace('scoring.rules', 'weight 2', 'weight 3');
    const [moved] = await listed();
    expect(moved).toMatchObject({ passes: false, can_accept: true });
    expect(moved.problems.map(({ message }) => message)).toEqual(['No: MFA #1: the score is 25, not 33.3.']);
    const before = (await draft.read()).files['tests.yaml'];
    await edit(acceptDraftTest, { name: 'No: MFA #1' });
    expect((await draft.read()).files['tests.yaml']).toBe(before.replace('33.3', '25'));
    await edit(removeDraftTest, { name: 'Nonsense' });
    expect(await testDownloaded(draft)).toMatchObject({ passed: 1, failed: 0 });

    await draft.replace('tests.yaml', 'logs: year', 'logs: decade');
    expect(await listed()).toMatchObject([{ passes: false, can_accept: false }]);
    await expect(edit(acceptDraftTest, { name: 'No: MFA #1' })).rejects.toThrow('do not fit the bank');
    await draft.replace('scoring.rules', 'yes', 'yse');
    expect(await listed()).toMatchObject([{ passes: null }]);
  });

  it("starts from a shipped bank's test, with its example and decisions", LONG, async () => {
    const analyst = await (await open({ mail: false })).user('analyst');
    const copy = await analyst.do(startBankDraft, { from: 'copy', bank_id: 'vendor-standard', title: 'Ours' });
    const draft = editorOf(analyst, copy.id);
    const { tests } = await draft.do(listDraftTests);
    expect(tests.filter(({ passes }) => !passes)).toEqual([]);
    const { trial, under } = await draft.do(startDraftTrial, { from_test: tests[1].name });
    expect(Object.keys(under.answers)).toContain('cache_scope');
    expect(await draft.do(tryDraft, { trial })).toMatchObject({ rating: 'strong', blockers: [] });

    const before = (await draft.read()).files['tests.yaml'];
    await editing(draft)(addDraftTest, { name: 'Silent', trial: { ...trial, answers: { cache_scope: null } } });
    expect((await draft.read()).files['tests.yaml'].startsWith(before)).toBe(true);
    expect(await testDownloaded(draft)).toMatchObject({ passed: tests.length + 1, failed: 0 });
  });
});
