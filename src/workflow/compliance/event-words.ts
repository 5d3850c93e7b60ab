import { count, idInWords } from '../../language/words.js';
import type { AuditDetail } from '../../store/tables/people.js';

type Words = string | ((detail: AuditDetail) => string);

const many = (list: unknown, noun: string) => count([list].flat().length, noun);

/** Every event of the audit log. A test fails when one is recorded that is not here. */
export const EVENT_WORDS: Readonly<Record<string, Words>> = {
  'vendor.added': 'Vendor added',
  'vendor.changed': 'Vendor changed',
  'vendors.imported': 'Vendors imported from a spreadsheet',
  'service.added': 'Service added',
  'service.changed': 'Service changed',
  'service.deleted': 'Service deleted',
  'contact.added': 'Contact added',
  'contact.changed': 'Contact changed',
  'contact.removed': 'Contact removed',

  'bank.uploaded': 'Bank uploaded for checking',
  'bank.discarded': 'Uploaded bank discarded',
  'bank.published': 'Bank published',

  'assessment.started': 'Assessment started',
  'invitation.sent': 'Invitation sent',
  'invitation.opened': 'Invitation opened',
  'invitation.renewed': 'New link sent',
  'invitation.revoked': ({ invitations }) => `${many(invitations, 'invitation')} revoked`,
  'invitation.left': 'Signed out of the portal',
  'answers.saved': ({ questions }) => `${many(questions, 'answer')} saved`,
  'section.marked': ({ complete }) => `Section marked as ${complete ? 'complete' : 'not complete'}`,
  'evidence.stored': 'Evidence attached',
  'evidence.removed': 'Evidence removed',
  'assessment.submitted': 'Response submitted',

  'assessment.returned': 'Returned with questions',
  'assessment.reviewed': 'Review finished',

  'assessment.rescored': 'Result brought up to date',
  'assessment.reopened': 'Sent back to the analysts',
  'assessment.approved': ({ decision }) => (decision === 'approved' ? 'Approved' : 'Approved with conditions'),
  'assessment.rejected': 'Rejected',
  'report.sealed': ({ supersedes }) => (supersedes ? `Report sealed in place of ${supersedes}` : 'Report sealed'),
  'clause.proposed': 'Clause recorded as proposed',
  'clause.signed': 'Clause recorded as signed',
  'clause.refused': 'Clause refused by the vendor',
  'clause.added': 'Term of the contract recorded',
  'report_look.changed': 'Look of reports changed',
  'signing_key.set': 'Signing key set',
  'signing_key.removed': 'Signing key removed',

  'session.ended': 'Signed out',
};

/** The steps of an assessment that a report's history lists. */
export const MILESTONES = [
  'assessment.started',
  'invitation.sent',
  'assessment.submitted',
  'assessment.returned',
  'assessment.reviewed',
  'assessment.rescored',
  'assessment.reopened',
  'assessment.approved',
  'assessment.rejected',
];

function wordsFor(event: string, detail: AuditDetail): string {
  // A later version, on the same database, may have recorded an event that this one does not know.
  const words = EVENT_WORDS[event] ?? idInWords(event.replaceAll('.', ' '));
  return typeof words === 'string' ? words : words(detail);
}

/** An entry of the audit log in words. */
export function eventInWords(event: string, detail: AuditDetail): string {
  const { revision, report } = detail;
  const about = [typeof revision === 'number' && `revision ${revision}`, report].filter(Boolean).join(', ');
  return wordsFor(event, detail) + (about && ` (${about})`);
}

/** The events whose words hold this text, in any case. */
export const eventsCalled = (text: string): string[] =>
  Object.keys(EVENT_WORDS).filter((event) => wordsFor(event, {}).toLowerCase().includes(text.toLowerCase()));
