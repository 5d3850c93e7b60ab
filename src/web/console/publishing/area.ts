import { LIMITS } from '../../../base/limits.js';
import { count } from '../../../base/words.js';
import { getUploadForm } from '../../../workflow/publishing/downloads.js';
import { moveAssessment } from '../../../workflow/publishing/move-assessment.js';
import { getNewerVersion } from '../../../workflow/publishing/newer-version.js';
import { getBankUpload, listBankUploads, listMoves } from '../../../workflow/publishing/preview.js';
import { discardBankUpload, publishBank, uploadBank } from '../../../workflow/publishing/uploads.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { file, form, get, redirect } from '../../route.js';
import { draftHref } from '../drafts/frame.js';
import { overviewPage } from '../sending/overview-page.js';
import { publishEndpoints, publishRoutes } from './publish-page.js';

const uploadBytes = LIMITS.workbookBytes;

const UPLOAD = '/banks/uploads/:upload_id';

const ASSESSMENT = '/assessments/:assessment_id';

function afterMove({ assessment, marked }: Awaited<ReturnType<typeof moveAssessment.perform>>) {
  const open = marked.length > 0 ? ` Marked for the next return: ${count(marked.length, 'new question')}.` : '';
  return redirect(
    `/assessments/${assessment.id}`,
    `Moved to version ${assessment.bank?.version} of ${assessment.bank?.title}.${open}`,
  );
}

export const publishing: Area = {
  name: 'Banks',
  routes: [
    ...publishRoutes,
    get(UPLOAD, getBankUpload.who, async ({ params }) => redirect(`${draftHref(params.upload_id)}/publish`)),
    file(`${UPLOAD}/form`, getUploadForm),
    form(`${ASSESSMENT}/move`, moveAssessment, afterMove, { again: overviewPage }),
  ],
  endpoints: [
    ...publishEndpoints,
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
