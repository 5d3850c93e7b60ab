import type { Result } from '../../../scoring/result.js';
import { verdictInWords } from '../../../scoring/wording.js';
import { DESK_ROLES } from '../../../workflow/answering/answering.js';
import type { Step } from '../../../workflow/assessments/lifecycle.js';
import { AWAITED, allowsStep } from '../../../workflow/assessments/lifecycle.js';
import type { AssessmentSummary } from '../../../workflow/assessments/summary.js';
import { getAssessment } from '../../../workflow/assessments/summary.js';
import { DERIVED_PREFIX } from '../../../workflow/banks/published.js';
import { changeContext } from '../../../workflow/sending/change-context.js';
import { NOT_KNOWN } from '../../../workflow/sending/context.js';
import { getOverview } from '../../../workflow/sending/overview.js';
import { startAssessments } from '../../../workflow/sending/start.js';
import type { BoardCard } from '../../../workflow/sending/waiting.js';
import { listUploads } from '../../../workflow/uploads/downloads.js';
import type { Visit } from '../../route.js';
import { page } from '../../route.js';
import { assessmentView, showAssessment } from '../assessment-page.js';
import { ifSignedView } from '../if-signed-view.js';
import { reasonsView } from '../result-view.js';
import { contactChoices, dueInWords, factField, waitingView, withQuery } from './views.js';

const MOST_REASONS = 5;

function resultView(result: Result) {
  return {
    ...result,
    verdictLabel: verdictInWords(result),
    couldRise: (result.best_case.score ?? 0) > (result.score ?? 0),
    sections: result.sections.filter(({ score }) => score !== null),
  };
}

/** What the sender should know about the last mail, if it has not gone. */
function mailTrouble(mail: BoardCard['invitations'][number]['last_mail']): string | undefined {
  if (mail?.state === 'no_server') return 'No mail went out, because no mail server was set up.';
  if (!mail?.error) return undefined;
  return `${mail.state === 'queued' ? 'The mail has not gone out yet, and will be tried again.' : 'No mail went out.'} ${mail.error}`;
}

/** Which of the page's forms this visitor may use, at this status. */
function offeredActions(
  visit: Visit,
  { status, basis }: AssessmentSummary,
  overview: Awaited<ReturnType<typeof getOverview.perform>>,
) {
  const allows = (step: Step) => allowsStep({ status }, step);
  const isBuyer = visit.can(startAssessments);
  return {
    manage: isBuyer,
    invite: isBuyer && allows('invite'),
    remind: isBuyer && allows('remind') && visit.workspace.mailServer !== undefined,
    chase: isBuyer && allows('move_deadline'),
    cancel: isBuyer && allows('cancel') && !overview.report,
    fill: basis === 'desk' && allows('answer') && visit.can({ who: DESK_ROLES }),
    restate: allows('change_context') && overview.context.length > 0 && visit.can(changeContext),
    delete: visit.can({ who: ['admin'] }),
  };
}

export const overviewPage = page('/assessments/:assessment_id', getOverview, async (overview, visit) => {
  const summary = await visit.ask(getAssessment);
  const { id, status, basis, bank, deadline, service, overdue } = summary;
  const { result, previous, next } = overview;
  const today = visit.workspace.now().slice(0, 10);
  const isAwaited = AWAITED.includes(status);
  const isBuyer = visit.can(startAssessments);
  const uploads = (await visit.ask(listUploads)).items.filter(
    ({ accepted_at }) => accepted_at || (isBuyer && isAwaited),
  );
  const isForBuyer = bank?.respondent === 'buyer';
  const isOffered = bank !== null && !bank.id.startsWith(DERIVED_PREFIX);
  const again = (changes: Record<string, string | undefined>) =>
    withQuery('/assessments/new', { service_id: service.id, bank: isOffered ? bank.id : undefined, ...changes });
  return showAssessment(visit, 'overview', 'console/sending/overview', {
    ...overview,
    isAwaited,
    isForBuyer,
    href: `/assessments/${id}`,
    result: result && resultView(result),
    blockerCount: (result?.blockers.length ?? 0) + overview.provider_blockers.length,
    reasons: result && reasonsView(result, MOST_REASONS),
    ifSigned: await ifSignedView(visit),
    waiting: waitingView(overview.waiting_on, today),
    due: isAwaited && deadline ? dueInWords(deadline, today) : undefined,
    invitations: overview.invitations.map((each) => ({
      ...each,
      href: `/assessments/${id}/invitations/${each.id}`,
      canEnd: !isAwaited || overview.invitations.length > 1,
      trouble: isAwaited ? mailTrouble(each.last_mail) : undefined,
    })),
    choices: isForBuyer ? [] : contactChoices(overview.contacts),
    facts: overview.context
      .map(factField)
      .map((fact) => ({ ...fact, value: fact.value ?? (fact.options && NOT_KNOWN) })),
    restateLabel: overview.context.some(({ imported }) => imported)
      ? 'Check and confirm the context'
      : 'Change the context',
    previous: previous && assessmentView(previous),
    next: next && assessmentView(next),
    isProposing: isAwaited && status !== 'returned' && previous?.result,
    whose: isForBuyer ? 'Colleague' : 'Contact',
    dueTone: overdue ? 'bad' : undefined,
    uploads,
    showsUploads: uploads.length > 0 || (isBuyer && isAwaited),
    contactId: status === 'draft' && overview.contacts.length === 1 ? overview.contacts[0]?.id : undefined,
    isDraft: status === 'draft',
    isReturned: status === 'returned',
    isDesk: basis === 'desk',
    hasPeople: basis === 'vendor' && (allowsStep(summary, 'invite') || overview.invitations.length > 0),
    can: offeredActions(visit, summary, overview),
    reassess:
      isBuyer &&
      !isAwaited &&
      status !== 'cancelled' &&
      !next &&
      again({ previous_id: id, basis: basis === 'desk' ? basis : undefined }),
    deskInstead: isBuyer && basis === 'vendor' && !isForBuyer && isAwaited && again({ basis: 'desk' }),
  });
});
