import { LIMITS } from '../../../base/limits.js';
import { count } from '../../../base/words.js';
import { getUploadForm } from '../../../workflow/publishing/downloads.js';
import { moveAssessment } from '../../../workflow/publishing/move-assessment.js';
import { getNewerVersion } from '../../../workflow/publishing/newer-version.js';
import { getBankUpload, listBankUploads, listMoves } from '../../../workflow/publishing/preview.js';
import { discardBankUpload, publishBank, uploadBank } from '../../../workflow/publishing/uploads.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { file, form, get, page, redirect, show } from '../../route.js';
import { bankList } from '../banks/area.js';
import { bankHref, contentsView } from '../banks/views.js';
import { movesView } from '../effects/views.js';
import { overviewPage } from '../sending/overview-page.js';

const uploadBytes = LIMITS.workbookBytes;

const UPLOAD = '/banks/uploads/:upload_id';

const uploadForm = get('/banks/upload', uploadBank.who, async () => show('console/publishing/upload', 'Upload a bank'));

const preview = page(UPLOAD, getBankUpload, async (upload, visit) => {
  const moves = upload.replay.finished && movesView(await visit.ask(listMoves));
  return show('console/publishing/preview', `Preview: ${upload.bank.title}`, {
    ...upload,
    href: `/banks/uploads/${upload.id}`,
    contents: contentsView(upload.contents),
    moves,
    canPublish: visit.can(publishBank),
  });
});

const ASSESSMENT = '/assessments/:assessment_id';

function afterMove({ assessment, marked }: Awaited<ReturnType<typeof moveAssessment.perform>>) {
  const open = marked.length > 0 ? ` Marked for the next return: ${count(marked.length, 'new question')}.` : '';
  return redirect(`/assessments/${assessment.id}`, `Moved to version ${assessment.bank?.version}.${open}`);
}

export const publishing: Area = {
  name: 'Banks',
  routes: [
    uploadForm,
    form(
      '/banks/upload',
      uploadBank,
      ({ id, diagnostics }) =>
        id
          ? redirect(`/banks/uploads/${id}`)
          : { ...show('console/publishing/upload', 'Error: Upload a bank', { diagnostics }), status: 422 },
      { again: uploadForm, uploadBytes },
    ),
    preview,
    file(`${UPLOAD}/form`, getUploadForm),
    form(
      `${UPLOAD}/publish`,
      publishBank,
      (bank) => redirect(bankHref(bank), 'Published. New assessments use this version, and existing ones keep theirs.'),
      { again: preview },
    ),
    form(`${UPLOAD}/discard`, discardBankUpload, () => redirect('/banks', 'The upload was discarded.'), {
      again: bankList,
    }),
    form(`${ASSESSMENT}/move`, moveAssessment, afterMove, { again: overviewPage }),
  ],
  endpoints: [
    endpoint('GET', '/banks/uploads', listBankUploads),
    endpoint('POST', '/banks/uploads', uploadBank, uploadBytes),
    endpoint('GET', UPLOAD, getBankUpload),
    endpoint('DELETE', UPLOAD, discardBankUpload),
    endpoint('GET', `${UPLOAD}/moves`, listMoves),
    endpoint('GET', `${UPLOAD}/form`, getUploadForm),
    endpoint('POST', `${UPLOAD}/publish`, publishBank),
    endpoint('GET', `${ASSESSMENT}/newer-version`, getNewerVersion),
    endpoint('POST', `${ASSESSMENT}/move`, moveAssessment),
  ],
};
