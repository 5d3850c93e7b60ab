import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import type { Diagnostic } from '../../language/diagnostic.js';
import { FALSE, TRUE, type Truth, UNKNOWN } from '../../language/evaluate.js';
import type { Db, Store } from '../../store/store.js';
import { fromJson } from '../../store/values.js';
import { query } from '../action.js';
import { STAFF } from '../actor.js';
import type { Look } from '../change.js';
import { choice, described, text, whole } from '../fields.js';
import { pageOf, paging } from '../paging.js';
import { problemOf, Refusal } from '../refusal.js';
import { type Inquiry, inquiriesFor } from './condition.js';
import { currentMembers } from './current.js';
import { type Filters, filteredMembers, filters, pageFrom } from './filters.js';
import { listedOutput, type Member } from './member.js';
import { latestBanks } from './questions.js';

const BATCH = 250;
const MOST_REMEMBERED = 32;

export const OUTCOMES = ['confirmed', 'not_ruled_out', 'clear', 'not_covered'] as const;
type Outcome = (typeof OUTCOMES)[number];

export const condition = text('a condition', 2000).describe('As in `scoring.rules`: `cache_scope is all_tenants`.');

/** Hands over the answers of these members a batch at a time, and lets other requests in between. */
async function* withAnswers(db: Db, members: readonly Member[]) {
  for (let start = 0; start < members.length; start += BATCH) {
    if (start > 0) await setImmediate();
    const batch = new Map(members.slice(start, start + BATCH).map((member) => [member.listed.id, member]));
    const extracts = db.selectFrom('extracts').select(['assessment_id', 'answers']);
    const rows = await extracts.where('assessment_id', 'in', [...batch.keys()]).execute();
    yield rows.map((row) => [batch.get(row.assessment_id) as Member, fromJson(row.answers)] as const);
  }
}

const remembered = new WeakMap<Store, Map<string, WeakMap<Member, Truth>>>();

/** What is known of one condition today. A member never changes, so neither does its truth. */
function truthsFor({ workspace: { store }, today }: Look, typed: string): WeakMap<Member, Truth> {
  const recent = remembered.get(store) ?? new Map<string, WeakMap<Member, Truth>>();
  const key = `${today} ${typed}`;
  const truths = recent.get(key) ?? new WeakMap();
  recent.delete(key);
  remembered.set(store, recent.set(key, truths));
  for (const old of [...recent.keys()].slice(0, -MOST_REMEMBERED)) recent.delete(old);
  return truths;
}

async function checked(look: Look, typed: string) {
  const banks = new Set<Bank>(await latestBanks(look.db));
  for (const { bank } of await currentMembers(look)) banks.add(bank);
  return inquiriesFor(typed, banks);
}

/** Sorts the members by what a condition says of them, having read at most `step` that it had not read before. */
export async function inquire(look: Look, typed: string, wanted: Filters, step?: number) {
  const members = await filteredMembers(look, wanted);
  const { inquiries, diagnostics } = await checked(look, typed);
  if (inquiries.size === 0)
    throw new Refusal(
      'invalid',
      diagnostics.map((each) => problemOf(each, 'condition')),
    );

  const inquiryOf = ({ bank }: Member) => inquiries.get(bank) as Inquiry;
  const covered = members.filter(({ bank }) => inquiries.has(bank));
  const truths = truthsFor(look, typed);
  const unread = covered.filter((member) => !truths.has(member));
  const next = unread.slice(0, step);
  for await (const batch of withAnswers(look.db, next)) {
    for (const [member, answers] of batch) truths.set(member, inquiryOf(member).truthOf(member, answers, look.today));
  }

  const left = unread.length - next.length;
  const having = (truth: Truth) => covered.filter((member) => truths.get(member) === truth);
  const services = new Set(covered.map(({ service }) => service));
  const groups: Record<Outcome, readonly Member[]> = {
    confirmed: having(TRUE),
    not_ruled_out: having(UNKNOWN),
    clear: having(FALSE),
    not_covered: members.filter((each) => (wanted.bank || each.judgesService) && !services.has(each.service)),
  };

  async function rowsOf(shown: readonly Member[]) {
    const read = new Map<Member, ReturnType<Inquiry['answersIn']>>();
    for await (const batch of withAnswers(look.db, shown)) {
      for (const [member, answers] of batch) read.set(member, inquiries.get(member.bank)?.answersIn(answers) ?? []);
    }
    return shown.map((member) => ({ ...member.listed, answers: read.get(member) ?? [] }));
  }
  return { progress: { done: covered.length - left, total: covered.length, finished: left === 0 }, groups, rowsOf };
}

export const checkCondition = query({
  name: 'portfolio.check',
  summary: 'Says why no bank can answer a condition, if none can.',
  who: STAFF,
  input: { condition },
  output: z.object({ diagnostics: z.array(described<Diagnostic>('As `vendorvet check --json` prints it.')) }),
  run: async (look, input) => ({ diagnostics: (await checked(look, input.condition)).diagnostics }),
});

const answerOutput = z.object({
  id: z.string(),
  code: z.string(),
  topic: z.string(),
  answer: z.string().describe('The value in words, or why there is none.'),
  open: z.boolean(),
  corrected_from: z.string().nullable(),
});

export const askPortfolio = query({
  name: 'portfolio.ask',
  summary: 'Lists the assessments in which a condition is confirmed, or has another outcome, and counts each outcome.',
  who: STAFF,
  input: {
    condition,
    outcome: choice('an outcome', OUTCOMES)
      .default('confirmed')
      .describe('`not_covered`: no assessment of the service has a bank that asks what the condition reads.'),
    step: whole('the step', 1, 1_000_000)
      .optional()
      .describe('Reads only this many more assessments. Repeat the request until `progress.finished`.'),
    ...filters,
    ...paging,
  },
  output: z.object({
    progress: z.object({ done: z.int(), total: z.int(), finished: z.boolean() }),
    answer: pageOf(listedOutput.extend({ answers: z.array(answerOutput) }))
      .extend({
        counts: z.object({ confirmed: z.int(), not_ruled_out: z.int(), clear: z.int(), not_covered: z.int() }),
      })
      .nullable()
      .describe('Null until it has finished, as part of an answer would mislead.'),
  }),
  async run(look, input) {
    const { progress, groups, rowsOf } = await inquire(look, input.condition, input, input.step);
    if (!progress.finished) return { progress, answer: null };
    const counts = Object.fromEntries(OUTCOMES.map((each) => [each, groups[each].length])) as Record<Outcome, number>;
    const page = pageFrom(groups[input.outcome], input);
    return { progress, answer: { ...page, items: await rowsOf(page.items), counts } };
  },
});
