import { z } from 'zod';
import { fromJson } from '../../store/values.js';
import { selectAssessments } from '../assessments/assessment.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import { contentsOf, contentsOutput } from '../banks/contents.js';
import { includersOutput, otherIncludersOf } from '../banks/list.js';
import { fromStoredBank } from '../banks/published.js';
import { query } from '../kernel/action.js';
import { pageOf, paginate, paging } from '../kernel/paging.js';
import { scoredWith } from './replay-upload.js';
import { BANK_AUTHORS, diagnosticsOutput, loadBankUpload, uploadInput } from './uploads.js';

const named = z.object({ id: z.string(), version: z.string(), title: z.string(), digest: z.string() });
const uploadOutput = z.object({ id: z.string(), bank: named, created_at: z.string() });

function uploadSummary({ id, source, created_at }: Awaited<ReturnType<typeof loadBankUpload>>) {
  return { id, bank: named.parse(fromStoredBank(fromJson(source))), created_at };
}

export const listBankUploads = query({
  name: 'bank_upload.list',
  summary: 'Lists the uploaded banks that wait to be published, newest first.',
  who: BANK_AUTHORS,
  input: paging,
  output: pageOf(uploadOutput),
  async run({ db }, input) {
    const page = await paginate(
      db.selectFrom('bank_uploads').selectAll().orderBy('created_at', 'desc').orderBy('id'),
      input,
    );
    return { ...page, items: page.items.map(uploadSummary) };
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
  async run({ db }, { upload_id }) {
    const row = await loadBankUpload(db, upload_id);
    const finished = row.resume_after === null;
    const total = finished
      ? row.replayed
      : (await paginate(scoredWith(db, row.bank_id), { page: 1, per_page: 1 })).total;
    const summary = uploadSummary(row);
    return {
      ...summary,
      other_includers: await otherIncludersOf(db, summary.bank),
      warnings: [...fromJson(row.warnings)],
      contents: contentsOf(fromStoredBank(fromJson(row.source))),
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
    await loadBankUpload(db, upload_id);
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
