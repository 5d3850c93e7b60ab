import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { listOf } from '../../base/words.js';
import type { Db } from '../../store/store.js';
import { type Tier, tierSettings } from '../banks/offered.js';
import { titleForStaff } from '../banks/policies.js';
import { publishedBank } from '../banks/published.js';
import { checkDraft } from '../drafts/check.js';
import { BANK_AUTHORS, type BankDraft, draftInput, loadBankDraft } from '../drafts/draft.js';
import { loadPublishedFolder } from '../drafts/folder.js';
import { findOvertaker } from '../drafts/overtaken.js';
import { query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { cautionsOf } from './cautions.js';
import { clashesOutput, describeClashes } from './clashes.js';
import { loadPlanKey, type Plan, planPublishing, tiersWith } from './plan.js';

/** Why a draft cannot be published as it is, if it cannot. */
export async function findObstacle(reader: ReadContext, draft: BankDraft): Promise<string | undefined> {
  const { db } = reader;
  const overtaker = await findOvertaker(db, draft);
  if (overtaker) {
    return `Version ${overtaker.version} was published after this draft began, and this would undo it. Take its changes into the draft first.`;
  }
  const { bank } = await checkDraft(reader, draft);
  if (!bank) return 'This draft has errors. Mend them first.';
  if (
    bank.digest === draft.base_digest &&
    isDeepStrictEqual(draft.files, (await loadPublishedFolder(db, bank)).files)
  ) {
    return `Nothing differs from version ${bank.version}, which is published already.`;
  }
  const using = (await tierSettings.read(db)).tiers
    .filter((tier) => tier.bank === bank.id)
    .map(({ name }) => `“${name}”`);
  if (bank.respondent === 'vendor' || using.length === 0) return undefined;
  return `A colleague would answer this bank, and a tier needs one for vendors. Give ${listOf(using, 'and')} another bank first.`;
}

/** The tiers before and after. They move to a new policy by themselves, and to a copy or a later version only if asked. */
export async function planTiers(db: Db, draft: BankDraft, { own, published, includers }: Plan) {
  const { tiers } = await tierSettings.read(db);
  const copied = !published.latest && draft.base_digest ? (await publishedBank(db, draft.base_digest)).id : undefined;
  const moved = tiersWith(
    tiers,
    [own, ...includers].map(({ bank }) => bank),
    copied,
  );
  return { tiers, moved, isProposed: own.bank.base !== undefined && !published.latest };
}

const namedVersion = z.object({ id: z.string(), title: z.string(), version: z.string() });

const planOutput = z.object({
  bank: namedVersion.describe('With the version that is proposed.'),
  latest: z.string().nullable().describe('The version that it follows.'),
  replaces: z.boolean().nullable().describe('Whether earlier answers mean the same. Null if a person must judge that.'),
  may_replace: z.boolean(),
  doubts: z.array(z.string()).describe('The changes after which earlier answers mean something else, or may.'),
  tests: z.object({ passed: z.int(), failed: z.int() }),
  includers: z.array(namedVersion).describe('The new versions of the banks that include it.'),
  tiers_using: z.array(z.string()).describe('The tiers that propose it or one of the includers.'),
  tiers_to_move: z.array(z.object({ name: z.string(), from: z.string(), to: z.string() })),
  move_tiers: z.boolean().describe('Whether they move unless you say otherwise.'),
  cautions: z.array(z.object({ text: z.string(), details: z.array(z.string()) })),
});

/** An author who wrote `replaces` themselves has vouched for it. */
const mayReplace = ({ own, published }: Plan): boolean =>
  own.changes.every(({ meaning }) => meaning !== 'changed') ||
  (own.isAuthorsOwn && own.bank.replaces.includes(published.latest?.version ?? ''));

export async function describePlan(db: Db, draft: BankDraft, plan: Plan): Promise<z.output<typeof planOutput>> {
  const { own, published, includers } = plan;
  const { tiers, moved, isProposed } = await planTiers(db, draft, plan);
  const banks = [own, ...includers].map(({ bank }) => bank);
  const titles = new Map(
    (await db.selectFrom('banks').select(['id', 'title']).where('derived', '=', 0).orderBy('number').execute())
      .concat(banks.map((bank) => ({ id: bank.id, title: titleForStaff(bank) })))
      .map(({ id, title }) => [id, title]),
  );
  const titleOf = (tier?: Tier) => titles.get(tier?.bank ?? '') ?? '';
  const doubts = own.changes.flatMap(({ meaning, text }) => (meaning ? text : []));
  const isOpen = doubts.length > 0 && !own.isAuthorsOwn && mayReplace(plan);
  return {
    bank: namedVersion.parse(own.bank),
    latest: published.latest?.version ?? null,
    replaces: isOpen ? null : own.bank.replaces.includes(published.latest?.version ?? ''),
    may_replace: mayReplace(plan),
    doubts,
    tests: { passed: own.tests.passed, failed: own.tests.failed },
    includers: includers.map(({ bank }) => namedVersion.parse({ ...bank, title: titleForStaff(bank) })),
    tiers_using: tiers.flatMap(({ name, bank }) => (banks.some(({ id }) => id === bank) ? name : [])),
    tiers_to_move: tiers.flatMap((tier, index) =>
      moved[index]?.bank === tier.bank ? [] : { name: tier.name, from: titleOf(tier), to: titleOf(moved[index]) },
    ),
    move_tiers: isProposed,
    cautions: await cautionsOf(db, plan, tiers),
  };
}

export const previewPublishing = query({
  name: 'bank_draft.preview',
  summary:
    'Says what publishing a draft would do: its version, the banks and tiers that come along, and what is amiss.',
  who: BANK_AUTHORS,
  input: draftInput,
  output: z.object({
    revision: z.int(),
    seen: z.string().describe('Give this when you publish, and nothing is published unless all of this still holds.'),
    obstacle: z.string().nullable().describe('Why it cannot be published as it is.'),
    overtaken: z
      .object({ version: z.string(), ...clashesOutput })
      .nullable()
      .describe('A version that was published after the draft began, with the lines that both changed.'),
    plan: planOutput.nullable().describe('Null if there is an obstacle.'),
  }),
  async run(reader, { draft_id }) {
    const { db } = reader;
    const draft = await loadBankDraft(db, draft_id);
    const seen = await loadPlanKey(db, draft);
    const obstacle = (await findObstacle(reader, draft)) ?? null;
    const overtaker = await findOvertaker(db, draft);
    const overtaken = overtaker
      ? { version: overtaker.version, ...(await describeClashes(reader, draft, overtaker.digest)) }
      : null;
    const plan = obstacle ? null : await describePlan(db, draft, await planPublishing(reader, draft, seen));
    return { revision: draft.revision, seen, obstacle, overtaken, plan };
  },
});
