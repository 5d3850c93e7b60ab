import type { Day } from '../../base/dates.js';
import { count, idInWords } from '../../base/words.js';
import type { AuditDetail, Role } from '../../store/tables/people.js';

const withRoles =
  (words: string) =>
  ({ roles }: { roles: readonly Role[] }) =>
    roles.length > 0 ? `${words}: ${roles.join(', ')}` : words;

function settingsInWords(detail: {
  changed: readonly string[];
  team_of_one: boolean;
  require_second_factor?: boolean;
}) {
  const { changed, team_of_one, require_second_factor } = detail;
  const switches = [
    changed.includes('team_of_one') && `team of one is ${team_of_one ? 'on' : 'off'}`,
    changed.includes('require_second_factor') &&
      `a second factor is ${require_second_factor ? 'required' : 'optional'}`,
  ].filter(Boolean);
  return switches.length > 0 ? `Settings changed: ${switches.join(', ')}` : 'Settings changed';
}

const DECISION_WORDS = {
  accept_not_applicable: '“Not applicable” accepted',
  confirm: 'Proposed answer confirmed',
  verify: 'Answer verified',
  grade: 'Answer graded',
  correct: 'Answer corrected',
  reject: 'Answer rejected',
  waive: 'Rule waived',
};

/**
 * Every event of the audit log, with its description. Where that is a function, its parameter is the detail that
 * `record` must be given. Stored entries hold these names, so none can be renamed.
 */
const EVENTS = {
  'vendor.added': 'Vendor added',
  'vendor.changed': 'Vendor changed',
  'vendor.deleted': 'Vendor deleted, with its assessments',
  'vendors.imported': 'Vendors imported from a spreadsheet',
  'service.added': 'Service added',
  'service.changed': 'Service changed',
  'service.deleted': 'Service deleted',
  'contact.added': 'Contact added',
  'contact.changed': 'Contact changed',
  'contact.removed': 'Contact removed',

  'bank.uploaded': 'Bank uploaded for checking',
  'bank.draft_started': 'Draft of a bank started',
  'bank.draft_edited': 'Draft of a bank edited',
  'bank.draft_marked': ({ ready }: { ready: boolean }) => `Draft of a bank marked as ${ready ? 'ready' : 'not ready'}`,
  'bank.draft_published': 'Draft of a bank closed by publishing it',
  'bank.discarded': 'Draft of a bank discarded',
  'bank.derived': "Bank made from a vendor's own questionnaire",
  'bank.published': 'Bank published',

  'assessment.started': 'Assessment started',
  'assessment.sent': ({ by_hand }: { by_hand?: true }) => (by_hand ? 'Recorded as sent by hand' : 'Questionnaire sent'),
  'assessment.deadline_moved': ({ to }: { to: Day }) => `Deadline moved to ${to}`,
  'assessment.moved': ({ from, to, policy }: { from: string; to: string; policy?: string }) =>
    `Moved from version ${from} of its question bank to ${policy ? 'our policy on it, version ' : ''}${to}`,
  'assessment.cancelled': 'Assessment cancelled',
  'assessment.deleted': 'Assessment deleted',
  'context.changed': 'Context changed',
  'invitation.reminded': 'Reminder sent',
  'invitation.link_copied': 'Invitation link copied',
  'invitation.sent': 'Invitation sent',
  'invitation.opened': 'Invitation opened',
  'invitation.renewed': 'New link sent',
  'invitation.revoked': ({ invitations }: { invitations: readonly string[] }) =>
    `${count(invitations.length, 'invitation')} revoked`,
  'invitation.left': 'Signed out of the portal',
  'answers.saved': ({ questions }: { questions: readonly string[] }) => `${count(questions.length, 'answer')} saved`,
  'section.marked': ({ complete }: { complete: boolean }) =>
    `Section marked as ${complete ? 'complete' : 'not complete'}`,
  'evidence.stored': 'Evidence attached',
  'evidence.removed': 'Evidence removed',
  'file.received': 'File uploaded for mapping',
  'file.mapped': 'Mapping of a file changed',
  'file.discarded': 'File discarded before its import',
  'upload.received': 'Mailed-back response uploaded for checking',
  'upload.accepted': 'Mailed-back response accepted',
  'upload.discarded': 'Mailed-back response discarded',
  'assessment.submitted': 'Response submitted',

  'assessment.assigned': ({ analyst }: { analyst: string | null }) =>
    analyst === null ? 'Left without an analyst' : 'Assigned to an analyst',
  'decision.made': ({ action, until }: { action: keyof typeof DECISION_WORDS; until?: Day }) =>
    (DECISION_WORDS[action] ?? 'Decision made') + (until ? ` until ${until}` : ''),
  'scoring.saved': 'Changes to the scoring saved, and not yet confirmed',
  'scoring.confirmed': ({ questions }: { questions: number }) => `Scoring of ${count(questions, 'question')} confirmed`,
  'scoring.recognised': 'Questionnaire recognised, and given the scoring that was confirmed for it',
  'scoring.examined': ({ guessed }: { guessed: boolean }) =>
    guessed ? 'Imported scoring marked as only proposed' : "Imported scoring found to be the file's own",
  'provider.accepted': 'Failing provider accepted',
  'provider.withdrawn': 'Acceptance of a provider withdrawn',
  'decision.withdrawn': 'Decision withdrawn',
  'waiver.lapsed': 'Waiver lapsed, as an answer or fact under it changed',
  'waiver.ended': ({ until }: { until?: Day }) => (until ? `Waiver ended on ${until}` : 'Waiver ended'),
  'note.added': 'Private note added',
  'note.deleted': 'Private note deleted',
  'question.marked': 'Question marked to be returned',
  'question.unmarked': 'Question no longer marked to be returned',
  'assessment.returned': 'Returned with questions',
  'assessment.recalled': 'Returned questions taken back',
  'finding.planned': "Finding's owner or due date set",
  'finding.overdue': 'Finding became overdue',
  'finding.closed': 'Finding closed',
  'finding.reopened': 'Finding opened again',
  'assessment.reviewed': 'Review finished',

  'assessment.rescored': 'Result brought up to date',
  'assessment.reopened': 'Sent back to the analysts',
  'assessment.approved': ({ decision }: { decision: string }) =>
    decision === 'approved' ? 'Approved' : 'Approved with conditions',
  'assessment.rejected': 'Rejected',
  'report.sealed': ({ supersedes }: { supersedes?: string | null }) =>
    supersedes ? 'Corrected report sealed' : 'Report sealed',
  'clause.proposed': 'Clause recorded as proposed',
  'clause.signed': 'Clause recorded as signed',
  'clause.refused': 'Clause refused by the vendor',
  'clause.ended': 'Clause recorded as ended',
  'clause.added': 'Term of the contract recorded',
  'report_look.changed': 'Look of reports changed',
  'signing_key.set': 'Signing key set',
  'signing_key.removed': 'Signing key removed',

  'advisory.added': 'Advisory added',
  'advisory.revised': 'Advisory revised',
  'advisory_name.explained': 'Name of a model or provider explained for an incident',
  'advisory_name.withdrawn': 'Explanation of a name withdrawn',
  'hit.closed': 'Possible exposure to an incident closed',
  'hit.reopened': 'Possible exposure to an incident opened again',
  'follow_up.sent': 'Follow-up on an incident sent',
  'case.saved': 'Facts of an incident saved',
  'case.advised': 'Advice on an incident recorded',
  'case.decided': 'Decision on a duty to notify recorded',
  'case.notice_recorded': 'Our notice of an incident recorded',
  'case.vendor_notice_recorded': "Vendor's notice of an incident recorded",
  'case.reminded': 'Reminder of a deadline to notify sent',
  'duty.added': 'Duty to notify added',
  'duty.removed': 'Duty to notify removed',

  'workspace.set_up': 'Workspace set up',
  'settings.changed': settingsInWords,
  'tiers.changed': 'Tiers changed',
  'reminders.changed': 'Times of reminders changed',
  'mail.tested': 'Test mail sent',
  'mail.retried': 'Mail queued again',
  'mail.given_up': 'Mail given up',

  'session.code_requested': 'Asked for the second factor',
  'session.started': ({ method }: { method?: string }) =>
    method === 'recovery_code' ? 'Signed in with a recovery code' : 'Signed in',
  'session.ended': 'Signed out',
  'session.others_ended': 'Signed out everywhere else',
  'account.changed': 'Own account changed',
  'password.set': 'Password set',
  'password.link_requested': 'Link to set a password requested',
  'password.link_mailed': 'Link to set a password mailed',
  'password.link_copied': 'Link to set a password copied',
  'second_factor.begun': 'Set-up of a second factor begun',
  'second_factor.cancelled': 'Set-up of a second factor cancelled',
  'second_factor.added': 'Second factor set up',
  'second_factor.recovery_codes_renewed': 'New recovery codes made',
  'second_factor.removed': 'Second factor removed',
  'second_factor.reset': 'Second factor reset',
  'identity.link_requested': 'Identity link requested',
  'identity.link_copied': 'Identity link copied',
  'user.added': withRoles('User added'),
  'user.changed': withRoles('User changed'),
  'user.disabled': 'User disabled',
  'user.enabled': 'User enabled',
  'user.recovered': 'Access given from the command line',
  'user.tied_to_provider': 'Account tied to single sign-on',
  'user.untied_from_provider': 'Account untied from single sign-on',
  'token.created': 'API token created',
  'token.revoked': 'API token revoked',
  'person.exported': "A person's data exported",
  'person.erased': "A person's data erased",
};

export type AuditEvent = keyof typeof EVENTS;

/** The detail of an entry: what the event's description reads, and any further ids, digests and figures. */
export type DetailOf<Event extends AuditEvent> = (typeof EVENTS)[Event] extends (detail: infer Read) => string
  ? Read & AuditDetail
  : AuditDetail;

/** The steps of an assessment that a report's history lists. */
export const MILESTONES: readonly AuditEvent[] = [
  'assessment.started',
  'invitation.sent',
  'context.changed',
  'assessment.moved',
  'assessment.submitted',
  'assessment.returned',
  'assessment.recalled',
  'assessment.reviewed',
  'assessment.rescored',
  'waiver.ended',
  'assessment.reopened',
  'assessment.approved',
  'assessment.rejected',
];

function wordsFor(event: string, detail: AuditDetail): string {
  // A later version, on the same database, may have recorded an event that this one does not know.
  const words = EVENTS[event as AuditEvent] ?? idInWords(event.replaceAll('.', ' '));
  // The detail was checked against this parameter when the entry was recorded.
  return typeof words === 'string' ? words : words(detail as never);
}

/** An entry of the audit log in words. */
export function eventInWords(event: string, detail: AuditDetail): string {
  const { revision, report } = detail;
  const about = [typeof revision === 'number' && `revision ${revision}`, report].filter(Boolean).join(', ');
  return wordsFor(event, detail) + (about && ` (${about})`);
}
