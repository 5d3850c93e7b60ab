import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { toStoredBank } from '../../../src/bank/stored-bank.js';
import { migrateTo } from '../../../src/store/migrate.js';
import { openStore } from '../../../src/store/open-store.js';
import { describeDraft } from '../../../src/workflow/drafts/details.js';
import { discardBankDraft } from '../../../src/workflow/drafts/discard.js';
import { draftEdit } from '../../../src/workflow/drafts/edit.js';
import { writeDraftFile } from '../../../src/workflow/drafts/files.js';
import { getBankDraft, listBankDrafts, listDraftEdits } from '../../../src/workflow/drafts/list.js';
import { addDraftQuestion } from '../../../src/workflow/drafts/questions/add.js';
import { removeDraftPart } from '../../../src/workflow/drafts/questions/change.js';
import { addDraftRule } from '../../../src/workflow/drafts/rules/rules.js';
import { startBankDraft, uploadBankDraft } from '../../../src/workflow/drafts/start.js';
import { undoDraftEdit } from '../../../src/workflow/drafts/undo.js';
import { erasePerson } from '../../../src/workflow/privacy/erase-person.js';
import { previewErasure } from '../../../src/workflow/privacy/remains.js';
import { getDraftSource } from '../../../src/workflow/publishing/downloads.js';
import { getBankUpload } from '../../../src/workflow/publishing/preview.js';
import { previewPublishing } from '../../../src/workflow/publishing/preview-publishing.js';
import { publishBank, uploadBank } from '../../../src/workflow/publishing/uploads.js';
import { sound } from '../../support/banks.js';
import { LONG } from '../../support/tiers.js';
import { newPlace, onEachDatabase } from '../../support/workspace.js';
import { tablesWith } from '../privacy/scan.js';
import { asUploads, editorOf, nextVersionOf, RATINGS, smallBank, uploaded } from './editing.js';

const RULES = 'scoring.rules';

/** An edit of one thing on a line, as the forms make them. */
const setNumber = draftEdit({
  name: 'test.set',
  summary: 'Sets the number after some words.',
  input: { after: z.string(), to: z.int() },
  edit: (files, { after, to }) => ({
    files: { ...files, [RULES]: files[RULES].replace(new RegExp(`(?<=${after} )\\d+`), to) },
    summary: `Set ${after}`,
  }),
});

onEachDatabase('a draft of a bank', (open, database) => {
  async function twoEditors() {
    const w = await open({ mail: false });
    const analyst = await w.user('analyst');
    const admin = await w.user('admin');
    const ann = await uploaded(analyst, smallBank());
    const rules = async () => (await ann.read()).files[RULES];
    return { w, analyst, admin, ann, bob: editorOf(admin, ann.draft_id), rules };
  }

  it('joins edits to different things, and shows both sides of an edit to the same thing', async () => {
    const { analyst, ann, bob, rules } = await twoEditors();
    const seen = await ann.read();
    await Promise.all([
      ann.do(setNumber, { revision: 0, after: 'weight', to: 3 }),
      bob.do(setNumber, { revision: 0, after: 'yes =', to: 9 }),
      bob.replace(RULES, 'never = 0', 'never = 1', seen),
    ]);
    expect(await rules()).toContain('score mfa weight 3: yes = 9, no = 0\nscore logs: year = 10, never = 1\n');

    const refusal = await bob.do(setNumber, { revision: 0, after: 'weight', to: 4 }).catch((error) => error);
    expect(refusal.kind).toBe('conflict');
    expect(refusal.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining(analyst.name),
      'Saved: score mfa weight 3: yes = 9, no = 0',
      'Yours: score mfa weight 4: yes = 10, no = 0',
    ]);
    await expect(bob.replace(RULES, 'no = 0', 'no = 2', seen)).rejects.toThrow('changed the same thing');
    expect((await ann.read()).revision).toBe(3);
    await bob.replace(RULES, 'no = 0', 'no = 2', seen, { keep_mine: true });
    expect(await rules()).toContain('score mfa weight 2: yes = 10, no = 2\nscore logs: year = 10, never = 1\n');
  });

  it('keeps the questions that two people add at once, each with a code of its own, and adds none twice', async () => {
    const { ann, bob } = await twoEditors();
    const add = (editor, text, after_id) =>
      editor.do(addDraftQuestion, { revision: 0, section_id: 'all', after_id, text, type: 'yes_no' });
    await add(ann, 'Trained?', 'mfa');
    expect(await add(ann, 'Trained?', 'mfa')).toEqual({ revision: 1, made: 'trained' });
    await add(bob, 'Screened?', 'mfa');
    await add(bob, 'Trained?', 'logs');
    expect((await ann.read()).files['bank.yaml'].match(/(?<=- id: |code: ).*/g).join(' ')).toBe(
      'all mfa screened O-02 trained O-01 logs trained_2 O-03',
    );
  });

  it('refuses the later of two edits that would together leave an error', async () => {
    const { ann, bob } = await twoEditors();
    await ann.do(addDraftRule, { revision: 0, kind: 'knockout', title: 'No MFA', when: 'mfa is no' });
    const removal = bob.do(removeDraftPart, { revision: 0, question_id: 'mfa', confirm: true });
    await expect(removal).rejects.toThrow('changed the same thing');
    expect(await ann.do(getBankDraft)).toMatchObject({ revision: 1, errors: 0 });
  });

  it('audits an upload with its id and digest', async () => {
    const { w, analyst, ann } = await twoEditors();
    const upload = ann.draft_id;
    await ann.do(discardBankDraft);
    const { digest } = await (await uploaded(await w.user('admin'), smallBank())).publish();
    const entries = await w.db
      .selectFrom('audit')
      .selectAll()
      .where('event', 'like', 'bank.%')
      .where('person_id', '=', analyst.id)
      .orderBy('number')
      .execute();
    expect(entries.map(({ event, detail }) => [event, JSON.parse(detail)])).toEqual([
      ['bank.uploaded', { upload, digest }],
      ['bank.discarded', { upload }],
    ]);
  });

  it("undoes one's own edits only, keeps errors, and audits an hour of saves once", async () => {
    const { w, analyst, admin, ann, bob, rules } = await twoEditors();
    await ann.replace(RULES, 'weight 2', 'weight 5');
    await bob.replace(RULES, 'from 50', 'from 60');
    await ann.replace(RULES, 'yes = 10', 'yse = 10');
    expect(await ann.do(getBankDraft)).toMatchObject({
      revision: 3,
      diagnostics: expect.arrayContaining([
        expect.objectContaining({
          line: 1,
          about: { kind: 'scoring', id: 'mfa', name: 'The scoring of “Do you require MFA?”' },
        }),
      ]),
    });
    expect((await bob.do(getBankDraft)).others).toEqual([analyst.name]);
    await expect(bob.publish()).rejects.toThrow('has errors');

    await ann.do(undoDraftEdit);
    await ann.do(undoDraftEdit);
    expect(await rules()).toBe(smallBank()[RULES].replace('from 50', 'from 60'));
    await expect(ann.do(undoDraftEdit)).rejects.toThrow('no change to undo');
    expect(await ann.replace(RULES, 'mfa', 'mfa')).toEqual({ revision: 5 });

    const audited = async () =>
      (
        await w.db
          .selectFrom('audit')
          .select('person_id')
          .where('event', '=', 'bank.draft_edited')
          .orderBy('number')
          .execute()
      ).map(({ person_id }) => person_id);
    expect(await audited()).toEqual([analyst.id, admin.id]);
    w.setTime('2026-12-21T10:30:00.000Z');
    await ann.replace('bank.yaml', '# Ours.', '# Ask Someone Else.');
    expect(await audited()).toEqual([analyst.id, admin.id, analyst.id]);
    expect((await bob.do(getBankDraft)).others).toEqual([]);

    await ann.replace('bank.yaml', 'Someone Else', analyst.name);
    expect((await admin.do(previewErasure, { person_id: analyst.id })).mentions).toEqual([
      { place: 'a draft of a bank', assessment: null },
    ]);
    await admin.do(erasePerson, { person_id: analyst.id, confirm: analyst.name });
    const authors = (await bob.do(listDraftEdits)).items.map(({ saved_by }) => saved_by);
    expect(new Set(authors)).toEqual(new Set(['Erased person', admin.name]));
    await bob.do(discardBankDraft);
    expect(await tablesWith(w, analyst.name)).toEqual([]);
  });

  it('gives back the bytes that were uploaded, and so does the draft of its next version', async () => {
    const admin = await (await open({ mail: false })).user('admin');
    const { 'bank.yaml': yaml, [RULES]: rules } = smallBank();
    const folder = {
      'context.yaml': strToU8('- { id: big, type: yes_no, text: Big? }\r'),
      'own/bank.yaml': strToU8(`\uFEFF${yaml}context: ../context.yaml`.replaceAll('\n', '\r\n')),
      'own/scoring.rules': new Uint8Array(Buffer.from(`\uFEFF# Größe\n${rules}`, 'utf16le')),
      'own/tests.yaml': strToU8(
        'as_of: 2027-01-15\ntests:\n  - { name: Best, example: best, expect: { score: 100 } }\n',
      ),
      'own/examples/best/response.yaml': strToU8(
        '{ bank: own, version: "1.0.0", vendor: A, answers: { mfa: "yes", logs: year } }',
      ),
      'own/examples/best/evidence/scan.pdf': Uint8Array.from({ length: 256 }, (_, byte) => byte),
      'own/notes/empty.md': new Uint8Array(),
    };
    const content = zipSync({ ...folder, 'own/.git/HEAD': strToU8('x'), 'own/film.bin': new Uint8Array(6_000_000) });
    const { id, left_out } = await admin.do(uploadBankDraft, { files: [{ name: 'own.zip', content }] });
    expect(left_out).toEqual(['own/film.bin']);
    const first = editorOf(admin, id);
    const downloaded = async (editor) => unzipSync((await editor.do(getDraftSource)).bytes);
    expect(
      await first.do(describeDraft, { revision: 0, title: 'Our own', description: null, respondent: 'vendor' }),
    ).toEqual({ revision: 0 });
    expect(await downloaded(first)).toEqual(folder);
    await first.publish();

    const next = await nextVersionOf(admin, 'own');
    expect(await downloaded(next)).toEqual(folder);
    await next.replace(RULES, 'year = 10', 'year = 7');
    expect(strFromU8((await downloaded(next))['own/scoring.rules'])).toContain('# Größe\nscore mfa');
    expect((await next.do(previewPublishing)).plan.cautions).toEqual([
      { text: '“Our own” fails 1 of its own 1 test.', details: ['Best: the score is 90, not 100.'] },
    ]);

    const again = editorOf(admin, (await admin.do(uploadBankDraft, { files: [{ name: 'own.zip', content }] })).id);
    await again.do(writeDraftFile, { revision: 0, path: RULES, text: null });
    expect(Object.keys(await downloaded(again))).not.toContain('own/scoring.rules');
  });

  it('copies a bank whose included bank has moved on, and gives no form while the copy has errors', async () => {
    const { admin, bob } = await twoEditors();
    await bob.publish();
    const sections = 'sections: [{ id: inner, include: own, version: "1.0.0" }]';
    const outer = {
      'bank.yaml': `format: 1\nid: outer\nversion: "1"\ntitle: Outer\n${sections}\n`,
      [RULES]: `section inner weight 1\n${RATINGS}`,
    };
    await (await uploaded(admin, outer)).publish();
    // An upload is published alone, so `outer` keeps the first version.
    const files = { ...smallBank(), 'bank.yaml': smallBank()['bank.yaml'].replace('1.0.0', '2.0.0') };
    await admin.do(publishBank, { upload_id: (await admin.do(uploadBank, { files: asUploads(files) })).id });

    const { id } = await admin.do(startBankDraft, { from: 'copy', bank_id: 'outer', title: 'Copied' });
    const copy = editorOf(admin, id);
    expect((await copy.read()).files['bank.yaml']).toContain('version: "2.0.0"');
    const statusOfForm = async () => (await admin.get(`/banks/drafts/${id}/tests/form?page=0`)).status;
    expect(await statusOfForm()).toBe(200);
    await copy.replace(RULES, 'rating good', 'ratings good');
    expect(await statusOfForm()).toBe(422);
  });

  it('starts from nothing or as a copy with its tests, and never under the id of a shipped bank', LONG, async () => {
    const analyst = await (await open({ mail: false })).user('analyst');
    const start = async (input) =>
      (await editorOf(analyst, (await analyst.do(startBankDraft, input)).id).do(previewPublishing)).plan;
    expect(await start({ from: 'nothing', title: '2027: "Größe" #1' })).toMatchObject({
      bank: { id: 'bank-2027-gro-e-1', title: '2027: "Größe" #1' },
      cautions: [],
    });
    const copy = await start({ from: 'copy', bank_id: 'vendor-standard', title: 'Vendor standard' });
    expect(copy).toMatchObject({
      bank: { id: 'vendor-standard-2', version: '1.0.0' },
      tests: { failed: 0 },
      move_tiers: false,
      cautions: [],
    });
    expect([copy.tests.passed > 20, copy.tiers_to_move.length]).toEqual([true, 3]);
    await expect(nextVersionOf(analyst, 'vendor-standard')).rejects.toThrow('comes with vendorvet');
    await expect(start({ from: 'copy', title: 'A' })).rejects.toThrow('Choose a bank.');
  });

  it('is what an upload of an earlier release becomes, with the bank that came beside it', LONG, async () => {
    const inner = Object.entries(smallBank('inner')).map(([path, text]) => [`../inner/${path}`, text]);
    const bank = sound({
      'bank.yaml':
        'format: 1\nid: outer\nversion: "3"\ntitle: Around it\nsections:\n  - { id: in, include: inner, version: "1.0.0" }\n',
      [RULES]: `section in weight 1\n${RATINGS}`,
      ...Object.fromEntries(inner),
    });
    const place = await newPlace(database);
    const store = await openStore(place, { asItIs: true });
    await store.write(async (db) => {
      await migrateTo(db, database, 8);
      const row = { id: 'u', bank_id: 'outer', warnings: '[]', replayed: 0, created_at: '2026-12-01T00:00:00.000Z' };
      await db
        .insertInto('bank_uploads')
        .values({ ...row, source: JSON.stringify(toStoredBank(bank)) })
        .execute();
    });
    await store.close();
    const admin = await (await open({ place, mail: false })).user('admin');
    expect((await admin.do(listBankDrafts)).items).toMatchObject([{ id: 'u', title: 'Around it', revision: 0 }]);
    expect((await admin.do(getBankUpload, { upload_id: 'u' })).bank.digest).toBe(bank.digest);
    expect((await editorOf(admin, 'u').publish()).digest).toBe(bank.digest);
  });
});
