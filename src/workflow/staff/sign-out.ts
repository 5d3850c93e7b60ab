import { z } from 'zod';
import { action } from '../kernel/action.js';

export const signOut = action({
  name: 'session.end',
  summary: 'Ends a session.',
  who: ['anyone'],
  input: { hash: z.string() },
  async run(change, { hash }) {
    await change.db.deleteFrom('sessions').where('hash', '=', hash).execute();
    await change.record('session.ended');
  },
});
