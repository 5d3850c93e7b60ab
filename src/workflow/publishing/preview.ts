import { z } from 'zod';
import { fromJson } from '../../store/values.js';
import { selectAssessments } from '../assessments/assessment.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import { contentsOf, contentsOutput } from '../banks/contents.js';
import { includersOutput, otherIncludersOf } from '../banks/list.js';
import { analyseDraft, checkDraft } from '../drafts/check.js';
import { BANK_AUTHORS, diagnosticsOutput, loadBankDraft, selectBankDrafts } from '../drafts/draft.js';
import { query } from '../kernel/action.js';
import { pageFrom, pageOf, paginate, paging } from '../kernel/paging.js';
import { scoredWith } from './replay-upload.js';
import { loadBankUpload, loadReplayState, uploadInput } from './uploads.js';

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
    const row = await loadReplayState(db, upload_id);
    const finished = row.resume_after === null;
    const total = finished ? row.replayed : (await paginate(scoredWith(db, bank.id), { page: 1, per_page: 1 })).total;
    return {
      id,
      created_at,
      bank: named.parse(bank),
      other_includers: await otherIncludersOf(db, bank),
      warnings: [...(await analyseDraft(reader, { files }))],
      contents: contentsOf(bank),
      replay: { done: row.replayed, total, finished },
    };
  },
});

const figures = assessmentSummary.shape.result
  .unwrap()
  .pick({ headline: true, score: true, rating: true, verdict: true });

export const listMoves = query({
  name: 'bank_upload.moves',
  summary: 'Lists the assessments whose rating or verdict an upload would move, or which it would newly block.',
  who: BANK_AUTHORS,
  input: { ...uploadInput, ...paging },
  output: pageOf(
    z.object({
      assessment: assessmentSummary,
      new: figures.nullable().describe('Null if neither the rating nor the verdict moves.'),
      reasons: z.array(z.string()),
    }),
  ),
  async run({ db, today }, { upload_id, ...input }) {
    await loadBankDraft(db, upload_id);
    const moves = selectAssessments(db)
      .innerJoin('bank_moves', 'bank_moves.assessment_id', 'assessments.id')
      .select('move')
      .where('upload_id', '=', upload_id)
      .orderBy('vendors.name_key')
      .orderBy('assessments.id');
    const page = await paginate(moves, input);
    const items = page.items.map((row) => {
      const move = fromJson(row.move);
      return { assessment: summariseAssessment(row, today), new: move.new, reasons: [...move.reasons] };
    });
    return { ...page, items };
  },
});
