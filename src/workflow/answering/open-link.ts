import { sha256 } from '../../input/digest.js';
import { findLink } from '../../store/links.js';
import { MINUTE } from '../../store/values.js';
import { loadAssessment } from '../assessments/assessment.js';
import { takeStep } from '../assessments/lifecycle.js';
import { action, query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { done, id } from '../kernel/fields.js';
import { personOf } from '../kernel/people.js';
import { countAttempt } from '../kernel/rate-limit.js';
import { Refusal } from '../kernel/refusal.js';
import { invitedActor, startSession } from '../kernel/sessions.js';
import { organisationSettings } from '../kernel/settings.js';
import { isOpen } from './answering.js';

const OPENINGS = { what: 'sign-ins with this link', most: 60, milliseconds: 10 * MINUTE };

async function resolveLink({ db, now }: ReadContext, secret: string) {
  const link = await findLink(db, 'invitation', secret, now);
  const actor = link && (await invitedActor(db, link.invitation_id, now));
  if (actor) return { actor, assessment: await loadAssessment(db, actor.assessmentId) };
  throw new Refusal(
    'not_found',
    link
      ? 'This link has expired or has been withdrawn. Ask whoever sent it for a new one.'
      : 'This link does not work. Check that all of it was copied from the mail, or ask whoever sent it for a new one.',
  );
}

/** Viewing a link records nothing, because mail scanners follow links. */
export const viewInvitation = query({
  name: 'invitation.view',
  summary: 'Says what a link leads to.',
  who: ['anyone'],
  input: { secret: id('a link') },
  async run(reader, { secret }) {
    const { actor, assessment } = await resolveLink(reader, secret);
    const { vendor, service, bank_title: bank, deadline, status, respondent } = assessment;
    return {
      vendor,
      service,
      bank,
      deadline,
      assessmentId: assessment.id,
      invited: (await personOf(reader.db, actor.personId))?.name,
      privacyNotice: (await organisationSettings.read(reader.db)).privacy_notice,
      isForBuyer: respondent === 'buyer',
      isOpen: isOpen(assessment),
      isWithdrawn: status === 'cancelled',
    };
  },
});

export const openInvitation = action({
  name: 'invitation.open',
  summary: 'Starts a session for the holder of a link.',
  who: ['anyone'],
  hasSecret: true,
  input: { secret: id('a link'), earlier_session: id('a session').optional() },
  async prepare(reader, { secret }) {
    await countAttempt(reader.workspace, OPENINGS, (await resolveLink(reader, secret)).actor.invitationId);
  },
  async run(change, { secret, earlier_session = '' }) {
    const { db, now } = change;
    await db.deleteFrom('sessions').where('hash', '=', sha256(earlier_session)).execute();
    const { actor, assessment } = await resolveLink(change, secret);
    const invitation = db.updateTable('invitations').where('id', '=', actor.invitationId);
    await invitation.set({ opened_at: now }).where('opened_at', 'is', null).execute();
    await takeStep(change, assessment, 'open_link', { opened_at: assessment.opened_at ?? now });
    await change.record(
      'invitation.opened',
      { assessment },
      { invitation: actor.invitationId, person: actor.personId },
    );
    return { assessmentId: assessment.id, session: await startSession(change, { invitation_id: actor.invitationId }) };
  },
});

export const leavePortal = action({
  name: 'invitation.leave',
  summary: 'Ends the session of the holder of a link.',
  who: ['respondent'],
  input: { assessment_id: id('an assessment'), session: id('a session') },
  output: done,
  async run(change, { assessment_id, session }) {
    await change.db.deleteFrom('sessions').where('hash', '=', session).execute();
    await change.record('invitation.left', { assessment: await loadAssessment(change.db, assessment_id) });
    return {};
  },
});
