import { addTerm, listClauses, signProposed, trackClause } from '../../../workflow/contracts/clauses.js';
import { listContracts } from '../../../workflow/contracts/contracts.js';
import { listExpiring } from '../../../workflow/contracts/expiring.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { CLAUSE_ROUTES } from './clause-pages.js';
import { expiringPage } from './expiring-page.js';

export const contracts: Area = {
  name: 'Compliance',
  routes: [...CLAUSE_ROUTES, expiringPage],
  endpoints: [
    endpoint('POST', '/reports/:report_id/sign-clauses', signProposed),
    endpoint('GET', '/assessments/:assessment_id/clauses', listClauses),
    endpoint('POST', '/assessments/:assessment_id/clauses', addTerm),
    endpoint('PUT', '/clauses/:clause_id', trackClause),
    endpoint('GET', '/contracts', listContracts),
    endpoint('GET', '/expiring/:kind', listExpiring),
  ],
};
