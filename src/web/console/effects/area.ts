import { getDraftEffects, listDraftMoves } from '../../../workflow/effects/effects.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { json, page } from '../../route.js';
import { DRAFT, draftPage } from '../drafts/frame.js';
import { effectsSummary } from './summary.js';
import { effectsView } from './views.js';

export const effects: Area = {
  name: 'Banks',
  routes: [
    draftPage('effects', 'console/effects/tab', async (visit) => ({ effects: await effectsView(visit) })),
    page(`${DRAFT}/effects/summary`, getDraftEffects, (output) => json(effectsSummary(output))),
  ],
  endpoints: [
    endpoint('GET', `${DRAFT}/effects`, getDraftEffects),
    endpoint('GET', `${DRAFT}/effects/moves`, listDraftMoves),
  ],
};
