import { LIMITS } from '../../../language/limits.js';
import { approvalForApi, listAwaiting } from '../../../workflow/compliance/approval-state.js';
import { approve } from '../../../workflow/compliance/approve.js';
import { exportAudit, listAudit, listHistory } from '../../../workflow/compliance/audit-log.js';
import { checkAudit } from '../../../workflow/compliance/check-audit.js';
import { addTerm, listClauses, signProposed, trackClause } from '../../../workflow/compliance/clauses.js';
import { listContracts } from '../../../workflow/compliance/contracts.js';
import { downloadDraft, downloadReport } from '../../../workflow/compliance/downloads.js';
import { listExpiring } from '../../../workflow/compliance/expiring.js';
import { refreshResult, reopen } from '../../../workflow/compliance/reopen.js';
import { getReportSettings, saveReportLook } from '../../../workflow/compliance/report-look.js';
import { getReport, listReports } from '../../../workflow/compliance/reports.js';
import { getCertificates, removeSigningKey, setSigningKey } from '../../../workflow/compliance/signing-key.js';
import { verifyReport } from '../../../workflow/compliance/verify-report.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { approvalRoutes } from './approval-page.js';
import { auditRoutes } from './audit-pages.js';
import { clauseRoutes } from './clause-pages.js';
import { expiringPage } from './expiring-page.js';
import { settingsRoutes } from './report-settings-page.js';
import { verifyRoutes } from './verify-page.js';

export const compliance: Area = {
  name: 'Compliance',
  routes: [...approvalRoutes, ...clauseRoutes, expiringPage, ...verifyRoutes, ...auditRoutes, ...settingsRoutes],
  endpoints: [
    endpoint('GET', '/approvals', listAwaiting),
    endpoint('GET', '/assessments/:assessment_id/approval', approvalForApi),
    endpoint('POST', '/assessments/:assessment_id/approval', approve),
    endpoint('POST', '/assessments/:assessment_id/reopen', reopen),
    endpoint('POST', '/assessments/:assessment_id/refresh', refreshResult),
    endpoint('GET', '/assessments/:assessment_id/draft/:file', downloadDraft),
    endpoint('GET', '/assessments/:assessment_id/history', listHistory),
    endpoint('GET', '/reports', listReports),
    endpoint('GET', '/reports/:report_id', getReport),
    endpoint('GET', '/reports/:report_id/:file', downloadReport),
    endpoint('POST', '/reports/:report_id/sign-clauses', signProposed),
    endpoint('GET', '/assessments/:assessment_id/clauses', listClauses),
    endpoint('POST', '/assessments/:assessment_id/clauses', addTerm),
    endpoint('PUT', '/clauses/:clause_id', trackClause),
    endpoint('GET', '/contracts', listContracts),
    endpoint('GET', '/expiring/:kind', listExpiring),
    endpoint('POST', '/verify', verifyReport, LIMITS.reportBytes),
    endpoint('GET', '/verify/certificates', getCertificates),
    endpoint('GET', '/audit', listAudit),
    endpoint('GET', '/audit/export', exportAudit),
    endpoint('POST', '/audit/check', checkAudit, LIMITS.reportBytes),
    endpoint('GET', '/settings/reports', getReportSettings),
    endpoint('PATCH', '/settings/reports', saveReportLook, LIMITS.logoBytes),
    endpoint('PUT', '/settings/reports/key', setSigningKey, LIMITS.keyBytes),
    endpoint('DELETE', '/settings/reports/key', removeSigningKey),
  ],
};
