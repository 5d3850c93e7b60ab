import { z } from 'zod';
import { type Bank, familyOf, sourcesIn } from '../../bank/bank.js';
import { shippedBankIds } from '../../bank/folder.js';
import type { Purpose } from '../../bank/roles.js';
import type { Db } from '../../store/store.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { id } from '../kernel/fields.js';
import { pageOf, paginate, paging } from '../kernel/paging.js';
import { notFound } from '../kernel/refusal.js';
import { contentsOf, contentsOutput } from './contents.js';
import { policyOn, titleForStaff } from './policies.js';
import { publishedBank } from './published.js';

export const bankOutput = z.object({
  id: z.string(),
  version: z.string(),
  title: z.string(),
  digest: z.string(),
  respondent: z.enum(['vendor', 'buyer']),
  published_at: z.string(),
});
export const bankSummary = (row: z.output<typeof bankOutput>) => bankOutput.parse(row);

const selectBanks = (db: Db) => db.selectFrom('banks').select(bankOutput.keyof().options).where('derived', '=', 0);

/** The version of each bank that new assessments use. */
export const selectLatestBanks = (db: Db) =>
  selectBanks(db).where(
    'number',
    'in',
    db
      .selectFrom('banks')
      .select(({ fn }) => fn.max('number').as('last'))
      .where('derived', '=', 0)
      .groupBy('id'),
  );

/** The bank that serves a purpose. One that an admin published comes before a shipped one, and then the newest. */
export async function findBankFor(db: Db, purpose: Purpose): Promise<Bank | undefined> {
  const rows = await selectLatestBanks(db)
    .select('published_by')
    .where('purpose', '=', purpose)
    .orderBy('number', 'desc')
    .execute();
  const chosen = rows.find(({ published_by }) => published_by !== null) ?? rows[0];
  return chosen && publishedBank(db, chosen.digest);
}

/** The ids of a bank, of its base if it is a policy, and of the policies on that. */
export async function findFamily(db: Db, bankId: string): Promise<string[]> {
  const families = new Map<string, string>();
  for (const { id, digest } of await selectLatestBanks(db).execute()) {
    families.set(id, familyOf(await publishedBank(db, digest)));
  }
  return [bankId, ...[...families.keys()].filter((id) => id !== bankId && families.get(id) === families.get(bankId))];
}

/** Whether the latest version of a bank came with a release. One that an admin has replaced is ours from then on. */
export async function isShippedBank(db: Db, bankId: string): Promise<boolean> {
  const latest = await selectLatestBanks(db).select('published_by').where('id', '=', bankId).executeTakeFirst();
  return latest?.published_by === null && shippedBankIds().includes(bankId);
}

export const versionInput = { bank_id: id('a bank'), version: id('a version') };

export async function loadBankVersion(db: Db, wanted: { bank_id: string; version: string }) {
  const versions = selectBanks(db).where('id', '=', wanted.bank_id).where('version', '=', wanted.version);
  return (await versions.executeTakeFirst()) ?? notFound('version of a bank');
}

export const includersOutput = z
  .array(z.object({ id: z.string(), title: z.string(), includes_version: z.string() }))
  .describe('The banks whose latest version includes another version of this one.');

export async function otherIncludersOf(db: Db, bank: { id: string; version: string }) {
  const found: z.output<typeof includersOutput> = [];
  for (const { id, title, digest } of await selectLatestBanks(db).where('id', '!=', bank.id).orderBy('id').execute()) {
    const included = sourcesIn(await publishedBank(db, digest)).find((each) => each.id === bank.id);
    if (included && included.version !== bank.version) found.push({ id, title, includes_version: included.version });
  }
  return found;
}

export const listBanks = query({
  name: 'bank.list',
  summary: 'Lists every published version of every bank, with how many assessments have it.',
  who: STAFF,
  input: paging,
  output: pageOf(bankOutput.extend({ latest: z.boolean(), assessments: z.int() })),
  async run({ db }, input) {
    const page = await paginate(selectBanks(db).orderBy('id').orderBy('number', 'desc'), input);
    const latest = new Set((await selectLatestBanks(db).execute()).map(({ digest }) => digest));
    const uses = await db
      .selectFrom('assessments')
      .select(({ fn }) => ['bank_digest', fn.countAll<number>().as('count')])
      .groupBy('bank_digest')
      .execute();
    const counts = new Map(uses.map(({ bank_digest, count }) => [bank_digest, count]));
    const items = page.items.map((row) => ({
      ...row,
      latest: latest.has(row.digest),
      assessments: counts.get(row.digest) ?? 0,
    }));
    return { ...page, items };
  },
});

/** For a menu. `listBanks` counts assessments, and so takes longer the more there are. */
export const listBankTitles = query({
  name: 'bank.titles',
  summary: 'Names each published bank by the title of its latest version.',
  who: STAFF,
  input: {},
  async run({ db }) {
    const rows = await selectLatestBanks(db).orderBy('id').execute();
    return Promise.all(
      rows.map(async ({ id, digest }) => {
        const bank = await publishedBank(db, digest);
        return { id, title: titleForStaff(bank), family: familyOf(bank) };
      }),
    );
  },
});

export const getBank = query({
  name: 'bank.get',
  summary: 'Gives one version of a bank, with its questions, rules and ratings.',
  who: STAFF,
  input: versionInput,
  output: bankOutput.extend({
    latest: z.boolean(),
    shipped: z.boolean().describe('Its latest version came with vendorvet.'),
    base: bankOutput.pick({ id: true, version: true, title: true }).nullable().describe('Set if it is a policy.'),
    policy: bankOutput.pick({ id: true, version: true }).nullable().describe('Your policy on it.'),
    contents: contentsOutput,
    other_includers: includersOutput,
  }),
  async run({ db }, input) {
    const row = await loadBankVersion(db, input);
    const bank = await publishedBank(db, row.digest);
    const offered = await selectLatestBanks(db).orderBy('number').execute();
    const policy = policyOn(await Promise.all(offered.map(({ digest }) => publishedBank(db, digest))), row.id);
    const latest = await selectLatestBanks(db).where('digest', '=', row.digest).executeTakeFirst();
    return {
      ...row,
      latest: latest !== undefined,
      shipped: await isShippedBank(db, row.id),
      base: bank.base ? { id: bank.base.id, version: bank.base.version, title: bank.base.title } : null,
      policy: policy ? { id: policy.id, version: policy.version } : null,
      contents: contentsOf(bank),
      other_includers: await otherIncludersOf(db, row),
    };
  },
});
