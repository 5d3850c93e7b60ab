import { z } from 'zod';
import type { Db } from '../../store/store.js';
import { newId, type Timestamp } from '../../store/values.js';
import type { Change } from './change.js';

export interface NewPerson {
  readonly name: string;
  readonly email?: string | null;
  readonly job_title?: string | null;
}

export const personOutput = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  job_title: z.string().nullable(),
});
export type Person = z.output<typeof personOutput>;

export const emailKey = (email: string): string => email.trim().normalize('NFKC').toLowerCase();

const columnsOf = ({ name, email, job_title }: NewPerson) => ({
  name,
  email: email ?? null,
  email_key: email ? emailKey(email) : null,
  job_title: job_title ?? null,
});

export const newPersonRow = (person: NewPerson, now: Timestamp) => ({
  id: newId(),
  ...columnsOf(person),
  created_at: now,
});

/** Returns the new id. */
export async function addPerson({ db, now }: Change, person: NewPerson): Promise<string> {
  const row = newPersonRow(person, now);
  await db.insertInto('people').values(row).execute();
  return row.id;
}

export async function rewritePerson({ db }: Change, id: string, person: NewPerson): Promise<void> {
  await db.updateTable('people').set(columnsOf(person)).where('id', '=', id).execute();
}

/** Returns a function that gives any of these people by id. */
export async function peopleAmong(db: Db, ids: readonly (string | null | undefined)[]) {
  const wanted = [...new Set(ids.filter((id) => typeof id === 'string'))];
  const people = db.selectFrom('people').select(['id', 'name', 'email', 'job_title']);
  const found = wanted.length > 0 ? await people.where('id', 'in', wanted).execute() : [];
  const byId = new Map<unknown, Person>(found.map((person) => [person.id, person]));
  return (id: string | null | undefined): Person | null => byId.get(id) ?? null;
}

export const personOf = async (db: Db, id: string | null | undefined) => (await peopleAmong(db, [id]))(id);
