import { count, idInWords } from '../../../base/words.js';
import { addTerm, getAnnex, listClauses, signProposed, trackClause } from '../../../workflow/contracts/clauses.js';
import { listContracts } from '../../../workflow/contracts/contracts.js';
import { form, page, redirect, show } from '../../route.js';
import { showAssessment } from '../assessment-page.js';

const STATES = {
  signed: { label: 'Signed', tone: 'good' },
  proposed: { label: 'Proposed', tone: 'warn' },
  refused: { label: 'Refused', tone: 'bad' },
  none: { label: 'None recorded', tone: 'bad' },
  no_ai: { label: 'No AI expected', tone: 'neutral' },
} as const;
const PROTECTION_LABELS = { isolation: 'Isolation guarantee', notice: 'Notice period' } as const;

const clausesPage = page('/assessments/:assessment_id/clauses', getAnnex, async (annex, visit) => {
  const clauses = await visit.ask(listClauses, { per_page: 200 });
  const items = clauses.items.map((clause) => ({
    ...clause,
    ...STATES[clause.status],
    gives: clause.protection && PROTECTION_LABELS[clause.protection],
    reference: clause.contract_reference ?? annex.reference,
  }));
  const tally = (status: string) => items.filter((clause) => clause.status === status).length;
  return showAssessment(visit, 'clauses', 'console/contracts/clauses', {
    ...annex,
    clauses: { ...clauses, items },
    counts: { signed: tally('signed'), proposed: tally('proposed'), refused: tally('refused') },
    draft: annex.draft.map((clause, index) => ({
      ...clause,
      number: index + 1,
      wording: clause.paragraphs.join('\n'),
    })),
    hasAnnex: annex.report !== undefined && annex.report.decision !== 'closed',
    canTrack: visit.can(trackClause),
  });
});

const again = { again: clausesPage };
const back = (assessmentId: string, notice: string) => redirect(`/assessments/${assessmentId}/clauses`, notice);

export const clauseRoutes = [
  page('/clauses', listContracts, async (contracts, visit) => {
    const totalOf = async (lacking?: 'isolation' | 'notice') =>
      (await visit.ask(listContracts, { lacking, q: undefined, page: 1, per_page: 1 })).total;
    const items = contracts.items.map((contract) => ({
      ...contract,
      protections: [contract.isolation, contract.notice].map((each) => ({ ...each, ...STATES[each.state] })),
    }));
    return show('console/contracts/contracts', 'Clauses', {
      contracts: { ...contracts, items },
      totals: { all: await totalOf(), isolation: await totalOf('isolation'), notice: await totalOf('notice') },
      filters: visit.query,
    });
  }),
  clausesPage,
  form(clausesPage.path, addTerm, ({ assessment_id }) => back(assessment_id, 'The term is recorded.'), again),
  form(
    `${clausesPage.path}/sign-all`,
    signProposed,
    ({ assessment_id, signed }) => back(assessment_id, `${count(signed, 'clause')} recorded as signed.`),
    again,
  ),
  form(
    `${clausesPage.path}/:clause_id`,
    trackClause,
    ({ assessment_id, title, status }) => back(assessment_id, `${idInWords(status)}: ${title}.`),
    again,
  ),
];
