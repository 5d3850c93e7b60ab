import { LIMITS } from '../../base/limits.js';
import { DESK_ROLES } from '../../workflow/answering/answering.js';
import { answerAtDesk, getDeskDraft } from '../../workflow/answering/desk.js';
import { attachFile, detachFile, downloadFile, reuseFile } from '../../workflow/answering/files.js';
import { downloadCopy } from '../../workflow/answering/receipt.js';
import { submitAnswers } from '../../workflow/answering/submit.js';
import type { Who } from '../../workflow/kernel/actor.js';
import { endpoint } from '../api/endpoint.js';
import type { Area } from '../area.js';
import { file, form, get, post, type Route, redirect } from '../route.js';
import { LINK_ROUTES } from './link-routes.js';
import { showCheck, showHome, showPrivacy } from './overview-pages.js';
import { DESK, homeOf, PORTAL } from './page.js';
import { postSection } from './post-section.js';
import { autosave, changeFile } from './script-routes.js';
import { showSection } from './section-page.js';
import { WORKBOOK_ROUTES } from './workbook-routes.js';

/** Without the script, a section's page brings the files of all its questions at once. */
const SECTION_UPLOAD = 4 * LIMITS.evidenceFileBytes;

/** The pages that a vendor and staff at a desk assessment have alike. */
function answeringRoutes(home: string, who: Who): Route[] {
  const check = get(`${home}/check`, who, showCheck);
  return [
    get(home, who, showHome),
    get(`${home}/sections/:section`, who, showSection),
    post(`${home}/sections/:section`, who, postSection, { uploadBytes: SECTION_UPLOAD }),
    post(`${home}/save`, who, autosave),
    post(`${home}/files`, who, changeFile, { uploadBytes: LIMITS.evidenceFileBytes }),
    { ...file(`${home}/files/:sha256`, downloadFile), who },
    check,
    { ...form(`${home}/check`, submitAnswers, (_, visit) => redirect(homeOf(visit)), { again: check }), who },
    { ...file(`${home}/copy`, downloadCopy), who },
  ];
}

const ANSWER = `${DESK}/answers/:question_id`;

export const portal: Area = {
  name: 'Answering',
  routes: [
    ...LINK_ROUTES,
    ...answeringRoutes(PORTAL, ['respondent']),
    ...WORKBOOK_ROUTES,
    get(`${PORTAL}/privacy`, ['respondent'], showPrivacy),
    ...answeringRoutes(DESK, DESK_ROLES),
  ],
  endpoints: [
    endpoint('GET', DESK, getDeskDraft),
    endpoint('PUT', ANSWER, answerAtDesk),
    endpoint('POST', `${ANSWER}/evidence`, attachFile, LIMITS.evidenceFileBytes),
    endpoint('PUT', `${ANSWER}/evidence/:sha256`, reuseFile),
    endpoint('DELETE', `${ANSWER}/evidence/:sha256`, detachFile),
    endpoint('POST', `${DESK}/submit`, submitAnswers),
  ],
};
