import { getAssessment } from '../../../workflow/assessments/summary.js';
import { getBoard, listAssessments } from '../../../workflow/sending/board.js';
import { changeContext } from '../../../workflow/sending/change-context.js';
import { cancelAssessment, changeDeadline } from '../../../workflow/sending/deadline-and-cancel.js';
import {
  addInvitation,
  endInvitation,
  makeLink,
  markSent,
  remindNow,
  replaceInvitation,
} from '../../../workflow/sending/invitations.js';
import { getOverview } from '../../../workflow/sending/overview.js';
import { getContextQuestions, proposeAssessment } from '../../../workflow/sending/proposal.js';
import { getReminders, getTiers, setReminders, setTiers } from '../../../workflow/sending/settings.js';
import { startAssessments } from '../../../workflow/sending/start.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { form, post, redirect, type Visit } from '../../route.js';
import { boardPage } from './board-page.js';
import { showLinks } from './links.js';
import { overviewPage } from './overview-page.js';
import { START_ROUTES } from './start-pages.js';
import { TIER_ROUTES } from './tiers-page.js';

const ASSESSMENT = '/assessments/:assessment_id';
const INVITATION = `${ASSESSMENT}/invitations/:invitation_id`;

const onOverview = { again: overviewPage };
const toOverview = (notice: string) => (_output: unknown, visit: Visit) =>
  redirect(`/assessments/${visit.params.assessment_id}`, notice);

const sent = (notice: string) => (output: { invitation_id: string; mail_server: boolean }, visit: Visit) =>
  output.mail_server
    ? toOverview(notice)(output, visit)
    : showLinks(visit, [visit.params.assessment_id ?? ''], output.invitation_id);

/** Adds that nobody was told, where they otherwise would have been. */
const toOverviewNotingMail = (notice: string) => (output: unknown, visit: Visit) =>
  toOverview(visit.workspace.mailServer ? notice : `${notice} No mail went out, so tell them yourself.`)(output, visit);

export const sending: Area = {
  name: 'Assessments',
  routes: [
    boardPage,
    ...START_ROUTES,
    ...TIER_ROUTES,
    overviewPage,

    form(`${ASSESSMENT}/invitations`, addInvitation, sent('The invitation is on its way.'), onOverview),
    form(
      `${INVITATION}/replace`,
      replaceInvitation,
      sent('The contact was replaced. The old link no longer works.'),
      onOverview,
    ),
    form(`${INVITATION}/revoke`, endInvitation, toOverview('Their link no longer works.'), onOverview),
    form(`${INVITATION}/remind`, remindNow, toOverview('The reminder is on its way.'), onOverview),
    post(
      `${INVITATION}/link`,
      makeLink.who,
      (visit) => showLinks(visit, [visit.params.assessment_id ?? ''], visit.params.invitation_id),
      onOverview,
    ),
    form(`${ASSESSMENT}/mark-sent`, markSent, toOverview('The assessment is marked as sent.'), onOverview),
    form(`${ASSESSMENT}/deadline`, changeDeadline, toOverviewNotingMail('The deadline was moved.'), onOverview),
    form(`${ASSESSMENT}/cancel`, cancelAssessment, toOverviewNotingMail('The assessment was cancelled.'), onOverview),
    form(`${ASSESSMENT}/context`, changeContext, toOverview('The context was saved.'), onOverview),
  ],
  endpoints: [
    endpoint('GET', '/board', getBoard),
    endpoint('GET', '/assessments', listAssessments),
    endpoint('GET', '/context-questions', getContextQuestions),
    endpoint('POST', '/assessments/proposal', proposeAssessment),
    endpoint('POST', '/assessments', startAssessments),
    endpoint('GET', ASSESSMENT, getAssessment),
    endpoint('GET', `${ASSESSMENT}/overview`, getOverview),
    endpoint('POST', `${ASSESSMENT}/invitations`, addInvitation),
    endpoint('POST', `${INVITATION}/replace`, replaceInvitation),
    endpoint('POST', `${INVITATION}/remind`, remindNow),
    endpoint('POST', `${INVITATION}/link`, makeLink),
    endpoint('DELETE', INVITATION, endInvitation),
    endpoint('POST', `${ASSESSMENT}/mark-sent`, markSent),
    endpoint('PUT', `${ASSESSMENT}/deadline`, changeDeadline),
    endpoint('PUT', `${ASSESSMENT}/context`, changeContext),
    endpoint('POST', `${ASSESSMENT}/cancel`, cancelAssessment),

    endpoint('GET', '/settings/tiers', getTiers),
    endpoint('PUT', '/settings/tiers', setTiers),
    endpoint('GET', '/settings/reminders', getReminders),
    endpoint('PATCH', '/settings/reminders', setReminders),
  ],
};
