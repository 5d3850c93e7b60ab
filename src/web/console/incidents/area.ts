import { recordAdvice, recordDecision } from '../../../workflow/incidents/case-entries.js';
import { closeHit, reopenHit } from '../../../workflow/incidents/close-hit.js';
import { addDuty, listDuties, removeDuty } from '../../../workflow/incidents/duties.js';
import { explainName, withdrawName } from '../../../workflow/incidents/explain-name.js';
import { getAdvisory, listAdvisories, listExposure, listRevisions } from '../../../workflow/incidents/exposure.js';
import { copyFollowUpLink, sendFollowUps } from '../../../workflow/incidents/follow-up.js';
import { listNames } from '../../../workflow/incidents/list-names.js';
import { downloadMemo } from '../../../workflow/incidents/memo.js';
import { recordNotice, recordVendorNotice } from '../../../workflow/incidents/notices.js';
import { getCase } from '../../../workflow/incidents/read-case.js';
import { ADVISORY_BYTES, saveAdvisory, uploadAdvisory } from '../../../workflow/incidents/save-advisory.js';
import { saveCase } from '../../../workflow/incidents/save-case.js';
import { listUncheckedVendors } from '../../../workflow/incidents/unchecked-vendors.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { ADVISORY_ROUTES } from './advisory-pages.js';
import { CASE_ROUTES } from './case-pages.js';
import { DUTY_ROUTES } from './duty-pages.js';
import { EXPOSURE_ROUTES } from './exposure-pages.js';
import { INCIDENT } from './incident-page.js';
import { NAME_ROUTES } from './name-pages.js';

export const incidents: Area = {
  name: 'Incidents',
  routes: [...ADVISORY_ROUTES, ...EXPOSURE_ROUTES, ...NAME_ROUTES, ...CASE_ROUTES, ...DUTY_ROUTES],
  endpoints: [
    endpoint('GET', '/incidents', listAdvisories),
    endpoint('GET', '/unchecked-vendors', listUncheckedVendors),
    endpoint('POST', '/incidents', saveAdvisory),
    endpoint('POST', '/incidents/upload', uploadAdvisory, ADVISORY_BYTES),
    endpoint('GET', INCIDENT, getAdvisory),
    endpoint('GET', `${INCIDENT}/revisions`, listRevisions),
    endpoint('GET', `${INCIDENT}/exposure`, listExposure),
    endpoint('POST', `${INCIDENT}/hits/:service_id/close`, closeHit),
    endpoint('POST', `${INCIDENT}/hits/:service_id/reopen`, reopenHit),
    endpoint('GET', `${INCIDENT}/names`, listNames),
    endpoint('POST', `${INCIDENT}/names`, explainName),
    endpoint('DELETE', `${INCIDENT}/names/:name_id`, withdrawName),
    endpoint('POST', `${INCIDENT}/follow-up`, sendFollowUps),
    endpoint('POST', `${INCIDENT}/follow-up/:assessment_id/link`, copyFollowUpLink),
    endpoint('GET', `${INCIDENT}/case`, getCase),
    endpoint('PATCH', `${INCIDENT}/case`, saveCase),
    endpoint('POST', `${INCIDENT}/case/advice`, recordAdvice),
    endpoint('POST', `${INCIDENT}/case/decisions`, recordDecision),
    endpoint('PUT', `${INCIDENT}/case/vendor-notices/:vendor_id`, recordVendorNotice),
    endpoint('PUT', `${INCIDENT}/case/notices/:duty_id`, recordNotice),
    endpoint('GET', `${INCIDENT}/memo`, downloadMemo),
    endpoint('GET', '/incidents/duties', listDuties),
    endpoint('POST', '/incidents/duties', addDuty),
    endpoint('DELETE', '/incidents/duties/:duty_id', removeDuty),
  ],
};
