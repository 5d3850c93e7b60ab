import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import type { Diagnostic } from '../../base/diagnostic.js';
import { digestOf } from '../../input/digest.js';
import { questionsThatEarnNothing } from '../../scoring/earns-nothing.js';
import { analyseDraft, checkDraft } from '../drafts/check.js';
import { BANK_AUTHORS, diagnosticsOutput, draftInput, loadBankDraft } from '../drafts/draft.js';
import { query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { pageOf, paging } from '../kernel/paging.js';
import { loadBankUpload } from '../publishing/uploads.js';
import { awaitMoves, moveOutput } from '../replay/moves.js';
import { recipeOf } from '../replay/recipes.js';
import { awaitReplay, cancelReplay, PATIENCE, type Replay } from '../replay/replay.js';
import { onReplayThread } from '../replay/threads.js';
import { loadTiering } from '../sending/tiers.js';
import { CAUSES, figuresOf, figuresOutput } from './assessments.js';
import { newestOnly } from './newest-only.js';
import type { TierWorkload } from './tier-workloads.js';

const range = z.object({ least: z.int(), most: z.int() });
const workload = z.object({ questions: range, minutes: range }).nullable();

const effectsOutput = z.object({
  revision: z.int().describe('The revision of the draft that all of this is about.'),
  as_of: z.string().describe('Every change to an assessment before this moment is in the figures.'),
  has_errors: z.boolean().describe('A draft with errors cannot be tried.'),
  finished: z.boolean().describe('Until it is, some parts are null. Ask again.'),
  replay: z.object({ done: z.int(), total: z.int(), finished: z.boolean() }),
  figures: figuresOutput.nullable(),
  warnings: diagnosticsOutput.nullable().describe('Those of `vendorvet check`, such as a rule that can never fire.'),
  earn_nothing: z.array(z.object({ id: z.string(), code: z.string(), text: z.string(), why: z.string() })),
  tiers: z
    .array(
      z.object({
        tier: z.string().nullable().describe('Null for any purchase, where no tier sends this bank.'),
        published: workload,
        draft: workload,
        is_sample: z.boolean().describe('There were too many contexts to try them all.'),
      }),
    )
    .nullable(),
});

export type Effects = z.output<typeof effectsOutput>;

const searches = newestOnly<readonly Diagnostic[]>();
const workloads = newestOnly<TierWorkload[]>();

async function awaitWorkloads(
  { db, today }: ReadContext,
  draftId: string,
  bank: Bank,
  replay: Replay,
  patience: number,
) {
  const { tiers, facts } = await loadTiering(db);
  const ofTiers = tiers.flatMap(({ name, bank: id }) => {
    const comparison = replay.comparisons.get(id ?? '');
    return comparison ? { tier: name, ...comparison } : [];
  });
  const own = replay.comparisons.get(bank.id) ?? replay.comparisons.get(bank.base?.id ?? '');
  const rows = ofTiers.length > 0 ? ofTiers : [{ tier: null, published: own?.published, draft: recipeOf(bank) }];
  const key = digestOf([tiers, facts, rows.map(({ tier, published, draft }) => [tier, published?.key, draft.key])]);
  return workloads(draftId, key, () => onReplayThread('tierWorkloads', { tiers, facts }, rows, today), patience);
}

export const getDraftEffects = query({
  name: 'bank_draft.effects',
  summary: 'Says what a draft would do to the assessments on record, and what it asks of respondents.',
  who: BANK_AUTHORS,
  input: draftInput,
  output: effectsOutput,
  async run(reader, { draft_id }): Promise<Effects> {
    const { store } = reader.workspace;
    const draft = await loadBankDraft(reader.db, draft_id);
    const { bank } = await checkDraft(reader, draft);
    const heading = { revision: draft.revision, as_of: reader.now, has_errors: !bank };
    if (!bank) {
      cancelReplay(store, draft_id);
      const nothing = { figures: null, warnings: null, earn_nothing: [], tiers: null };
      return { ...heading, ...nothing, finished: true, replay: { done: 0, total: 0, finished: false } };
    }

    const begun = performance.now();
    const { replay, isFinished } = await awaitReplay(store, draft_id, bank, PATIENCE);
    const progress = { ...replay.progress, finished: isFinished };
    const figures = isFinished ? figuresOf(replay) : null;
    // The assessments come first, so the rest begins when they are done, and gets only the patience that is left.
    const patience = Math.max(0, begun + PATIENCE - performance.now());
    const [warnings, tiers] = isFinished
      ? await Promise.all([
          searches(draft_id, bank.digest, () => analyseDraft(reader, draft), patience),
          awaitWorkloads(reader, draft_id, bank, replay, patience),
        ])
      : [];
    return {
      ...heading,
      finished: warnings !== undefined && tiers !== undefined,
      replay: progress,
      figures,
      warnings: warnings ? [...warnings] : null,
      earn_nothing: questionsThatEarnNothing(bank).map(({ question: { id, code, text }, why }) => ({
        id,
        code,
        text,
        why,
      })),
      tiers: tiers ?? null,
    };
  },
});

export const listDraftMoves = query({
  name: 'bank_draft.moves',
  summary: 'Lists the assessments that a draft would change, with why. It waits until all have been tried.',
  who: BANK_AUTHORS,
  input: {
    ...draftInput,
    cause: z
      .enum(['draft', 'older_version'])
      .default('draft')
      .describe('With `older_version`, those that the published version already rates otherwise than their own.'),
    ...paging,
  },
  output: pageOf(moveOutput),
  run: (reader, { draft_id, cause, ...wanted }) =>
    awaitMoves(reader, () => loadBankUpload(reader, draft_id), CAUSES[cause], wanted),
});
