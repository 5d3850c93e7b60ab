import { openBankDraft } from '../../../../workflow/drafts/open.js';
import {
  getDraftScoring,
  scoreDraftQuestion,
  setDraftRatings,
  weighDraftSection,
} from '../../../../workflow/drafts/scoring/scoring.js';
import { endpoint } from '../../../api/endpoint.js';
import type { Area } from '../../../area.js';
import { form, redirect } from '../../../route.js';
import { bankList } from '../../banks/area.js';
import { withQuery } from '../../sending/views.js';
import { DRAFT, draftForm, draftHref, draftPage } from '../frame.js';
import { gridView } from './views.js';

const grid = draftPage('scoring', 'console/drafts/scoring/grid', async (visit, draft) =>
  gridView(await visit.ask(getDraftScoring), draft.href, visit.query),
);

export const draftScoring: Area = {
  name: 'Banks',
  routes: [
    grid,
    form(
      '/banks/:bank_id/change',
      openBankDraft,
      ({ id }, { fields: { question_id } }) => redirect(withQuery(`${draftHref(id)}/scoring`, { question_id })),
      { again: bankList },
    ),
    draftForm('/scoring/questions/:question_id', scoreDraftQuestion, grid),
    draftForm('/scoring/sections/:section', weighDraftSection, grid),
    draftForm('/ratings', setDraftRatings, grid),
  ],
  endpoints: [
    endpoint('POST', '/banks/:bank_id/draft', openBankDraft),
    endpoint('GET', `${DRAFT}/scoring`, getDraftScoring),
    endpoint('PATCH', `${DRAFT}/scoring/questions/:question_id`, scoreDraftQuestion),
    endpoint('PATCH', `${DRAFT}/scoring/sections/:section`, weighDraftSection),
    endpoint('PUT', `${DRAFT}/ratings`, setDraftRatings),
  ],
};
