import { LIMITS } from '../../../base/limits.js';
import { listFirstFew } from '../../../base/words.js';
import { listBankTitles } from '../../../workflow/banks/list.js';
import { BANK_AUTHORS } from '../../../workflow/drafts/draft.js';
import { bankSheetStep, sheetAmong } from '../../../workflow/drafts/from-sheet.js';
import { startBankDraft, uploadBankDraft } from '../../../workflow/drafts/start.js';
import { getSheetScoring, startDraftFromSheet } from '../../../workflow/scoring/new-bank.js';
import { endpoint } from '../../api/endpoint.js';
import { form, get, post, redirect, show, type Visit } from '../../route.js';
import { mappingPages } from '../mapping/step-pages.js';
import { scoringRowsView } from '../scoring/table-view.js';
import { draftHref } from './frame.js';

const NEW = '/banks/new';
const SCORING = `${NEW}/files/:file_id/scoring`;
const uploadBytes = LIMITS.workbookBytes;

/** The rest of a longer table is left to the draft's own Scoring tab. */
const MOST_ROWS = 100;

const crumbs = [
  { label: 'Banks', href: '/banks' },
  { label: 'New bank', href: NEW },
];

const mapping = mappingPages({
  step: bankSheetStep,
  path: NEW,
  item: { id: 'question', label: 'Question' },
  crumbs: async () => crumbs,
});

const newBank = get(NEW, BANK_AUTHORS, async (visit) => {
  const banks = (await visit.ask(listBankTitles)).map(({ id, title }) => ({ id, label: title }));
  return show('console/drafts/new', 'New bank', {
    banks,
    chosen: visit.query.bank_id,
    waiting: await mapping.listWaiting(visit),
  });
});

/** A questionnaire goes to the mapping step, and a bank's own files straight into a draft. */
async function takeFiles(visit: Visit) {
  const file = sheetAmong(visit.files.files);
  if (file) {
    const { file_id } = await visit.ask(bankSheetStep.start, { file });
    return redirect(mapping.hrefOf(visit, file_id ?? ''));
  }
  const { id, left_out } = await visit.ask(uploadBankDraft);
  const warning = `The bank does not read these files, and they were too large or damaged to keep: ${listFirstFew(left_out)}.`;
  return redirect(`${draftHref(id)}/publish`, left_out.length > 0 ? warning : undefined, 'warning');
}

const scoringPage = get(SCORING, BANK_AUTHORS, async (visit) => {
  const scoring = await visit.ask(getSheetScoring, { page: 1, per_page: MOST_ROWS });
  const href = mapping.hrefOf(visit);
  return show('console/drafts/sheet-scoring', 'Check the scoring', {
    scoring,
    rows: scoringRowsView(scoring.items),
    isCut: scoring.total > MOST_ROWS,
    canEdit: true,
    action: `${href}/scoring`,
    crumbs: [...crumbs, { label: 'How the file is read', href }],
  });
});

const toDraft = ({ id }: { id: string }) => redirect(draftHref(id));

export const startRoutes = [
  newBank,
  form(NEW, startBankDraft, toDraft, { again: newBank }),
  get('/banks/upload', BANK_AUTHORS, async () => redirect(NEW)),
  post('/banks/upload', BANK_AUTHORS, takeFiles, { again: newBank, uploadBytes }),
  ...mapping.routes,
  post(mapping.next, BANK_AUTHORS, async (visit) => redirect(`${mapping.hrefOf(visit)}/scoring`)),
  { ...scoringPage, again: mapping.page },
  form(SCORING, startDraftFromSheet, toDraft, { again: scoringPage }),
];

export const startEndpoints = [
  endpoint('POST', '/banks/drafts', startBankDraft),
  endpoint('POST', '/banks/drafts/upload', uploadBankDraft, uploadBytes),
  ...mapping.endpoints,
  endpoint('GET', SCORING, getSheetScoring),
  endpoint('POST', SCORING, startDraftFromSheet),
];
