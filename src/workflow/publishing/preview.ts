import { z } from 'zod';
import { contentsOf, contentsOutput } from '../banks/contents.js';
import { includersOutput, otherIncludersOf } from '../banks/list.js';
import { analyseDraft, checkDraft } from '../drafts/check.js';
import { BANK_AUTHORS, diagnosticsOutput, loadBankDraft, selectBankDrafts } from '../drafts/draft.js';
import { query } from '../kernel/action.js';
import { pageFrom, pageOf, paging } from '../kernel/paging.js';
import { awaitMoves, moveOutput } from '../replay/moves.js';
import { awaitReplay, PATIENCE } from '../replay/replay.js';
import { loadBankUpload, uploadInput } from './uploads.js';

const named = z.object({ id: z.string(), version: z.string(), title: z.string(), digest: z.string() });
const uploadOutput = z.object({ id: z.string(), bank: named, created_at: z.string() });

export const listBankUploads = query({
  name: 'bank_upload.list',
  summary: 'Lists the drafts that have no errors, newest first.',
  who: BANK_AUTHORS,
  input: paging,
  output: pageOf(uploadOutput),
  async run(reader, input) {
    const sound = [];
    for (const { id, created_at } of await selectBankDrafts(reader.db)
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .execute()) {
      const { bank } = await checkDraft(reader, await loadBankDraft(reader.db, id));
      if (bank) sound.push({ id, bank: named.parse(bank), created_at });
    }
    return pageFrom(sound, input);
  },
});

export const getBankUpload = query({
  name: 'bank_upload.get',
  summary: 'Gives an upload with its warnings and contents, and how far the scoring of past assessments has got.',
  who: BANK_AUTHORS,
  input: uploadInput,
  output: uploadOutput.extend({
    warnings: diagnosticsOutput,
    contents: contentsOutput,
    other_includers: includersOutput,
    replay: z.object({ done: z.int(), total: z.int(), finished: z.boolean() }),
  }),
  async run(reader, { upload_id }) {
    const { db } = reader;
    const { id, created_at, bank, files } = await loadBankUpload(reader, upload_id);
    const { replay, isFinished } = await awaitReplay(reader.workspace.store, id, bank, PATIENCE);
    return {
      id,
      created_at,
      bank: named.parse(bank),
      other_includers: await otherIncludersOf(db, bank),
      warnings: [...(await analyseDraft(reader, { files }))],
      contents: contentsOf(bank),
      replay: { ...replay.progress, finished: isFinished },
    };
  },
});

export const listMoves = query({
  name: 'bank_upload.moves',
  summary: 'Lists the assessments whose rating or verdict an upload would move, or which it would newly block.',
  who: BANK_AUTHORS,
  input: { ...uploadInput, ...paging },
  output: pageOf(moveOutput),
  run: (reader, { upload_id, ...wanted }) =>
    awaitMoves(reader, () => loadBankUpload(reader, upload_id), ['own', 'draft'], wanted),
});
