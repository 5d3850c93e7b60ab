import { setupLink } from '../../src/workflow/staff/set-up.js';

export const PASSWORD = 'plum kettle orbit seven';
export const twice = (password = PASSWORD) => ({ password, password_again: password });
export const ADA = { organisation: 'Northwind Mutual', name: 'Ada Admin', email: 'ada@buyer.example' };

/** The first admin, signed in by the set-up link. */
export async function firstAdmin(w) {
  const visitor = w.nobody();
  await visitor.post(await setupLink(w.workspace), { ...ADA, ...twice() });
  const { id } = await w.db.selectFrom('people').select('id').where('email', '=', ADA.email).executeTakeFirstOrThrow();
  return { ...visitor, ...ADA, id };
}

export const signIn = (visitor, email, password = PASSWORD, headers = {}) =>
  visitor.post('/sign-in', { email, password }, headers);

export const isSignedIn = async (visitor) => !(await visitor.get('/')).location.startsWith('/sign-in');

export const passwordLinkIn = (text) => /http:\/\/[^\s"]+\/password\/[0-9a-f]{64}/.exec(text)?.[0];
