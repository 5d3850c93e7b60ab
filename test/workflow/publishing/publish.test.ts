import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { getAssessment } from '../../../src/workflow/assessments/summary.js';
import { listBanks } from '../../../src/workflow/banks/list.js';
import { getBankSource } from '../../../src/workflow/publishing/downloads.js';
import { getBankUpload, listMoves } from '../../../src/workflow/publishing/preview.js';
import { publishBank, uploadBank } from '../../../src/workflow/publishing/uploads.js';
import { onEachDatabase } from '../../support/workspace.js';

const bankFiles = (version, rules = '') =>
  Object.entries({
    'bank.yaml': `format: 1\nid: own\nversion: "${version}"\ntitle: Our own\nsections:\n  - id: all\n    title: All\n    questions:\n      - { id: mfa, type: yes_no, text: MFA? }\n      - { id: logs, type: yes_no, text: Logs? }\n`,
    'scoring.rules': `score mfa: yes = 10, no = 0\nscore logs: yes = 10, no = 0\n${rules}\nrating good from 50 passes\nrating poor from 0\n`,
  }).map(([name, text]) => ({ name, content: strToU8(text) }));
const KNOCKOUT = 'knockout no_logs "Keeps no logs"\n  when logs is no';

onEachDatabase('publishing a bank', (open) => {
  it('shows errors and whose rating would move, and changes no assessment', async () => {
    const w = await open();
    const admin = await w.user('admin');
    const analyst = await w.user('analyst');
    expect(await admin.do(uploadBank, { files: bankFiles('1', 'knockout k "K"\n  when lgos is no') })).toMatchObject({
      id: null,
      diagnostics: [{ file: 'scoring.rules', line: 4, message: expect.stringContaining('Did you mean `logs`?') }],
    });
    await admin.do(publishBank, { upload_id: (await admin.do(uploadBank, { files: bankFiles('1') })).id });
    await expect(admin.do(uploadBank, { files: bankFiles('1', KNOCKOUT) })).rejects.toThrow(
      'a published version never changes',
    );

    const seed = (logs) => w.seed({ bank: 'own', context: {}, answers: { mfa: 'yes', logs } });
    const [moved] = [await seed('no'), await seed('yes')];
    const { id: upload_id } = await analyst.do(uploadBank, { files: bankFiles('2', KNOCKOUT) });
    const rival = await analyst.do(uploadBank, { files: bankFiles('2') });
    expect((await analyst.do(getBankUpload, { upload_id })).replay).toEqual({ done: 2, total: 2, finished: true });
    expect((await analyst.do(listMoves, { upload_id })).items).toMatchObject([
      {
        assessment: { id: moved.id, result: { rating: 'good' } },
        new: { rating: 'poor' },
        reasons: [expect.stringContaining('The new knock-out “Keeps no logs”')],
      },
    ]);

    const before = await admin.do(getAssessment, { assessment_id: moved.id });
    await expect(analyst.do(publishBank, { upload_id })).rejects.toMatchObject({ kind: 'forbidden' });
    await admin.do(publishBank, { upload_id });
    await expect(admin.do(publishBank, { upload_id: rival.id })).rejects.toThrow('a published version never changes');
    expect(await admin.do(getAssessment, { assessment_id: moved.id })).toEqual(before);
    expect((await admin.do(getAssessment, { assessment_id: (await seed('no')).id })).result.rating).toBe('poor');
    expect((await admin.do(listBanks)).items.filter(({ id }) => id === 'own')).toMatchObject([
      { version: '2', latest: true, assessments: 1 },
      { version: '1', latest: false, assessments: 2 },
    ]);
  });

  it("takes a shipped bank's own files back as its next version, with the banks that it includes", async () => {
    const admin = await (await open()).user('admin');
    const { name, bytes } = await admin.do(getBankSource, { bank_id: 'vendor-standard', version: '2.0.0' });
    await expect(admin.do(uploadBank, { files: [{ name, content: bytes }] })).rejects.toThrow('with just this text');

    const files = unzipSync(bytes);
    const text = strFromU8(files['vendor-standard/bank.yaml']).replace(/^version: .*/m, 'version: "2.1.0"');
    files['vendor-standard/bank.yaml'] = strToU8(text.replaceAll('\n', '\r\n'));
    const zippedAgain = zipSync({ Downloads: files, '__MACOSX/._bank.yaml': new Uint8Array(9) });
    const { id } = await admin.do(uploadBank, { files: [{ name, content: zippedAgain }] });
    const { bank, contents } = await admin.do(getBankUpload, { upload_id: id });
    expect([bank.version, contents.sections.flatMap(({ questions }) => questions).length]).toEqual(['2.1.0', 197]);
  });

  it('says which banks go on including an earlier version, and offers each bank once in the portfolio', async () => {
    const w = await open();
    const admin = await w.user('admin');
    await w.seed();
    const { bytes } = await admin.do(getBankSource, { bank_id: 'ai-inference-isolation', version: '2.0.0' });
    const files = unzipSync(bytes);
    const path = 'ai-inference-isolation/bank.yaml';
    files[path] = strToU8(strFromU8(files[path]).replace(/^version: .*/m, 'version: "2.1.0"'));
    const { id: upload_id } = await admin.do(uploadBank, { files: [{ name: 'a.zip', content: zipSync(files) }] });
    expect((await admin.do(getBankUpload, { upload_id })).other_includers).toMatchObject([
      { id: 'vendor-standard', includes_version: '2.0.0' },
    ]);
    const warns = async (page) => (await admin.get(`/banks/${page}`)).text.includes('includes version 2.0.0');
    expect((await admin.get(`/banks/drafts/${upload_id}/publish`)).text).toContain(
      '“Standard vendor assessment” keeps the earlier version',
    );

    await admin.do(publishBank, { upload_id });
    const versions = ['2.0.0', '2.1.0'].map((version) => warns(`ai-inference-isolation/versions/${version}`));
    expect(await Promise.all(versions)).toEqual([false, true]);
    expect((await admin.get('/portfolio')).html.match(/<option value="ai-inference-isolation"/g)).toHaveLength(1);
  });
});
