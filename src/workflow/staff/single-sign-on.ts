import { z } from 'zod';
import { sha256 } from '../../input/digest.js';
import { action } from '../kernel/action.js';
import { conflict } from '../kernel/refusal.js';
import { earlierSession, endLinks, findUserByEmail, selectUsers, signInUser, updateUser } from './accounts.js';

/** Only the system may ask, since it takes the provider's word as already checked. */
export const signInByProvider = action({
  name: 'session.start_by_provider',
  summary: 'Signs in the user whom the provider vouches for. The first time, they are found by their address.',
  who: [],
  hasSecret: true,
  input: {
    issuer: z.string(),
    subject: z.string().min(1),
    email: z.string().optional(),
    is_verified: z.boolean(),
    ...earlierSession,
  },
  async run(change, { issuer, subject, email, is_verified, earlier_session }) {
    const { db } = change;
    const provider = `${sha256(issuer)}:`;
    const oidc_subject = provider + sha256(subject);
    let user = await selectUsers(db).where('oidc_subject', '=', oidc_subject).executeTakeFirst();
    if (!user) {
      if (!email) conflict('The provider did not give your email address. Ask whoever runs it to release it.');
      if (!is_verified) conflict(`The provider does not say that it has verified ${email}. Tell an admin.`);
      user =
        (await findUserByEmail(db, email)) ?? conflict(`${email} has no account here. Ask an admin to invite you.`);
      // An address can pass to a new employee, who must not inherit the account.
      if (user.oidc_subject?.startsWith(provider)) {
        conflict(`The account for ${email} is tied to another identity at the provider. An admin can untie it.`);
      }
      await updateUser(change, user.id, { oidc_subject });
      await endLinks(change, user.id);
      await change.record('user.tied_to_provider', { by: user.id });
    }
    if (user.disabled_at) conflict('Your account here has been disabled. Ask an admin.');
    return signInUser(change, user.id, 'oidc', earlier_session);
  },
});
