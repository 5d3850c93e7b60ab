import { setImmediate } from 'node:timers/promises';
import type { z } from 'zod';
import type { AuditEntry } from '../../store/audit-chain.js';
import type { Db } from '../../store/store.js';
import { fromJson, toJson } from '../../store/values.js';
import { type AuditEvent, eventInWords } from '../kernel/events.js';
import { day, id, line } from '../kernel/fields.js';
import { invalid } from '../kernel/refusal.js';

export const auditFilters = {
  event: line('the event')
    .optional()
    .describe("Part of an event's name or of an entry's description, such as `clause` or `graded`."),
  assessment_id: id('an assessment').optional(),
  vendor_id: id('a vendor').optional(),
  person_id: id('a person').optional(),
  from: day('the first day').optional(),
  to: day('the last day').optional(),
};
type Filters = z.output<z.ZodObject<typeof auditFilters>>;

const BATCH = 2000;

/** Reads a log of any length in order, and lets the server answer others between batches. */
export async function* inBatches<Entry extends { number: number }>(
  after: (last: number, most: number) => Promise<Entry[]>,
) {
  for (let batch = await after(0, BATCH); batch.length > 0; batch = await after(batch.at(-1)?.number ?? 0, BATCH)) {
    yield batch;
    await setImmediate();
  }
}

/** The entries that pass every filter but `event`. */
export function selectEntries(db: Db, { from, to, ...ids }: Omit<Filters, 'event'>) {
  let entries = db.selectFrom('audit');
  for (const key of ['assessment_id', 'vendor_id', 'person_id'] as const) {
    const wanted = ids[key];
    if (wanted) entries = entries.where(`audit.${key}`, '=', wanted);
  }
  if (from && to && to < from) invalid('to', 'The last day is before the first. Change one of them.');
  if (from) entries = entries.where('at', '>=', from);
  return to ? entries.where('at', '<=', `${to}T23:59:59.999Z`) : entries;
}
export type Entries = ReturnType<typeof selectEntries>;

/** A space stands for the dot or the underscore of an event's name. */
const withSpaces = (text: string) => text.toLowerCase().replace(/[._]/g, ' ');

/** Whether the typed text is part of the entry's event name, or of the description that the reader sees. */
export function entryMatches({ event, detail }: Pick<AuditEntry, 'event' | 'detail'>, typed: string): boolean {
  return [event, eventInWords(event, fromJson(detail))].some((text) => withSpaces(text).includes(withSpaces(typed)));
}

/** Saves of answers are most of a log, and differ only in their count. So they are read only if one could match. */
export function candidatesFor(entries: Entries, typed: string): Entries {
  const anyCount = typed.replace(/\d+/g, '2');
  const samples = [['a'], ['a', 'b']].map((questions) => ({ event: 'answers.saved', detail: toJson({ questions }) }));
  const couldMatch = samples.some((sample) => entryMatches(sample, typed) || entryMatches(sample, anyCount));
  return couldMatch ? entries : entries.where('event', '!=', 'answers.saved' satisfies AuditEvent);
}

/** The numbers of the entries that match, oldest first. Descriptions are not stored, so SQL cannot search them. */
export async function findEntries(entries: Entries, typed: string): Promise<number[]> {
  const candidates = candidatesFor(entries, typed).select(['number', 'event', 'detail']).orderBy('number');
  const numbers: number[] = [];
  for await (const batch of inBatches((last, most) => candidates.where('number', '>', last).limit(most).execute())) {
    for (const entry of batch) if (entryMatches(entry, typed)) numbers.push(entry.number);
  }
  return numbers;
}
