import { describeDraft } from '../../../workflow/drafts/details.js';
import { discardBankDraft } from '../../../workflow/drafts/discard.js';
import { BANK_AUTHORS } from '../../../workflow/drafts/draft.js';
import { followIncluded, listOutdatedBanks } from '../../../workflow/drafts/editions.js';
import { getDraftFiles, writeDraftFile } from '../../../workflow/drafts/files.js';
import { getBankDraft, listBankDrafts, listDraftEdits } from '../../../workflow/drafts/list.js';
import { undoDraftEdit } from '../../../workflow/drafts/undo.js';
import { getDraftSource } from '../../../workflow/publishing/downloads.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { file, form, get, json, page, redirect } from '../../route.js';
import { bankList } from '../banks/area.js';
import { DRAFT, draftForm, draftHref, draftPage, FIRST_TAB } from './frame.js';
import { startEndpoints, startRoutes } from './start-pages.js';

const overview = draftPage('overview', 'console/drafts/overview', async () => ({}));

const history = draftPage('history', 'console/drafts/history', async (visit) => ({
  edits: await visit.ask(listDraftEdits),
}));

export const drafts: Area = {
  name: 'Banks',
  routes: [
    ...startRoutes,
    get(DRAFT, BANK_AUTHORS, async ({ params }) => redirect(`${draftHref(params.draft_id)}/${FIRST_TAB}`)),
    page(`${DRAFT}/state`, getBankDraft, ({ revision, others }) => json({ revision, others })),
    overview,
    draftForm('/details', describeDraft, overview),
    draftForm('/follow', followIncluded, overview),
    history,
    draftForm('/undo', undoDraftEdit, history),
    file(`${DRAFT}/source`, getDraftSource),
    form(`${DRAFT}/discard`, discardBankDraft, () => redirect('/banks', 'The draft was discarded.'), {
      again: bankList,
    }),
  ],
  endpoints: [
    endpoint('GET', '/banks/drafts', listBankDrafts),
    ...startEndpoints,
    endpoint('GET', '/banks/outdated', listOutdatedBanks),
    endpoint('GET', DRAFT, getBankDraft),
    endpoint('DELETE', DRAFT, discardBankDraft),
    endpoint('PUT', `${DRAFT}/details`, describeDraft),
    endpoint('POST', `${DRAFT}/follow`, followIncluded),
    endpoint('GET', `${DRAFT}/files`, getDraftFiles),
    endpoint('PUT', `${DRAFT}/files`, writeDraftFile),
    endpoint('GET', `${DRAFT}/source`, getDraftSource),
    endpoint('GET', `${DRAFT}/history`, listDraftEdits),
    endpoint('POST', `${DRAFT}/undo`, undoDraftEdit),
  ],
};
