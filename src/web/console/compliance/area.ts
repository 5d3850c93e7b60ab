import { approve } from '../../../workflow/compliance/approve.js';
import { downloadReport } from '../../../workflow/compliance/downloads.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { file } from '../../route.js';

export const compliance: Area = {
  name: 'Compliance',
  routes: [file('/reports/:report_id/:file', downloadReport)],
  endpoints: [
    endpoint('POST', '/assessments/:assessment_id/approval', approve),
    endpoint('GET', '/reports/:report_id/:file', downloadReport),
  ],
};
