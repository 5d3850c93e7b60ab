import { z } from 'zod';
import { issueLink } from '../../store/links.js';
import { ROLES } from '../../store/tables/people.js';
import { DAY, fromJson, toJson } from '../../store/values.js';
import { ANSWERING } from '../assessments/lifecycle.js';
import { action, query } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { choice, done, email, id, keptIfLeftOut, line } from '../kernel/fields.js';
import { pageOf, paginate, paging } from '../kernel/paging.js';
import { emailKey, rewritePerson } from '../kernel/people.js';
import { conflict } from '../kernel/refusal.js';
import {
  checkAnotherAdmin,
  checkUserAddress,
  endLinks,
  endSessions,
  insertUser,
  loadUser,
  selectUsers,
  sortRoles,
  type User,
  updateUser,
  userOutput,
  userView,
} from './accounts.js';
import { checkPasswordsOn, signInMethods } from './sign-in-methods.js';
import { revokeTokensOf } from './tokens.js';

const who = ['admin'] as const;
const which = { user_id: id('a user') };
const NO_ROLE = 'Choose at least one role.';
const details = {
  name: line("the user's name"),
  email: email("the user's email address"),
  job_title: line('the job title').nullish(),
  roles: z.array(choice('a role', ROLES), NO_ROLE).min(1, NO_ROLE),
};

export const LINK_LASTS = 'seven days';
const linkFor = (userId: string) => ({ kind: 'password', userId, lifetime: 7 * DAY }) as const;
const current = async ({ db }: Change, userId: string) => userView(await loadUser(db, userId));

export const listUsers = query({
  name: 'user.list',
  summary: 'Lists the staff by name, with those who are disabled last.',
  who,
  input: paging,
  output: pageOf(userOutput),
  async run({ db }, page) {
    const users = selectUsers(db)
      .orderBy((row) => row('disabled_at', 'is not', null))
      .orderBy(({ fn }) => fn('lower', ['name']))
      .orderBy('users.id');
    const found = await paginate(users, page);
    return { ...found, items: found.items.map(userView) };
  },
});

export const getUser = query({
  name: 'user.get',
  summary: 'Gives one user.',
  who,
  input: which,
  output: userOutput,
  run: async ({ db }, { user_id }) => userView(await loadUser(db, user_id)),
});

/** Where a provider is set, newcomers are sent to it and get no password. */
async function mailInvitation(change: Change, user: User): Promise<void> {
  const provider = signInMethods(change.workspace.env).provider?.name;
  await change.mail({
    template: 'user-invitation',
    to: user.id,
    from: change.actor.personId,
    link: provider ? undefined : linkFor(user.id),
    data: { provider, roles: fromJson(user.roles).join(', '), lasts: LINK_LASTS },
  });
}

export const inviteUser = action({
  name: 'user.invite',
  summary: 'Adds a user, and mails them how to sign in.',
  who,
  input: details,
  output: userOutput,
  async run(change, person) {
    const user = await loadUser(change.db, await insertUser(change, person));
    await mailInvitation(change, user);
    return userView(user);
  },
});

/** A review would otherwise wait for someone who can no longer do it. */
async function releaseReviews(change: Change, userId: string): Promise<void> {
  const released = await change.db
    .updateTable('assessments')
    .set({ analyst_id: null })
    .where('analyst_id', '=', userId)
    .where('status', 'in', [...ANSWERING, 'draft', 'submitted'])
    .returning(['id', 'vendor_id'])
    .execute();
  for (const assessment of released) await change.record('assessment.assigned', { assessment }, { analyst: null });
}

export const changeUser = action({
  name: 'user.change',
  summary: "Changes a user's details or roles. Their tokens in a role that they lose are revoked.",
  who,
  input: {
    ...which,
    name: keptIfLeftOut(details.name),
    email: keptIfLeftOut(details.email),
    job_title: details.job_title,
    roles: details.roles.optional(),
  },
  output: userOutput,
  async run(change, { user_id, roles, ...given }) {
    const { db } = change;
    const user = await loadUser(db, user_id);
    const { name = user.name, email = user.email ?? '', job_title = user.job_title } = given;
    await checkUserAddress(db, email, user_id);
    await rewritePerson(change, user_id, { name, email, job_title });
    const isReaddressed = emailKey(email) !== emailKey(user.email ?? '');
    if (isReaddressed) await endLinks(change, user_id);
    if (roles) {
      if (!roles.includes('admin')) await checkAnotherAdmin(db, user);
      await updateUser(change, user_id, { roles: toJson(sortRoles(roles)) });
      await revokeTokensOf(change, user_id, roles);
      if (!roles.includes('analyst')) await releaseReviews(change, user_id);
    }
    const after = await current(change, user_id);
    await change.record('user.changed', {}, { person: user_id, roles: after.roles, readdressed: isReaddressed });
    return after;
  },
});

/** Ends every way in that a user has. */
export async function revokeAllAccess(change: Change, user: User): Promise<void> {
  await checkAnotherAdmin(change.db, user);
  if (user.id === change.actor.personId) conflict('This is your own account. Ask another admin to do it.');
  await updateUser(change, user.id, { disabled_at: user.disabled_at ?? change.now });
  await endSessions(change, user.id);
  await endLinks(change, user.id);
  await revokeTokensOf(change, user.id);
  await releaseReviews(change, user.id);
}

export const disableUser = action({
  name: 'user.disable',
  summary: 'Shuts a user out at once, and revokes their tokens. What they did keeps their name.',
  who,
  input: which,
  output: userOutput,
  async run(change, { user_id }) {
    await revokeAllAccess(change, await loadUser(change.db, user_id));
    await change.record('user.disabled', {}, { person: user_id });
    return current(change, user_id);
  },
});

export const enableUser = action({
  name: 'user.enable',
  summary: 'Lets a disabled user sign in again.',
  who,
  input: which,
  output: userOutput,
  async run(change, { user_id }) {
    await loadUser(change.db, user_id);
    await updateUser(change, user_id, { disabled_at: null });
    await change.record('user.enabled', {}, { person: user_id });
    return current(change, user_id);
  },
});

export const untieUser = action({
  name: 'user.untie',
  summary:
    "Forgets a user's identity at the provider, so that the next to sign in with their address is taken for them.",
  who,
  input: which,
  output: userOutput,
  async run(change, { user_id }) {
    await loadUser(change.db, user_id);
    await updateUser(change, user_id, { oidc_subject: null });
    await change.record('user.untied_from_provider', {}, { person: user_id });
    return current(change, user_id);
  },
});

async function linkHolder({ db, workspace }: Change, userId: string): Promise<User> {
  const user = await loadUser(db, userId);
  checkPasswordsOn(workspace);
  return user.disabled_at ? conflict(`${user.name} is disabled. Enable them first.`) : user;
}

export const mailPasswordLink = action({
  name: 'user.mail_link',
  summary: `Mails a user a link to choose a password, which works once, for ${LINK_LASTS}.`,
  who,
  input: which,
  output: done,
  async run(change, { user_id }) {
    const { workspace, actor } = change;
    const user = await linkHolder(change, user_id);
    if (!workspace.mailServer) conflict('No mail server is set up. Make a link to copy instead.');
    const mail = { to: user_id, from: actor.personId, link: linkFor(user_id), data: { lasts: LINK_LASTS } };
    if (userView(user).status === 'invited' && !signInMethods(workspace.env).provider)
      await mailInvitation(change, user);
    else await change.mail({ template: 'password-link', ...mail });
    await change.record('password.link_mailed', {}, { person: user_id });
    return {};
  },
});

export const copyPasswordLink = action({
  name: 'user.copy_link',
  summary: `Gives a link with which a user chooses a password, which works once, for ${LINK_LASTS}.`,
  who,
  hasSecret: true,
  input: which,
  output: z.object({ link: z.string() }),
  async run(change, { user_id }) {
    await linkHolder(change, user_id);
    await change.record('password.link_copied', {}, { person: user_id });
    return { link: change.workspace.baseUrl + (await issueLink(change.db, linkFor(user_id), change.now)) };
  },
});
