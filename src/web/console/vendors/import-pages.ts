import { LIMITS } from '../../../base/limits.js';
import {
  changesAnything,
  importInWords,
  importTemplate,
  importVendors,
  previewImport,
  registerStep,
} from '../../../workflow/vendors/import/import-vendors.js';
import { type Endpoint, endpoint } from '../../api/endpoint.js';
import { file, form, get, post, type Route, redirect, show } from '../../route.js';
import { mappingPages } from '../mapping/step-pages.js';

const IMPORT = '/vendors/import';
const PREVIEW = `${IMPORT}/files/:file_id/preview`;
const uploadBytes = LIMITS.workbookBytes;

const mapping = mappingPages({
  step: registerStep,
  path: IMPORT,
  item: { id: 'record', label: 'Record' },
  crumbs: async () => [
    { label: 'Vendors', href: '/vendors' },
    { label: 'Import', href: IMPORT },
  ],
});

const importPage = get(IMPORT, importVendors.who, async (visit) =>
  show('console/vendors/import', 'Import vendors', { waiting: await mapping.listWaiting(visit) }),
);

const previewPage = get(PREVIEW, previewImport.who, async (visit) => {
  const plan = await visit.ask(previewImport, { order: 'attention', per_page: 100 });
  const view = { ...plan, paged: plan, fileHref: mapping.hrefOf(visit), hasChanges: changesAnything(plan.totals) };
  return show('console/vendors/import-preview', 'Check the import', view);
});

export const IMPORT_ROUTES: readonly Route[] = [
  importPage,
  file(`${IMPORT}/template`, importTemplate),
  form(`${IMPORT}/files`, registerStep.start, ({ file_id }, visit) => redirect(mapping.hrefOf(visit, file_id ?? '')), {
    again: importPage,
    uploadBytes,
  }),
  ...mapping.routes,
  post(mapping.next, previewImport.who, async (visit) => redirect(`${mapping.hrefOf(visit)}/preview`)),
  { ...previewPage, again: mapping.page },
  form(
    PREVIEW,
    importVendors,
    (totals) => redirect('/vendors', importInWords(totals), totals.left_out > 0 ? 'warning' : 'success'),
    { again: previewPage },
  ),
];

export const IMPORT_ENDPOINTS: readonly Endpoint[] = [
  endpoint('GET', `${IMPORT}/template`, importTemplate),
  ...mapping.endpoints,
  endpoint('POST', `${IMPORT}/preview`, previewImport, uploadBytes),
  endpoint('POST', IMPORT, importVendors, uploadBytes),
];
