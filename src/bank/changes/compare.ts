import { isDeepStrictEqual } from 'node:util';
import type { Bank } from '../bank.js';
import type { Part, Topic } from './aspects.js';
import { partsOf } from './parts.js';

/** One difference between two versions of a bank, in words. */
export interface BankChange {
  /** The same for every change to this thing, whatever the values. */
  readonly key: string;
  readonly topic: Topic;
  readonly text: string;
  readonly before?: string;
  readonly after?: string;
  /** An earlier answer means something else after a `changed` one, and may after a `reworded` one. */
  readonly meaning?: 'changed' | 'reworded';
}

/** The aspects that say what an answer is an answer to. */
const MEANINGS = new Map<string, BankChange['meaning']>([
  ['type', 'changed'],
  ['unit', 'changed'],
  ['respondent', 'changed'],
  ['wording', 'reworded'],
]);

type Parts = ReadonlyMap<string, Part>;

/** The parts that only `these` has, but for those inside another such part. */
const onlyIn = (these: Parts, others: Parts): Part[] =>
  [...these.values()].filter(({ key, within }) => !others.has(key) && (within === undefined || others.has(within)));

function changedAspects(earlier: Part, { key, topic, name, aspects }: Part): BankChange[] {
  return Object.entries(aspects).flatMap(([label, aspect]) => {
    const old = earlier.aspects[label];
    if (isDeepStrictEqual(old?.identity, aspect.identity)) return [];
    return {
      key: `${key}#${label}`,
      topic,
      text: `Changed the ${label} of ${name}`,
      before: old?.words?.(),
      after: aspect.words?.(),
      meaning: MEANINGS.get(label),
    };
  });
}

function changedOrders(before: Parts, after: Parts): BankChange[] {
  const ordersIn = (these: Parts, others: Parts) => {
    const orders = new Map<string, string>();
    for (const { key, topic, within } of these.values()) {
      const holder = within ?? (key.startsWith('section:') ? 'bank' : undefined);
      if (holder && topic === 'questions' && others.has(key) && others.get(key)?.within === within)
        orders.set(holder, `${orders.get(holder)} ${key}`);
    }
    return orders;
  };
  const earlier = ordersIn(before, after);
  return [...ordersIn(after, before)].flatMap(([holder, order]) =>
    order === earlier.get(holder)
      ? []
      : { key: `${holder}#order`, topic: 'questions', text: `Changed the order within ${after.get(holder)?.name}` },
  );
}

/** All that differs between two banks in what they ask, how they score and what they propose. Comments and layout do not count. */
export function compareBanks(earlier: Bank, later: Bank): BankChange[] {
  const before = partsOf(earlier);
  const after = partsOf(later);
  return [
    ...onlyIn(after, before).map(({ key, topic, name, gist }) => ({
      key,
      topic,
      text: `Added ${name}`,
      after: gist?.(),
    })),
    ...[...after.values()].flatMap((part) => {
      const old = before.get(part.key);
      return old ? changedAspects(old, part) : [];
    }),
    ...changedOrders(before, after),
    ...onlyIn(before, after).map(
      ({ key, topic, name }): BankChange => ({
        key,
        topic,
        text: `Removed ${name}`,
        // Whoever chose the option has no valid answer any more, and whoever did not may have chosen among others.
        meaning: /\/option:[^/]*$/.test(key) ? 'reworded' : undefined,
      }),
    ),
  ];
}

/** Whether `later` uses an id for something else than `old` did, where the version between them lacked that id. */
export function reusesIds(old: Bank, between: Bank, later: Bank): boolean {
  const known = partsOf(between);
  return compareBanks(old, later).some(
    ({ key, meaning }) => meaning && key.includes('#') && !known.has(key.split('#')[0] ?? ''),
  );
}
