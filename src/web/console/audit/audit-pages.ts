import { LIMITS } from '../../../base/limits.js';
import { type AuditEntryOutput, exportAudit, listAudit, listHistory } from '../../../workflow/audit/audit-log.js';
import { checkAudit } from '../../../workflow/audit/check-audit.js';
import type { AuditEvent } from '../../../workflow/kernel/events.js';
import { listReports } from '../../../workflow/reports/reports.js';
import type { Route } from '../../route.js';
import { file, form, get, page, show, type Visit } from '../../route.js';
import { reportView } from '../approval/approval-page.js';
import { showAssessment } from '../assessment-page.js';

const UNNAMED = { staff: 'Staff', respondent: 'A respondent', system: 'The system', nobody: 'Someone not signed in' };
const TONES: Readonly<Record<string, string>> = {
  'assessment.approved': 'good',
  'assessment.rejected': 'bad',
  'assessment.returned': 'warn',
  'assessment.reopened': 'warn',
} satisfies Partial<Record<AuditEvent, string>>;

const byWhom = ({ person, actor }: Pick<AuditEntryOutput, 'person' | 'actor'>) => person?.name ?? UNNAMED[actor];

async function showAudit(visit: Visit, check?: object) {
  const log = await visit.ask(listAudit);
  const filters = Object.entries(visit.query).filter(([name, value]) => name !== 'page' && value !== '');
  const items = log.items.map((entry) => ({
    ...entry,
    by: byWhom(entry),
    details: Object.entries({ event: entry.event, ...entry.detail, hash: entry.hash })
      .flatMap(([name, value]) => (value === null ? [] : `${name}: ${value}`))
      .join('\n'),
  }));
  return show('console/audit/audit', 'Audit log', {
    log: { ...log, items },
    filters: visit.query,
    isFiltered: filters.length > 0,
    search: new URLSearchParams(filters.map(([name, value]) => [name, String(value)])).toString(),
    check,
  });
}

const auditPage = get('/audit', listAudit.who, (visit) => showAudit(visit));

export const AUDIT_ROUTES: readonly Route[] = [
  auditPage,
  form('/audit', checkAudit, (check, visit) => showAudit(visit, check), {
    again: auditPage,
    uploadBytes: LIMITS.reportBytes,
  }),
  file('/audit/export', exportAudit),
  page('/assessments/:assessment_id/history', listHistory, async (history, visit) => {
    const items = history.items.map((entry) => ({ ...entry, by: byWhom(entry), tone: TONES[entry.event] }));
    const reports = (await visit.ask(listReports, { page: 1, per_page: 200 })).items.map(reportView);
    const view = { history: { ...history, items }, reports, canAudit: visit.can(listAudit) };
    return showAssessment(visit, 'history', 'console/audit/history', view);
  }),
];
