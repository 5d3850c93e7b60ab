import { LIMITS } from '../../../base/limits.js';
import { exportAudit, listAudit, listHistory } from '../../../workflow/audit/audit-log.js';
import { checkAudit } from '../../../workflow/audit/check-audit.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { AUDIT_ROUTES } from './audit-pages.js';

export const audit: Area = {
  name: 'Compliance',
  routes: AUDIT_ROUTES,
  endpoints: [
    endpoint('GET', '/assessments/:assessment_id/history', listHistory),
    endpoint('GET', '/audit', listAudit),
    endpoint('GET', '/audit/export', exportAudit),
    endpoint('POST', '/audit/check', checkAudit, LIMITS.reportBytes),
  ],
};
