import { z } from 'zod';
import { type Bank, banksIn, familyOf, lineageOf } from '../../bank/bank.js';
import { quote, suggest } from '../../base/words.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { line } from '../kernel/fields.js';
import { pageOf, paging } from '../kernel/paging.js';
import { invalid } from '../kernel/refusal.js';
import { listedOutput, type PortfolioEntry } from './entry.js';
import { filteredEntries, filters, findBank, pageFrom } from './filters.js';
import { order, sortEntries } from './overview.js';

const sectionOutput = z.object({
  id: z.string().describe('Within an included bank, it follows the id of the section around it, after a dot.'),
  title: z.string(),
  within: z.string().nullable(),
  has_sections: z.boolean(),
});
type Column = z.output<typeof sectionOutput>;

function scoredSections(bank: Bank, within: string | null): Column[] {
  return bank.sections.flatMap(({ id: own, title, questions, included }) => {
    const id = within === null ? own : `${within}.${own}`;
    const isScored = included
      ? banksIn(included).some(({ scorings }) => scorings.size > 0)
      : questions.some((question) => bank.scorings.has(question.id));
    if (!isScored) return [];
    return [{ id, title, within, has_sections: !!included }, ...(included ? scoredSections(included, id) : [])];
  });
}

/** The sections that score in the latest version of a bank, then any that only the members' versions have. */
export function sectionsOf(latest: Bank, entries: readonly PortfolioEntry[]): Column[] {
  const versions = [latest];
  for (const { bank } of entries) if (!versions.includes(bank)) versions.push(bank);
  const sections = new Map<string, Column>();
  for (const section of versions.flatMap((bank) => scoredSections(bank, null))) {
    if (!sections.has(section.id)) sections.set(section.id, section);
  }
  return [...sections.values()];
}

export function scoresIn({ sections }: PortfolioEntry, id: string) {
  const scores = Object.hasOwn(sections, id) ? sections[id] : undefined;
  return scores ? { score: scores[0], best_case: scores[1] } : null;
}

/** The most used first. A policy counts as its base. */
function banksOf(entries: readonly PortfolioEntry[]) {
  const banks = new Map<string, { id: string; title: string; assessments: number; ratesService: boolean }>();
  for (const { bank, ratesService } of entries) {
    const { id, title } = lineageOf(bank).at(-1) ?? bank;
    const known = banks.get(id);
    if (known) known.assessments += 1;
    else banks.set(id, { id, title, assessments: 1, ratesService });
  }
  return [...banks.values()].sort(
    (a, b) => Number(b.ratesService) - Number(a.ratesService) || b.assessments - a.assessments,
  );
}

function sectionNamed(sections: readonly Column[], id: string | undefined, field: string): Column | undefined {
  if (id === undefined) return undefined;
  const ids = sections.map((section) => section.id);
  return (
    sections[ids.indexOf(id)] ?? invalid(field, `This bank has no scored section ${quote(id)}. ${suggest(id, ids)}`)
  );
}

export const getHeatMap = query({
  name: 'portfolio.heat_map',
  summary: 'Gives the score of each assessment in each section of one bank: by default, the most used.',
  who: STAFF,
  input: {
    ...filters,
    within: line('a section', 2000).optional().describe('A section that is an included bank, to give its sections.'),
    sort: order,
    by: line('a section', 2000).optional().describe('The section whose score `sort` reads, in place of the total.'),
    ...paging,
  },
  output: pageOf(
    listedOutput.extend({
      scores: z
        .array(z.object({ score: z.number(), best_case: z.number() }).nullable())
        .describe('One for each of `sections`; null where nothing counts.'),
    }),
  ).extend({
    bank: z.object({ id: z.string(), title: z.string() }).nullable(),
    banks: z.array(z.object({ id: z.string(), title: z.string(), assessments: z.int() })),
    within: sectionOutput.nullable(),
    sections: z.array(sectionOutput),
  }),
  async run(reader, input) {
    const everyBank = await filteredEntries(reader, { ...input, bank: undefined });
    const banks = banksOf(everyBank);
    const bankId = input.bank ? familyOf(await findBank(reader, input.bank)) : banks[0]?.id;
    if (bankId === undefined) return { ...pageFrom<never>([], input), bank: null, banks, within: null, sections: [] };

    const latest = await findBank(reader, bankId);
    const entries = everyBank.filter(({ bank }) => familyOf(bank) === bankId);
    const all = sectionsOf(latest, entries);
    const within = sectionNamed(all, input.within, 'within') ?? null;
    const by = sectionNamed(all, input.by, 'by');
    const sections = all.filter((section) => section.within === (within?.id ?? null));
    const page = pageFrom(
      sortEntries(entries, input.sort, (entry) => (by ? scoresIn(entry, by.id)?.score : entry.listed.result.score)),
      input,
    );
    const items = page.items.map((entry) => ({
      ...entry.listed,
      scores: sections.map(({ id }) => scoresIn(entry, id)),
    }));
    return { ...page, items, bank: { id: latest.id, title: latest.title }, banks, within, sections };
  },
});
