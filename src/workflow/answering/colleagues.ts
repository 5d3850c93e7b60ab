import { issueLink } from '../../store/links.js';
import { DAY } from '../../store/values.js';
import { loadAssessment } from '../assessments/assessment.js';
import { activeInvitations, invite, mailInvited, revokeInvitation } from '../assessments/invitations.js';
import { action, query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { done, email, id, line } from '../kernel/fields.js';
import { addPerson, emailKey, peopleAmong } from '../kernel/people.js';
import { countAttempt } from '../kernel/rate-limit.js';
import { invalid, notFound } from '../kernel/refusal.js';
import { loadAnsweringIfOpen } from './answering.js';

/** The buyer's mail server must not become a way to write to strangers. */
const INVITATIONS = { what: 'invitations', most: 20, milliseconds: DAY };

async function colleaguesOf({ db, actor }: ReadContext, assessmentId: string) {
  const invitations = await activeInvitations(db, assessmentId);
  const person = await peopleAmong(
    db,
    invitations.map(({ person_id }) => person_id),
  );
  const own = actor.kind === 'respondent' ? actor.invitationId : undefined;
  return invitations.map((it) => ({
    ...it,
    person: person(it.person_id),
    isMe: it.id === own,
    isMine: it.parent_id === own,
  }));
}

export const listColleagues = query({
  name: 'colleague.list',
  summary: 'Lists the people who hold a link to an assessment.',
  who: ['respondent'],
  input: { assessment_id: id('an assessment') },
  run: (reader, { assessment_id }) => colleaguesOf(reader, assessment_id),
});

export const inviteColleague = action({
  name: 'colleague.invite',
  summary: 'Gives a colleague a link of their own.',
  who: ['respondent'],
  hasSecret: true,
  input: {
    assessment_id: id('an assessment'),
    name: line("your colleague's name", 100),
    email: email('their email address'),
  },
  prepare: ({ workspace }, { assessment_id }) => countAttempt(workspace, INVITATIONS, assessment_id),
  async run(change, { assessment_id, ...colleague }) {
    const { db, now, today, workspace } = change;
    const { assessment } = await loadAnsweringIfOpen(change, assessment_id);
    const known = (await colleaguesOf(change, assessment.id)).find(
      ({ person }) => emailKey(person?.email ?? '') === emailKey(colleague.email),
    );
    // The link is shown to whoever asks, and must not let them pass for somebody who was invited by another.
    if (known && !known.isMine) invalid('email', `${colleague.email} already has a link.`);
    const invitationId =
      known?.id ?? (await invite(change, assessment, await addPerson(change, colleague), 'colleague'));
    if (known) {
      const isToday = known.created_at.startsWith(today);
      if (!isToday)
        await mailInvited(change, assessment, known, {
          template: 'colleague',
          idempotencyKey: `colleague:${known.id}:${today}`,
        });
      await change.record('invitation.renewed', { assessment }, { invitation: known.id });
    }
    const link = workspace.baseUrl + (await issueLink(db, { kind: 'invitation', invitationId }, now));
    return { ...colleague, link, isMailed: workspace.mailServer !== undefined };
  },
});

export const withdrawColleague = action({
  name: 'colleague.withdraw',
  summary: 'Ends a link that the respondent gave out, and any that were passed on from it.',
  who: ['respondent'],
  input: { assessment_id: id('an assessment'), invitation_id: id('a colleague') },
  output: done,
  async run(change, { assessment_id, invitation_id }) {
    const colleagues = await colleaguesOf(change, assessment_id);
    if (!colleagues.some((it) => it.id === invitation_id && it.isMine)) notFound('link of yours');
    await revokeInvitation(change, await loadAssessment(change.db, assessment_id), invitation_id);
    return {};
  },
});
