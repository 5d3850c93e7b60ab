import { z } from 'zod';
import type { Result } from '../../scoring/result.js';
import { fromJson } from '../../store/values.js';
import { loadAssessment, selectAssessments } from '../assessments/assessment.js';
import { findFailingProviders, providerBlockers } from '../assessments/failing-providers.js';
import { activeInvitations } from '../assessments/invitations.js';
import { ANSWERING, UNDECIDED } from '../assessments/lifecycle.js';
import { loadResult } from '../assessments/stored-result.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import { publishedBank } from '../banks/published.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { described, id } from '../kernel/fields.js';
import { personOf, personOutput } from '../kernel/people.js';
import { loadReports, reportOutput } from '../reports/reports.js';
import { selectContactsWithAddress } from '../vendors/records.js';
import { digestOfContext } from './change-context.js';
import { factOutput, statedFacts } from './context.js';
import { reminderDays } from './reminders.js';
import { reminderSettings } from './settings.js';
import { loadTiering } from './tiers.js';
import { boardCardOutput, withWhoIsWaitedOn } from './waiting.js';

export const getOverview = query({
  name: 'assessment.overview',
  summary: "Gives an assessment's context, who was invited, who is holding it up, and its result.",
  who: STAFF,
  input: { assessment_id: id('an assessment') },
  output: boardCardOutput.pick({ invitations: true, waiting_on: true }).extend({
    owner: personOutput.nullable(),
    message: z.string().nullable(),
    reassess_months: z.int().nullable(),
    cancel_reason: z.string().nullable(),
    context: z.array(factOutput),
    context_digest: z.string(),
    contacts: z.array(personOutput).describe("Those of the vendor's that have an address."),
    next_reminder: z.string().nullable(),
    previous: assessmentSummary.nullable(),
    next: assessmentSummary.nullable().describe('The assessment that repeats this one.'),
    report: reportOutput.nullable(),
    provider_blockers: z
      .array(z.string())
      .describe('The failing providers that block approval, beside the blockers of the result.'),
    result: described<Result>('As `vendorvet score --json` prints it.').nullable(),
  }),
  async run(reader, { assessment_id }) {
    const { db, today, now, workspace } = reader;
    const row = await loadAssessment(db, assessment_id);
    const { message, reassess_months, cancel_reason, deadline, revision } = row;
    const [{ invitations = [], waiting_on = null } = {}] = await withWhoIsWaitedOn(reader, [row]);
    const context = fromJson(row.context);
    const facts = row.bank_digest
      ? (await publishedBank(db, row.bank_digest)).context
      : (await loadTiering(db)).facts.filter((fact) => Object.hasOwn(context, fact.id));

    const isChased = workspace.mailServer && deadline && ANSWERING.includes(row.status);
    const days = isChased ? reminderDays(await reminderSettings.read(db), deadline) : [];
    const holders = (await activeInvitations(db, row.id)).filter(({ expires_at }) => expires_at > now);
    const due = days.find((day) => holders.some(({ mailed_on }) => mailed_on !== null && mailed_on < day));

    const others = selectAssessments(db).where('service_id', '=', row.service_id).where('status', '!=', 'cancelled');
    const previous = await others.where('assessments.id', '=', row.previous_id).executeTakeFirst();
    const next = await others
      .where('previous_id', '=', row.id)
      .orderBy('assessments.created_at', 'desc')
      .executeTakeFirst();
    return {
      invitations,
      waiting_on,
      message,
      reassess_months,
      cancel_reason,
      owner: await personOf(db, row.owner_id),
      context: statedFacts(facts, context, today),
      context_digest: digestOfContext(row),
      contacts: await selectContactsWithAddress(db, row.vendor_id).execute(),
      next_reminder: due && due < today ? today : (due ?? null),
      previous: previous ? summariseAssessment(previous, today) : null,
      next: next ? summariseAssessment(next, today) : null,
      report: (await loadReports(db, row.id, today))[0] ?? null,
      provider_blockers:
        revision > 0 && UNDECIDED.includes(row.status) ? providerBlockers(await findFailingProviders(reader, row)) : [],
      result: revision > 0 ? await loadResult(db, row.id, revision) : null,
    };
  },
});
