import { z } from 'zod';
import { query } from '../action.js';
import { STAFF } from '../actor.js';
import { choice } from '../fields.js';
import { pageOf, paging } from '../paging.js';
import { countedMembers, filters, isUsed, pageFrom, searchFor } from './filters.js';
import { listedOutput, type Member } from './member.js';
import {
  countsOf,
  findingsIn,
  findingTally,
  ratingsIn,
  ratingTally,
  subprocessorsIn,
  subprocessorTally,
} from './tallies.js';

export const getPortfolio = query({
  name: 'portfolio.get',
  summary: "Counts the portfolio, which is each service's latest scored assessment under each bank, by rating.",
  who: STAFF,
  input: filters,
  output: z.object({ assessments: z.int(), vendors: z.int(), services: z.int(), ratings: z.array(ratingTally) }),
  async run(look, input) {
    const members = await countedMembers(look, input);
    return { ...countsOf(members), ratings: ratingsIn(members) };
  },
});

export const order = choice('an order', ['name', 'lowest', 'highest']).default('name');

const TOP_TENTHS = 1000;

/** Those without a score come last either way, and equal ones stay in order of name. */
export function inOrder(
  members: readonly Member[],
  sort: z.output<typeof order>,
  scoreOf: (member: Member) => number | null | undefined,
) {
  if (sort === 'name') return members;
  // A score has one decimal, so there are few enough to give each its own list.
  const groups = new Map<number, Member[]>();
  for (const member of members) {
    const tenths = Math.round((scoreOf(member) ?? -1) * 10);
    const rank = tenths < 0 ? TOP_TENTHS + 1 : sort === 'lowest' ? tenths : TOP_TENTHS - tenths;
    if (!groups.get(rank)?.push(member)) groups.set(rank, [member]);
  }
  return ([] as Member[]).concat(...[...groups].sort(([a], [b]) => a - b).map(([, group]) => group));
}

export const listPortfolio = query({
  name: 'portfolio.assessments',
  summary: "Lists the portfolio's assessments, by name or by score.",
  who: STAFF,
  input: { ...filters, sort: order, ...paging },
  output: pageOf(
    listedOutput.extend({
      findings: z.object({ confirmed: z.int(), not_ruled_out: z.int() }).describe('Knock-outs count too.'),
      subprocessors: z.array(z.object({ name: z.string(), in_use: z.boolean(), found: z.boolean() })),
    }),
  ),
  async run(look, input) {
    const members = await countedMembers(look, input);
    const page = pageFrom(
      inOrder(members, input.sort, ({ score }) => score),
      input,
    );
    const isFound = searchFor(input.q ?? '');
    const items = page.items.map(({ listed, confirmed, notRuledOut, subprocessors }) => ({
      ...listed,
      findings: { confirmed: confirmed.length, not_ruled_out: notRuledOut.length },
      subprocessors: subprocessors.map((each) => ({
        name: each.name,
        in_use: isUsed(each, look.today),
        found: isFound(each),
      })),
    }));
    return { ...page, items };
  },
});

export const listCommonFindings = query({
  name: 'portfolio.findings',
  summary: 'Lists findings and knock-outs by the number of assessments in which they are confirmed.',
  who: STAFF,
  input: { ...filters, ...paging },
  output: pageOf(findingTally),
  run: async (look, input) => pageFrom(findingsIn(await countedMembers(look, input)), input),
});

export const listSubprocessors = query({
  name: 'portfolio.subprocessors',
  summary: 'Lists the subprocessors that vendors name and still use, the most shared first.',
  who: STAFF,
  input: { ...filters, ...paging },
  output: pageOf(subprocessorTally),
  run: async (look, input) => pageFrom(subprocessorsIn(await countedMembers(look, input), look.today), input),
});
