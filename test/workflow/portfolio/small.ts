import { newId, toJson } from '../../../src/store/values.js';
import { loadAssessment, updateAssessment } from '../../../src/workflow/assessments/assessment.js';
import { rescore } from '../../../src/workflow/results/rescore.js';
import { bankWith } from '../../support/banks.js';

const columns = [
  { id: 'provider', label: 'Name', type: 'text' },
  { id: 'until', label: 'Until', type: 'date' },
];
export const QUESTIONS = [
  { id: 'cached' },
  { id: 'reach', options: ['own', 'everyone'], show_if: 'cached is yes' },
  { id: 'kept', type: 'number', unit: 'days' },
  { id: 'tested', type: 'date' },
  { id: 'guards', type: 'multi_choice', options: ['canary', 'zeroing', 'none'] },
  { id: 'hosts', type: 'table', columns },
];
export const RULES = `
define hoards: kept is more than 30 days
score reach: own = 10, everyone = 0, not asked = 10
score kept: up to 30 days = 10, more = 0
finding shared high "The cache is shared" when reach is everyone
finding hoarded low "Prompts are kept long" when hoards
`;
export const small = bankWith(QUESTIONS, RULES, { context: [{ id: 'criticality', options: ['low', 'high'] }] });

export const seedSmall = (w, vendor, answers = {}, more = {}) =>
  w.seed({ bank: small, vendor, answers, context: { criticality: 'low' }, ...more });

export const hosts = (...names) => ({ hosts: names.map((provider) => ({ provider })) });
export const vendorsIn = ({ items }) => items.map(({ vendor }) => vendor.name);

/** Changes an assessment as an action would, with its entry in the audit log. */
export const amend = (w, id, work) =>
  w.change(async (change) => {
    const assessment = await loadAssessment(change.db, id);
    await change.record('test.amended', { assessment });
    await work(change, assessment);
    return {};
  });

export const setStatus = (w, id, status) => amend(w, id, (change) => updateAssessment(change, { id }, { status }));

export const decide = (w, id, ...decisions) =>
  amend(w, id, async (change, assessment) => {
    const rows = decisions.map((decision, index) => ({
      id: newId(),
      assessment_id: id,
      number: index + 1,
      revision: 1,
      created_at: change.now,
      decision: toJson({ reason: 'Because.', ...decision }),
    }));
    await change.db.insertInto('decisions').values(rows).execute();
    await rescore(change, assessment);
  });
