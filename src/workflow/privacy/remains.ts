import { sql } from 'kysely';
import { z } from 'zod';
import { listTables } from '../../store/catalogue.js';
import { mentions } from '../../store/search.js';
import { DERIVED_TABLES } from '../../store/tables/derived.js';
import { selectAssessments } from '../assessments/assessment.js';
import { activeInvitations, withPassedOn } from '../assessments/invitations.js';
import { ANSWERING } from '../assessments/lifecycle.js';
import { query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { personOutput } from '../kernel/people.js';
import { findPeople, loadPersonRecords, namesakesOf, type PersonRecords, whichPerson } from './find-people.js';

/** Tables that are not searched: they hold no typed text, or repeat another table's, or are cleared by the erasure. */
const UNSEARCHED =
  /^(people|users|recovery_codes|tokens|audit|repeats|attempts|sessions|links|files|evidence|mailed_parts|waiting_files|invitations|outbox|results|extracts|declarations)$/;
const PLACES: Readonly<Record<string, string>> = {
  answers: 'answers',
  revisions: 'answers',
  assessments: 'context or message',
  services: 'a service',
  vendors: 'a vendor',
  banks: 'a bank',
  scoring_tables: 'a bank',
  known_questionnaires: 'a bank',
  known_headings: "a questionnaire's words for yes and no",
  bank_folders: 'a bank',
  bank_drafts: 'a draft of a bank',
  bank_draft_edits: 'a draft of a bank',
  cases: 'an incident',
  case_entries: 'an incident',
  case_hits: 'an incident',
  case_notices: 'an incident',
  vendor_notices: 'an incident',
  advisory_names: 'an incident',
  closed_hits: 'an incident',
  advisories: 'an advisory',
  finding_steps: 'findings',
  return_marks: 'clarifications',
  returns: 'clarifications',
};

const about = z.object({ assessment_id: z.string(), vendor: z.string(), service: z.string() });

const remainsOutput = z.object({
  sealed_reports: z
    .array(about.extend({ id: z.string() }))
    .describe('Of assessments in which they had a part. These stay as they are until their assessment is deleted.'),
  mentions: z
    .array(z.object({ place: z.string(), assessment: about.nullable() }))
    .describe('Where somebody has typed their name or address. Evidence files are not searched.'),
  left_unanswerable: z.array(about).describe('Open assessments that only they can answer.'),
});

/** A name of one short word, such as Al, would be found everywhere. */
const isDistinctive = (text: string): boolean => text.length > 5 || /\S \S|[^\p{ASCII}]/u.test(text);

async function mentionsOf({ db, workspace }: ReadContext, { records }: PersonRecords) {
  const texts = records.flatMap(({ name, email }) => [name, email ?? '']).filter(isDistinctive);
  const found = new Map<string, { place: string; assessmentId: string | null }>();
  for (const { name, columns } of await listTables(db, workspace.store.kind)) {
    if (UNSEARCHED.test(name) || DERIVED_TABLES.includes(name) || columns.includes('content')) continue;
    const key = name === 'assessments' ? 'id' : columns.find((column) => column === 'assessment_id');
    const { rows } = await sql<{ id: string | null }>`select distinct ${key ? sql.ref(key) : sql`null`} as id
      from ${sql.table(name)} where ${mentions(columns, texts)}`.execute(workspace.store.scans);
    const place = PLACES[name] ?? name.replaceAll('_', ' ');
    for (const { id } of rows) found.set(`${id} ${place}`, { place, assessmentId: id });
  }
  return [...found.values()];
}

/** What erasing a person would leave, and what it would leave undone. */
export async function remainsOf(reader: ReadContext, held: PersonRecords): Promise<z.output<typeof remainsOutput>> {
  const { db } = reader;
  const ids = held.records.map(({ id }) => id);
  const parts = held.records.flatMap((record) => record.parts);
  const typed = await mentionsOf(reader, held);
  const acted = db.selectFrom('audit').select('assessment_id').distinct().where('person_id', 'in', ids);
  const owned = selectAssessments(db).where('services.owner_id', 'in', ids);
  const involved = new Set([
    ...[...parts, ...(await acted.execute())].map(({ assessment_id }) => assessment_id),
    ...(await owned.execute()).map(({ id }) => id),
    ...typed.map(({ assessmentId }) => assessmentId),
  ]);
  const { scans } = reader.workspace.store;
  const all = selectAssessments(scans)
    .clearSelect()
    .select(['assessments.id as assessment_id', 'vendors.name as vendor', 'services.name as service', 'status']);
  const assessments = new Map<unknown, Awaited<ReturnType<typeof all.executeTakeFirstOrThrow>>>();
  for (const each of await all.execute())
    if (involved.has(each.assessment_id)) assessments.set(each.assessment_id, each);

  const reports = await scans.selectFrom('reports').select(['id', 'assessment_id']).orderBy('decided_at').execute();
  const left_unanswerable = [];
  for (const assessment of assessments.values()) {
    const holders = ANSWERING.includes(assessment.status) ? await activeInvitations(db, assessment.assessment_id) : [];
    const own = holders.filter(({ person_id }) => ids.includes(person_id)).map(({ id }) => id);
    if (own.length > 0 && withPassedOn(holders, own).length === holders.length) left_unanswerable.push(assessment);
  }
  return remainsOutput.parse({
    sealed_reports: reports
      .filter(({ assessment_id }) => assessments.has(assessment_id))
      .map(({ id, assessment_id }) => ({ id, ...assessments.get(assessment_id) })),
    mentions: typed.map(({ place, assessmentId }) => ({ place, assessment: assessments.get(assessmentId) ?? null })),
    left_unanswerable,
  });
}

export const previewErasure = query({
  name: 'person.preview_erasure',
  summary: 'Says where a person would still be named after being erased.',
  who: findPeople.who,
  input: whichPerson,
  output: remainsOutput.extend({
    namesakes: z
      .array(personOutput.omit({ job_title: true }))
      .describe('Records with the same name and another address, or none. Each is erased apart.'),
  }),
  async run(reader, { person_id }) {
    const held = await loadPersonRecords(reader.db, person_id);
    return { ...(await remainsOf(reader, held)), namesakes: await namesakesOf(reader.db, held) };
  },
});
