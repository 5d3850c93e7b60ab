import { query } from '../kernel/action.js';
import { id } from '../kernel/fields.js';
import { peopleAmong } from '../kernel/people.js';
import { organisationSettings } from '../kernel/settings.js';
import { loadAnswering, RESPONDENTS } from './answering.js';

export const viewAnswering = query({
  name: 'draft.view',
  summary: 'Gives all that the pages for answering show.',
  who: RESPONDENTS,
  input: { assessment_id: id('an assessment') },
  async run(reader, { assessment_id }) {
    const { db, actor, today } = reader;
    const answering = await loadAnswering(reader, assessment_id);
    const { assessment, draft } = answering;
    const files = db.selectFrom('evidence').select('sha256').where('assessment_id', '=', assessment.id);
    const scanned = new Set((await files.where('scanned', '=', 1).execute()).map(({ sha256 }) => sha256));
    const writers = [...draft.values()].map(({ personId }) => personId);
    const person = await peopleAmong(db, [actor.personId, assessment.owner_id, ...writers]);
    const { privacy_notice: privacyNotice } = await organisationSettings.read(db);
    return { ...answering, today, scanned, person, privacyNotice, me: person(actor.personId) };
  },
});

export type AnsweringView = Awaited<ReturnType<typeof viewAnswering.perform>>;
