import { removeAbandonedFiles } from '../store/files.js';
import { after, DAY } from '../store/values.js';
import { deadlineReminders } from './incidents/reminders.js';
import { matchChangedServices } from './incidents/update-matches.js';
import { SESSION_LIFETIME } from './kernel/sessions.js';
import type { Job } from './kernel/workspace.js';
import { listChangedFindings } from './projections/listed-findings.js';
import { endWaivers } from './results/end-waivers.js';
import { remindOfFindings } from './review/track-finding.js';
import { reminders } from './sending/reminders.js';

const sweep: Job = {
  name: 'sweep',
  async run({ store, now }) {
    await store.write(async (db) => {
      for (const table of ['repeats', 'attempts', 'links'] as const) {
        await db.deleteFrom(table).where('expires_at', '<=', now()).execute();
      }
      await db
        .deleteFrom('mailed_files')
        .where('accepted_at', 'is', null)
        .where('created_at', '<=', after(now(), -DAY))
        .execute();
      await db.deleteFrom('waiting_files').where('created_at', '<=', after(now(), -DAY)).execute();
      await db.deleteFrom('sessions').where('created_at', '<=', after(now(), -SESSION_LIFETIME)).execute();
    });
    await removeAbandonedFiles(store, now());
  },
};

export const JOBS: readonly Job[] = [
  endWaivers,
  sweep,
  reminders,
  remindOfFindings,
  deadlineReminders,
  listChangedFindings,
  matchChangedServices,
];
