import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { digestOf } from '../../input/digest.js';
import { toJson } from '../../store/values.js';
import { bankOutput, bankSummary } from '../banks/list.js';
import { tierSettings } from '../banks/offered.js';
import { titleForStaff } from '../banks/policies.js';
import { storeBank } from '../banks/published.js';
import { type BankDraft, type DraftFolder, draftInput, loadBankDraft } from '../drafts/draft.js';
import { action } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { line } from '../kernel/fields.js';
import { conflict, invalid } from '../kernel/refusal.js';
import { loadPlanKey, type Plan, planPublishing } from './plan.js';

import { describePlan, findObstacle, planTiers } from './preview-publishing.js';

/** Publishes a bank, and keeps its whole folder for the next draft. */
export async function storeVersion(change: Change, bank: Bank, { files, binaries }: DraftFolder): Promise<void> {
  await storeBank(change, bank);
  await change.db
    .insertInto('bank_folders')
    .values({ digest: bank.digest, files: toJson(files), binaries: toJson(binaries) })
    .execute();
}

/** Ends a draft that has been published. The audit log then keeps who had a hand in it. */
export async function closePublishedDraft(change: Change, draft: BankDraft, bank: Bank): Promise<void> {
  const { db } = change;
  const edits = await db
    .selectFrom('bank_draft_edits')
    .select('person_id')
    .distinct()
    .where('draft_id', '=', draft.id)
    .execute();
  const editors = [...new Set([draft.created_by, ...edits.map(({ person_id }) => person_id)])].filter(
    (id) => id !== null,
  );
  await db.deleteFrom('bank_drafts').where('id', '=', draft.id).execute();
  await change.record('bank.draft_published', {}, { draft: draft.id, digest: bank.digest, editors });
}

const UNSEEN = 'The draft, a bank or the tiers changed after you looked. Nothing was published: look at it again.';

export const publishDraft = action({
  name: 'bank_draft.publish',
  summary:
    'Publishes a draft, with new versions of your banks that include it. Existing assessments keep their version.',
  who: ['admin'],
  input: {
    ...draftInput,
    revision: z.int({ error: 'Give the revision of the draft that you saw.' }),
    seen: z.string().optional().describe('From the preview.'),
    version: line('a version', 100).optional().describe('By default, the one that the preview proposes.'),
    replaces: z.boolean().optional().describe('Earlier answers mean the same. Needed if the preview leaves it open.'),
    move_tiers: z.boolean().optional().describe('Tiers that propose the bank which it stands in for then propose it.'),
  },
  output: bankOutput.extend({ includers: z.array(bankOutput), moved_tiers: z.array(z.string()) }),
  async prepare(reader, { draft_id, revision, seen, version, replaces, move_tiers }) {
    const { db } = reader;
    const draft = await loadBankDraft(db, draft_id);
    const key = await loadPlanKey(db, draft);
    if (revision !== draft.revision || (seen ?? key) !== key) conflict(UNSEEN);
    const obstacle = await findObstacle(reader, draft);
    if (obstacle) conflict(obstacle);

    const proposal = await planPublishing(reader, draft, key);
    const proposed = await describePlan(db, draft, proposal);
    if (version && proposal.published.taken.includes(version)) {
      invalid(
        'version',
        `Version ${version} is published already, and a published version never changes. Choose another.`,
      );
    }
    if ((replaces ?? proposed.replaces) === null)
      invalid('replaces', 'Say whether earlier answers still mean the same.');
    if (replaces && !proposed.may_replace)
      invalid('replaces', `Earlier answers do not mean the same. ${proposed.doubts[0]}.`);
    const isAsProposed =
      (version ?? proposed.bank.version) === proposed.bank.version &&
      (replaces ?? proposed.replaces) === proposed.replaces;
    const plan = isAsProposed ? proposal : await planPublishing(reader, draft, key, { version, replaces });
    return { draft, key, plan, movesTiers: move_tiers ?? proposed.move_tiers };
  },
  async run(change, { draft_id }, { draft, key, plan, movesTiers }) {
    const { db, now } = change;
    if ((await loadPlanKey(db, await loadBankDraft(db, draft_id))) !== key) conflict(UNSEEN);
    const { tiers, moved } = await planTiers(db, draft, plan);
    for (const { bank, folder } of [plan.own, ...plan.includers]) await storeVersion(change, bank, folder);
    await closePublishedDraft(change, draft, plan.own.bank);
    const moved_tiers = movesTiers
      ? tiers.flatMap(({ name, bank }, index) => (moved[index]?.bank === bank ? [] : name))
      : [];
    if (moved_tiers.length > 0) {
      await tierSettings.write(db, { tiers: moved });
      await change.record('tiers.changed', {}, { digest: digestOf(moved) });
    }
    const summary = ({ bank }: Plan['own']) => bankSummary({ ...bank, published_at: now });
    return {
      ...summary(plan.own),
      includers: plan.includers.map((each) => ({ ...summary(each), title: titleForStaff(each.bank) })),
      moved_tiers,
    };
  },
});
