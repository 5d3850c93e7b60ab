import { LIMITS } from '../base/limits.js';
import type { Plan } from './plan.js';

export const isPlainObject = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && Object.getPrototypeOf(data) === Object.prototype;

function copied(data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copied);
  if (!isPlainObject(data) && Object.getPrototypeOf(data) !== null) return data;
  const copy: Record<string, unknown> = { ...data };
  for (const key of Object.keys(copy)) if (typeof copy[key] === 'object') copy[key] = copied(copy[key]);
  return copy;
}

const isShort = (value: unknown): boolean =>
  typeof value === 'string' ? value.length <= LIMITS.answerCharacters : typeof value !== 'object';

/** A short value or a short list of them can break neither the response's schema nor a limit. */
const needsNoCheck = (entry: unknown): boolean =>
  isShort(entry) || (Array.isArray(entry) && entry.length <= LIMITS.tableRows && entry.every(isShort));

/** What the answers have for each question, by slot. Of all ids only `constructor` finds something inherited. */
export function entriesBySlot({ ids }: Plan, answers: Readonly<Record<string, unknown>>): unknown[] {
  const entries: unknown[] = new Array(ids.length);
  for (let slot = 0; slot < ids.length; slot += 1) {
    const entry = answers[ids[slot] as string];
    entries[slot] = typeof entry === 'function' ? undefined : entry;
  }
  return entries;
}

/** Goes through a response's answers once: listing the keys of a large object costs as much as scoring them. */
export function sortOut(answers: Readonly<Record<string, unknown>>, { ids, questionsById }: Plan) {
  const entries: unknown[] = new Array(ids.length);
  const toCheck: [string, unknown][] = [];
  let areIdsExact = true;
  let next = 0;
  for (const key of Object.keys(answers)) {
    const entry = answers[key];
    if (!needsNoCheck(entry)) toCheck.push([key, entry]);
    // Most responses keep the order of their bank.
    const slot = ids[next] === key ? next : questionsById.get(key)?.slot;
    if (slot === undefined) areIdsExact = false;
    else {
      entries[slot] = typeof entry === 'object' ? copied(entry) : entry;
      next = slot + 1;
    }
  }
  return {
    /** By slot. They are copies, so that an explanation which is read later still tells of what was scored. */
    entries,
    toCheck: Object.fromEntries(toCheck),
    areIdsExact,
  };
}
