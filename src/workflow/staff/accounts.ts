import { z } from 'zod';
import { sha256 } from '../../input/digest.js';
import type { Db } from '../../store/store.js';
import { ROLES, type Role } from '../../store/tables/people.js';
import type { Tables } from '../../store/tables.js';
import { fromJson, toJson } from '../../store/values.js';
import type { Change } from '../kernel/change.js';
import { id } from '../kernel/fields.js';
import { addPerson, emailKey } from '../kernel/people.js';
import { conflict, invalid, notFound } from '../kernel/refusal.js';
import { startSession } from '../kernel/sessions.js';

/** The users who have not been erased. */
export const selectUsers = (db: Db) =>
  db
    .selectFrom('users')
    .innerJoin('people', 'people.id', 'users.id')
    .selectAll('users')
    .select(['name', 'email', 'job_title'])
    .where('erased_at', 'is', null);

export async function loadUser(db: Db, userId: string | undefined) {
  const users = selectUsers(db).where('users.id', '=', userId ?? '');
  return (await users.executeTakeFirst()) ?? notFound('user');
}
export type User = Awaited<ReturnType<typeof loadUser>>;

export const findUserByEmail = (db: Db, email: string) =>
  selectUsers(db).where('email_key', '=', emailKey(email)).executeTakeFirst();

export async function activeAdmins(db: Db): Promise<User[]> {
  const users = await selectUsers(db).where('disabled_at', 'is', null).execute();
  return users.filter(({ roles }) => fromJson(roles).includes('admin'));
}

const hasActivated = (user: User): boolean => user.signed_in_at !== null || user.password_hash !== null;

export const userOutput = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  job_title: z.string().nullable(),
  roles: z.array(z.enum(ROLES)),
  status: z.enum(['invited', 'active', 'disabled']),
  has_password: z.boolean(),
  has_single_sign_on: z.boolean(),
  created_at: z.string(),
  signed_in_at: z.string().nullable(),
});

export const userView = (user: User) =>
  userOutput.parse({
    ...user,
    roles: fromJson(user.roles),
    status: user.disabled_at ? 'disabled' : hasActivated(user) ? 'active' : 'invited',
    has_password: user.password_hash !== null,
    has_single_sign_on: user.oidc_subject !== null,
  });

export async function checkUserAddress(db: Db, email: string, ownId?: string): Promise<void> {
  const twin = await findUserByEmail(db, email);
  if (!twin || twin.id === ownId) return;
  invalid('email', `${twin.name} already has this address${twin.disabled_at ? ', and can be enabled again' : ''}.`);
}

/** Call it before a user stops being an admin. An admin who has only been invited may never sign in, so does not count. */
export async function checkAnotherAdmin(db: Db, { id: userId, name }: Pick<User, 'id' | 'name'>): Promise<void> {
  const admins = await activeAdmins(db);
  if (!admins.some((admin) => admin.id === userId)) return;
  if (admins.some((admin) => admin.id !== userId && hasActivated(admin))) return;
  conflict(`${name} is the last admin. Make someone else an admin first, and wait until they have signed in.`);
}

export const sortRoles = (roles: readonly Role[]): Role[] => ROLES.filter((role) => roles.includes(role));

/** Returns the new id. */
export async function insertUser(
  change: Change,
  { roles, ...person }: { name: string; email: string; job_title?: string | null; roles: readonly Role[] },
): Promise<string> {
  await checkUserAddress(change.db, person.email);
  const userId = await addPerson(change, person);
  const user = { id: userId, roles: toJson(sortRoles(roles)), created_at: change.now };
  await change.db.insertInto('users').values(user).execute();
  await change.record('user.added', {}, { person: userId, roles: sortRoles(roles) });
  return userId;
}

export async function updateUser({ db }: Change, userId: string, changes: Partial<Tables['users']>): Promise<void> {
  await db.updateTable('users').set(changes).where('id', '=', userId).execute();
}

/** Ends a user's sessions, except the one with the hash `exceptHash`. */
export async function endSessions({ db }: Change, userId: string, exceptHash = ''): Promise<void> {
  await db.deleteFrom('sessions').where('user_id', '=', userId).where('hash', '!=', exceptHash).execute();
}

/** Ends a user's password links, and the mail that would bring them another. */
export async function endLinks({ db }: Change, userId: string): Promise<void> {
  await db.deleteFrom('links').where('user_id', '=', userId).execute();
  await db
    .updateTable('outbox')
    .set({ state: 'dropped', error: 'The link was withdrawn before it went.', is_held: 0 })
    .where('to_id', '=', userId)
    .where('template', 'in', ['user-invitation', 'password-link'])
    .where('state', 'in', ['queued', 'failed'])
    .execute();
}

/** The secret of the session that the browser had, which signing in ends. */
export const earlierSession = { earlier_session: id('a session').optional() };

/** Signs in a user who has shown who they are. Returns the secret for the cookie. */
export async function signInUser(
  change: Change,
  userId: string,
  method: 'password' | 'link' | 'oidc',
  earlier = '',
): Promise<string> {
  await change.db.deleteFrom('sessions').where('hash', '=', sha256(earlier)).execute();
  await updateUser(change, userId, { signed_in_at: change.now });
  await change.record('session.started', { by: userId }, { method });
  return startSession(change, { user_id: userId });
}
