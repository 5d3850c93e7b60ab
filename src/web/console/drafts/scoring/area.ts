import {
  getDraftScoring,
  scoreDraftQuestion,
  setDraftRatings,
  weighDraftSection,
} from '../../../../workflow/drafts/scoring/scoring.js';
import { endpoint } from '../../../api/endpoint.js';
import type { Area } from '../../../area.js';
import { DRAFT, draftForm, draftPage } from '../frame.js';
import { gridView } from './views.js';

const grid = draftPage('scoring', 'console/drafts/scoring/grid', async (visit, draft) =>
  gridView(await visit.ask(getDraftScoring), draft.href, visit.query),
);

export const draftScoring: Area = {
  name: 'Banks',
  routes: [
    grid,
    draftForm('/scoring/questions/:question_id', scoreDraftQuestion, grid),
    draftForm('/scoring/sections/:section', weighDraftSection, grid),
    draftForm('/ratings', setDraftRatings, grid),
  ],
  endpoints: [
    endpoint('GET', `${DRAFT}/scoring`, getDraftScoring),
    endpoint('PATCH', `${DRAFT}/scoring/questions/:question_id`, scoreDraftQuestion),
    endpoint('PATCH', `${DRAFT}/scoring/sections/:section`, weighDraftSection),
    endpoint('PUT', `${DRAFT}/ratings`, setDraftRatings),
  ],
};
