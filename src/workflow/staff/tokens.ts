import { z } from 'zod';
import { quote } from '../../base/words.js';
import { newSecret } from '../../store/secrets.js';
import type { Db } from '../../store/store.js';
import { ROLES, type Role } from '../../store/tables/people.js';
import { after, DAY, fromJson, newId, type Timestamp } from '../../store/values.js';
import { action, query } from '../kernel/action.js';
import type { Change, ReadContext } from '../kernel/change.js';
import { choice, id, line, whole } from '../kernel/fields.js';
import { pageOf, paginate, paging } from '../kernel/paging.js';
import { invalid, notFound } from '../kernel/refusal.js';
import { loadUser } from './accounts.js';

const who = ['admin'] as const;
/** The prefix lets a secret scanner recognise a token that has leaked into source code. */
const PREFIX = 'vendorvet_';

const tokenOutput = z.object({
  id: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  user: z.object({ id: z.string(), name: z.string() }),
  status: z.enum(['active', 'expired', 'revoked']),
  created_at: z.string(),
  expires_at: z.string().nullable(),
  revoked_at: z.string().nullable(),
});

const selectTokens = (db: Db) =>
  db
    .selectFrom('tokens')
    .innerJoin('people', 'people.id', 'tokens.user_id')
    .selectAll('tokens')
    .select('people.name as user_name');
type Token = Awaited<ReturnType<ReturnType<typeof selectTokens>['executeTakeFirstOrThrow']>>;

function tokenView(token: Token, now: Timestamp) {
  const status = token.revoked_at ? 'revoked' : token.expires_at && token.expires_at <= now ? 'expired' : 'active';
  return tokenOutput.parse({ ...token, status, user: { id: token.user_id, name: token.user_name } });
}

async function tokenOf({ db, now }: ReadContext, tokenId: string) {
  return tokenView(
    (await selectTokens(db).where('tokens.id', '=', tokenId).executeTakeFirst()) ?? notFound('token'),
    now,
  );
}

export async function tokensOf({ db, now }: ReadContext, userId: string) {
  const tokens = await selectTokens(db).where('user_id', '=', userId).orderBy('tokens.created_at').execute();
  return tokens.map((token) => tokenView(token, now));
}

async function revoke(change: Change, token: z.output<typeof tokenOutput>): Promise<void> {
  if (token.status === 'revoked') return;
  await change.db.updateTable('tokens').set({ revoked_at: change.now }).where('id', '=', token.id).execute();
  await change.record('token.revoked', {}, { token: token.id, person: token.user.id });
}

/** Giving a role back later must not bring an old token back to life. */
export async function revokeTokensOf(
  change: Change,
  userId: string,
  remainingRoles: readonly Role[] = [],
): Promise<void> {
  for (const token of await tokensOf(change, userId))
    if (!remainingRoles.includes(token.role)) await revoke(change, token);
}

export const listTokens = query({
  name: 'token.list',
  summary: 'Lists the API tokens, newest first, with those that are revoked last.',
  who,
  input: paging,
  output: pageOf(tokenOutput),
  async run({ db, now }, page) {
    const tokens = selectTokens(db)
      .orderBy((row) => row('revoked_at', 'is not', null))
      .orderBy('tokens.created_at', 'desc')
      .orderBy('tokens.id');
    const found = await paginate(tokens, page);
    return { ...found, items: found.items.map((token) => tokenView(token, now)) };
  },
});

/** A token is always its maker's own. Otherwise an admin could approve in the name of someone who had seen nothing. */
export const createToken = action({
  name: 'token.create',
  summary: 'Makes a token that acts as you, in one of your roles. Its secret is given only now.',
  who,
  hasSecret: true,
  input: {
    name: line("the token's name", 100),
    role: choice('a role', ROLES),
    expires_in_days: whole('the days that it lasts', 1, 3650).nullable().default(90).describe('Null for no end.'),
  },
  output: tokenOutput.extend({ secret: z.string() }),
  async run(change, { name, role, expires_in_days: days }) {
    const { db, now, actor } = change;
    const user = await loadUser(db, actor.personId);
    if (!fromJson(user.roles).includes(role)) {
      invalid('role', `A token acts as you, and you do not have the ${role} role. Take it under Users first.`);
    }
    if ((await tokensOf(change, user.id)).some((token) => token.status === 'active' && token.name === name)) {
      invalid('name', `You already have a token called ${quote(name)}. Revoke that one, or choose another name.`);
    }
    const { secret, hash } = newSecret(PREFIX);
    const token = { id: newId(), role, created_at: now, expires_at: days === null ? null : after(now, days * DAY) };
    await db
      .insertInto('tokens')
      .values({ ...token, name, hash, user_id: user.id })
      .execute();
    await change.record('token.created', {}, { token: token.id, role, expires_at: token.expires_at });
    return { ...(await tokenOf(change, token.id)), secret };
  },
});

export const revokeToken = action({
  name: 'token.revoke',
  summary: 'Revokes a token, at once and for good.',
  who,
  input: { token_id: id('a token') },
  output: tokenOutput,
  async run(change, { token_id }) {
    await revoke(change, await tokenOf(change, token_id));
    return tokenOf(change, token_id);
  },
});
