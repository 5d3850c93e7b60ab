import { idInWords } from '../../language/words.js';
import type { AuditDetail } from '../../store/tables/people.js';

/** The steps of an assessment that a report's history lists. */
export const MILESTONES: Readonly<Record<string, string>> = {
  'assessment.started': 'Started',
  'assessment.sent': 'Sent',
  'assessment.opened': 'Opened',
  'assessment.submitted': 'Submitted',
  'assessment.returned': 'Returned with questions',
  'assessment.reviewed': 'Review finished',
  'assessment.rescored': 'Result brought up to date',
  'assessment.reopened': 'Sent back to the analysts',
  'assessment.approved': 'Approved',
  'assessment.rejected': 'Rejected',
};

/** An entry of the audit log in words. Any event has some, since each is named `thing.verb`. */
export function eventInWords(event: string, { revision, report, decision }: AuditDetail): string {
  const words =
    decision === 'approved_with_conditions'
      ? idInWords(decision)
      : (MILESTONES[event] ?? idInWords(event.replaceAll('.', ' ')));
  const about = [typeof revision === 'number' && `revision ${revision}`, report].filter(Boolean).join(', ');
  return about ? `${words} (${about})` : words;
}
