import { approvalForApi, listAwaiting } from '../../../workflow/approval/approval-state.js';
import { approve } from '../../../workflow/approval/approve.js';
import { refreshResult, reopen } from '../../../workflow/approval/reopen.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { APPROVAL_ROUTES } from './approval-page.js';

export const approval: Area = {
  name: 'Compliance',
  routes: APPROVAL_ROUTES,
  endpoints: [
    endpoint('GET', '/approvals', listAwaiting),
    endpoint('GET', '/assessments/:assessment_id/approval', approvalForApi),
    endpoint('POST', '/assessments/:assessment_id/approval', approve),
    endpoint('POST', '/assessments/:assessment_id/reopen', reopen),
    endpoint('POST', '/assessments/:assessment_id/refresh', refreshResult),
  ],
};
