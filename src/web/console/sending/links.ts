import { getAssessment } from '../../../workflow/assessments/summary.js';
import { makeLink } from '../../../workflow/sending/invitations.js';
import { getOverview } from '../../../workflow/sending/overview.js';
import { type Shown, show, type Visit } from '../../route.js';

/** A link is kept only as its hash, so it is shown in the answer to the request that makes it. */
export async function showLinks(visit: Visit, assessmentIds: readonly string[], invitationId?: string): Promise<Shown> {
  const links = [];
  for (const assessment_id of assessmentIds) {
    const assessment = await visit.ask(getAssessment, { assessment_id });
    const invitation_id = invitationId ?? (await visit.ask(getOverview, { assessment_id })).invitations[0]?.id;
    links.push({ assessment, ...(await visit.ask(makeLink, { assessment_id, invitation_id })) });
  }
  return linksPage(visit, links, links.length > 1 ? '/board' : `/assessments/${assessmentIds[0]}`);
}

export function linksPage(visit: Visit, links: readonly object[], back: string): Shown {
  const heading = links.length > 1 ? 'Pass these links on' : 'Pass this link on';
  const hasMailServer = visit.workspace.mailServer !== undefined;
  return show('console/sending/links', heading, { links, heading, hasMailServer, back });
}
