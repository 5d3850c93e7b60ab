import { z } from 'zod';
import { fold } from '../../base/spellings.js';
import { quote } from '../../base/words.js';
import { digestOf } from '../../input/digest.js';
import type { Db } from '../../store/store.js';
import { GRACE_DAYS } from '../assessments/invitations.js';
import { offeredBanks, type Tier, tierSettings } from '../banks/offered.js';
import { titleForStaff } from '../banks/policies.js';
import { action, query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { id, line, whole } from '../kernel/fields.js';
import { type Problem, Refusal } from '../kernel/refusal.js';
import { settingGroup } from '../kernel/settings.js';
import { factOutput, statedFacts } from './context.js';
import { checkCondition, knownFacts } from './tiers.js';

const MOST_TIERS = 12;
const MOST_REMINDERS = 6;

export const reminderSettings = settingGroup('reminders', { answer_days: 21, days_before: [7, 2], days_after: [1, 7] });

export const tierOutput = z.object({
  name: z.string(),
  when: z.string().nullable().describe('Null for the last tier, which takes what no other does.'),
  bank: z.string().nullable().describe('Null if the tier closes on context alone.'),
  reassess_months: z.int(),
});

const tiersOutput = z.object({
  tiers: z.array(
    tierOutput.extend({ problem: z.string().nullable().describe('Why its condition no longer holds up.') }),
  ),
  facts: z.array(factOutput.pick({ id: true, type: true, text: true, options: true })),
  banks: z.array(z.object({ id: z.string(), title: z.string() })),
});

async function loadTiers(db: Db, today: string): Promise<z.output<typeof tiersOutput>> {
  const banks = await offeredBanks(db);
  const { tiers } = await tierSettings.read(db);
  const facts = knownFacts(banks, tiers);
  return {
    tiers: tiers.map((tier) => ({
      ...tier,
      problem: (tier.when && checkCondition(tier.when, facts, banks).problems[0]?.message) ?? null,
    })),
    facts: statedFacts(facts, {}, today),
    banks: banks
      .filter(({ respondent }) => respondent === 'vendor')
      .map((bank) => ({ id: bank.id, title: titleForStaff(bank) })),
  };
}

export const getTiers = query({
  name: 'tier.list',
  summary: 'Gives the tiers in order, with the facts and banks that they may name.',
  who: STAFF,
  input: {},
  output: tiersOutput,
  run: ({ db, today }) => loadTiers(db, today),
});

async function problemsOfTiers(db: Db, tiers: readonly Tier[]): Promise<Problem[]> {
  const banks = await offeredBanks(db);
  const facts = knownFacts(banks, tiers);
  return tiers.flatMap(({ name, when, bank }, index) => {
    const problems: Problem[] = [];
    const add = (key: string, message: string) =>
      problems.push({ field: `tiers.${index}.${key}`, message: `${name}: ${message}` });
    const isLast = index === tiers.length - 1;
    if (tiers.findIndex((other) => fold(other.name) === fold(name)) < index) add('name', 'Another tier has this name.');
    if (isLast && when) add('when', 'The last tier takes what no other does, so it has no condition.');
    else if (when) for (const { message } of checkCondition(when, facts, banks).problems) add('when', message);
    else if (!isLast) add('when', 'Enter a condition. Only the last tier has none.');
    if (!bank && !isLast) add('bank', 'Choose a bank. Only the last tier can close on context alone.');
    if (bank && !banks.some((each) => each.id === bank && each.respondent === 'vendor')) {
      add('bank', `No bank for vendors called ${quote(bank)} is published.`);
    }
    return problems;
  });
}

const tierInput = z.strictObject({
  name: line("the tier's name", 60),
  when: line('the condition', 2000).nullable().default(null),
  bank: id('a bank').nullable().default(null),
  reassess_months: whole('the months until reassessment', 1, 120),
});

export const setTiers = action({
  name: 'tier.set',
  summary: 'Replaces the tiers, strictest first. Assessments that exist keep theirs.',
  who: ['admin'],
  input: {
    tiers: z
      .array(tierInput, 'Give a list of tiers.')
      .min(1, 'Keep at least one tier.')
      .max(MOST_TIERS, `Keep to ${MOST_TIERS} tiers.`),
  },
  output: tiersOutput,
  async run({ db, today, record }, { tiers }) {
    const problems = await problemsOfTiers(db, tiers);
    if (problems.length > 0) throw new Refusal('invalid', problems);
    await tierSettings.write(db, { tiers });
    await record('tiers.changed', {}, { digest: digestOf(tiers) });
    return loadTiers(db, today);
  },
});

const remindersOutput = z.object({
  answer_days: z.int().describe('How far off a deadline is proposed.'),
  days_before: z.array(z.int()),
  days_after: z.array(z.int()),
});

export const getReminders = query({
  name: 'reminders.get',
  summary: 'Tells how many days before and after a deadline reminders go out.',
  who: STAFF,
  input: {},
  output: remindersOutput,
  run: ({ db }) => reminderSettings.read(db),
});

const days = (what: string, least: number) =>
  z
    .array(whole(what, least, GRACE_DAYS), 'Give a list of numbers.')
    .max(MOST_REMINDERS, `Keep to ${MOST_REMINDERS} reminders on each side of the deadline.`)
    .overwrite((all) => [...new Set(all)])
    .optional();

export const setReminders = action({
  name: 'reminders.set',
  summary: 'Sets when reminders go out. An empty list means none.',
  who: ['admin'],
  input: {
    answer_days: whole('the days to answer', 1, 365).optional(),
    days_before: days('each number of days before', 0),
    days_after: days('each number of days after', 1),
  },
  output: remindersOutput,
  async run({ db, record }, wanted) {
    const saved = await reminderSettings.write(db, wanted);
    const before = saved.days_before.map(String);
    const after = saved.days_after.map(String);
    await record('reminders.changed', {}, { answer_days: saved.answer_days, before, after });
    return saved;
  },
});
