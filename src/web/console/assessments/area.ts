import { getAssessment } from '../../../workflow/assessments/summary.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';

export const assessments: Area = {
  name: 'Assessments',
  routes: [],
  endpoints: [endpoint('GET', '/assessments/:assessment_id', getAssessment)],
};
