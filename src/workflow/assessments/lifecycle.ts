// Every status of an assessment, and every step that can be taken in each. Actions go through `checkStep` or
// `takeStep`, and pages ask `allowsStep`, so a page offers exactly what an action accepts.

import { listOf } from '../../base/words.js';
import { STATUSES, type Status } from '../../store/tables/assessments.js';
import type { Change } from '../kernel/change.js';
import { conflict } from '../kernel/refusal.js';
import { type Assessment, type AssessmentChanges, loadAssessment } from './assessment.js';

export const STATUS_LABELS: Readonly<Record<Status, string>> = {
  draft: 'Not sent',
  sent: 'Sent',
  opened: 'Opened',
  in_progress: 'In progress',
  submitted: 'Submitted',
  returned: 'Returned',
  reviewed: 'Ready for approval',
  approved: 'Approved',
  rejected: 'Rejected',
  closed: 'Closed on context',
  cancelled: 'Cancelled',
};

/** The respondent can change answers. */
export const ANSWERING: readonly Status[] = ['sent', 'opened', 'in_progress', 'returned'];
/** Answers are still to come, whether or not the form has been sent. */
export const AWAITED: readonly Status[] = ['draft', ...ANSWERING];
/** The answers are in, and wait for an analyst or for compliance. */
export const WITH_STAFF: readonly Status[] = ['submitted', 'reviewed'];
export const UNDECIDED: readonly Status[] = [...AWAITED, ...WITH_STAFF];
/** Compliance has sealed a report on it. */
export const DECIDED: readonly Status[] = ['approved', 'rejected'];
/** It has a result, and has not been cancelled. */
export const SCORED = ['submitted', 'returned', 'reviewed', 'approved', 'rejected'] as const satisfies Status[];

/** For each status in which a step is allowed, the status that it leads to. */
type Moves = Partial<Record<Status, Status>>;

const moveTo = (next: Status, from: readonly Status[]): Moves =>
  Object.fromEntries(from.map((status) => [status, next]));
const stayIn = (statuses: readonly Status[]): Moves => Object.fromEntries(statuses.map((status) => [status, status]));

/** Compliance decides on a finished review, so a change to what was reviewed hands it back to the analysts. */
const UNDO_REVIEW: Moves = { reviewed: 'submitted' };
const UNDER_REVIEW = stayIn(['submitted', 'returned', 'reviewed']);

/** `can` completes the sentence of a refusal: "It can … only while …". */
export const STEPS = {
  invite: { can: 'be sent', moves: { ...stayIn(UNDECIDED), draft: 'sent' } },
  mark_sent: { can: 'be marked as sent', moves: { draft: 'sent' } },
  close_on_context: { can: 'be closed on context', moves: { draft: 'closed' } },
  move_deadline: { can: 'have its deadline moved', moves: stayIn(AWAITED) },
  remind: { can: 'have a reminder', moves: stayIn(ANSWERING) },
  change_context: { can: 'have its context changed', moves: { ...stayIn(UNDECIDED), ...UNDO_REVIEW } },
  move_bank: { can: 'be moved to a newer version of its bank', moves: { ...stayIn(UNDECIDED), ...UNDO_REVIEW } },
  cancel: { can: 'be cancelled', moves: moveTo('cancelled', UNDECIDED) },

  open_link: { can: 'be opened', moves: { ...stayIn(STATUSES), sent: 'opened' } },
  forget_opening: { can: 'count as unopened again', moves: { opened: 'sent' } },
  download_form: { can: 'have its form mailed', moves: stayIn(AWAITED) },
  upload: { can: 'take a file', moves: stayIn(AWAITED) },
  answer: { can: 'take answers', moves: { ...stayIn(AWAITED), sent: 'in_progress', opened: 'in_progress' } },
  submit: { can: 'be submitted', moves: moveTo('submitted', AWAITED) },

  assign: { can: 'be assigned', moves: stayIn(UNDECIDED) },
  decide: { can: 'have decisions made or withdrawn', moves: { ...UNDER_REVIEW, ...UNDO_REVIEW } },
  confirm_scoring: { can: 'have its scoring changed', moves: { ...UNDER_REVIEW, ...UNDO_REVIEW } },
  mark_question: { can: 'have questions marked', moves: UNDER_REVIEW },
  return: { can: 'be returned', moves: moveTo('returned', WITH_STAFF) },
  recall: { can: 'be taken back', moves: { returned: 'submitted' } },
  refresh: { can: 'be brought up to date', moves: stayIn(WITH_STAFF) },
  finish_review: { can: 'be handed to compliance', moves: { submitted: 'reviewed' } },

  // From a decided status, these two correct the earlier report.
  approve: { can: 'be decided', moves: moveTo('approved', ['reviewed', ...DECIDED]) },
  reject: { can: 'be decided', moves: moveTo('rejected', ['reviewed', ...DECIDED]) },
  reopen: { can: 'be sent back', moves: moveTo('submitted', ['reviewed', ...DECIDED]) },
  record_term: { can: 'have a term recorded', moves: stayIn([...UNDECIDED, ...DECIDED, 'closed']) },
} satisfies Record<string, { readonly can: string; readonly moves: Moves }>;

export type Step = keyof typeof STEPS;
type HasStatus = Pick<Assessment, 'status'>;

const movesOf = (step: Step): Moves => STEPS[step].moves;

/** Staff can begin on a desk assessment at once. Any other waits until it is sent. */
export const firstStatus = (basis: Assessment['basis']): Status => (basis === 'desk' ? 'in_progress' : 'draft');

export const allowsStep = ({ status }: HasStatus, step: Step): boolean => status in movesOf(step);

/** Refuses a step that the status does not allow. Returns the status that the step would lead to. */
export function checkStep({ status }: HasStatus, step: Step): Status {
  const next = movesOf(step)[status];
  if (next) return next;
  const inWords = (each: Status) => STATUS_LABELS[each].toLowerCase();
  const allowed = STATUSES.filter((each) => each in movesOf(step)).map(inWords);
  return conflict(
    `This assessment is ${inWords(status)}. It can ${STEPS[step].can} only while ${listOf(allowed, 'or')}.`,
  );
}

/** Moves an assessment to the status that a step leads to, along with other changes. Returns it as it now is. */
export async function takeStep(
  { db }: Change,
  assessment: Pick<Assessment, 'id' | 'status'>,
  step: Step,
  changes: AssessmentChanges = {},
): Promise<Assessment> {
  const status = checkStep(assessment, step);
  const { numUpdatedRows } = await db
    .updateTable('assessments')
    .set({ ...changes, status })
    .where('id', '=', assessment.id)
    .where('status', '=', assessment.status)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n)
    throw new Error(`The step ${step} was given an assessment that had moved on since it was loaded`);
  return loadAssessment(db, assessment.id);
}
