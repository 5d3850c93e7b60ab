import { carriedBank } from '../../report/record/inputs.js';
import type { Advice } from '../../scoring/advise.js';
import { query } from '../action.js';
import { described, id } from '../fields.js';
import { offThread } from '../off-thread.js';
import { REVIEWERS, reviewingOf } from './reviewing.js';

const { adviceOn } = offThread<typeof import('./advice-work.js')>('workflow/review/advice-work.js');

export const getAdvice = query({
  name: 'assessment.advise',
  summary: 'Gives the fewest changes that would make the latest revision pass.',
  who: REVIEWERS,
  input: { assessment_id: id('an assessment') },
  output: described<Advice>('As `vendorvet advise --json` prints it.'),
  async run({ db }, { assessment_id }) {
    const { bank, response, context, decisions, result } = await reviewingOf(db, assessment_id);
    return adviceOn(carriedBank(bank), response, { context, review: { decisions }, asOf: result.as_of });
  },
});
