import { z } from 'zod';
import { type Bank, familyOf } from '../../bank/bank.js';
import { companyKey } from '../../base/company-names.js';
import type { Day } from '../../base/dates.js';
import { searchKey } from '../../base/search-key.js';
import { quote } from '../../base/words.js';
import { countedVerdict } from '../../scoring/wording.js';
import { shareThread } from '../../store/share-thread.js';
import { SCORED } from '../assessments/lifecycle.js';
import type { Provider } from '../assessments/providers.js';
import { isProviderUsed } from '../assessments/providers.js';
import { publishedBank } from '../banks/published.js';
import type { ReadContext } from '../kernel/change.js';
import { choice, id, line } from '../kernel/fields.js';
import { invalid } from '../kernel/refusal.js';
import { portfolioEntries } from './entries.js';
import type { PortfolioEntry } from './entry.js';
import type { Finding } from './findings.js';

/** Spread into the input of a query over the portfolio. */
export const filters = {
  q: line('a search').optional().describe('Part of the name of a vendor, a service or a subprocessor.'),
  bank: id('a bank')
    .optional()
    .describe(
      'A bank and the policies on it count as one. By default, every bank in which a vendor answers for a service.',
    ),
  headline: line('a rating').optional().describe("A result's `headline`."),
  verdict: choice('a verdict', ['pass', 'fail', 'undecided']).optional(),
  status: choice('a status', SCORED).optional(),
  criticality: choice('a criticality', ['low', 'medium', 'high']).optional(),
  in_use: z.boolean({ error: 'Give `in_use` as true or false.' }).optional().describe('Leaves out ended services.'),
  confirmed: line('a finding').optional().describe('The id of a finding, as BANK.RULE.'),
  not_ruled_out: line('a finding').optional().describe('The id of a finding, as BANK.RULE.'),
  subprocessor: line('a subprocessor', 2000).optional().describe('The name of one that is still used.'),
};
export type Filters = z.output<z.ZodObject<typeof filters>>;

/** Whether a search finds a subprocessor. "Example, Inc." finds "Example". */
export function providerMatcher(q: string): (provider: Provider) => boolean {
  const wanted = searchKey(companyKey(q));
  return (provider) => wanted !== '' && provider.searchKey.includes(wanted);
}

function testsOf(wanted: Filters, today: Day): ((entry: PortfolioEntry) => boolean)[] {
  const { q, bank, headline, verdict, status, criticality, in_use, confirmed, not_ruled_out, subprocessor } = wanted;
  const has = (findings: readonly Finding[], findingId: string) => findings.some((each) => each.id === findingId);
  const folded = searchKey(q ?? '');
  const isFound = providerMatcher(q ?? '');
  const company = companyKey(subprocessor ?? '');
  const tests: (((entry: PortfolioEntry) => boolean) | '' | false | undefined)[] = [
    bank && ((entry) => familyOf(entry.bank) === bank),
    headline && (({ listed }) => listed.result.headline === headline),
    verdict && (({ listed }) => countedVerdict(listed.result) === verdict),
    status && (({ listed }) => listed.status === status),
    criticality && (({ listed }) => listed.criticality === criticality),
    in_use && (({ lastUsed }) => lastUsed === null || lastUsed >= today),
    confirmed && ((entry) => has(entry.confirmed, confirmed)),
    not_ruled_out && (({ notRuledOut }) => has(notRuledOut, not_ruled_out)),
    subprocessor && (({ providers }) => providers.some((each) => each.key === company && isProviderUsed(each, today))),
    q && (({ names, providers }) => names.includes(folded) || providers.some(isFound)),
  ];
  return tests.filter((test) => typeof test === 'function');
}

/** Its latest version, which may be one made from a vendor's own questionnaire, and never published. */
export async function findBank({ db }: ReadContext, bankId: string): Promise<Bank> {
  const versions = db.selectFrom('banks').select('digest').where('id', '=', bankId).orderBy('number', 'desc');
  const latest = await versions.limit(1).executeTakeFirst();
  return latest ? publishedBank(db, latest.digest) : invalid('bank', `No bank called ${quote(bankId)} is published.`);
}

/** The entries that pass the filters, under any bank. */
export async function filteredEntries(reader: ReadContext, wanted: Filters): Promise<readonly PortfolioEntry[]> {
  // A misspelt bank is refused, as an empty list would read as good news.
  const bank = wanted.bank && familyOf(await findBank(reader, wanted.bank));
  const tests = testsOf({ ...wanted, bank }, reader.today);
  const entries = await portfolioEntries(reader);
  // One page goes through the entries several times, and reads nothing in between.
  await shareThread();
  return entries.filter((entry) => tests.every((passes) => passes(entry)));
}

/** The entries that the portfolio's figures count: those of the chosen bank, or else those that rate a service. */
export async function countedEntries(reader: ReadContext, wanted: Filters): Promise<readonly PortfolioEntry[]> {
  const entries = await filteredEntries(reader, wanted);
  return wanted.bank ? entries : entries.filter(({ ratesService }) => ratesService);
}

export function pageFrom<Item>(all: readonly Item[], { page, per_page }: { page: number; per_page: number }) {
  return { items: all.slice((page - 1) * per_page, page * per_page), total: all.length, page, per_page };
}
