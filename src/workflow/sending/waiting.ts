import { z } from 'zod';
import type { Assessment } from '../assessments/assessment.js';
import { ANSWERING } from '../assessments/lifecycle.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import type { ReadContext } from '../kernel/change.js';
import { peopleAmong, personOutput } from '../kernel/people.js';
import { invitationsWithMail, isUnreached, mailOutput, unreachedOutput } from './delivery.js';

const PARTIES = ['procurement', 'vendor', 'colleague', 'desk', 'analyst', 'compliance'] as const;

export const invitationOutput = z.object({
  id: z.string(),
  person: personOutput.nullable(),
  passed_on: z.boolean().describe('It was given out by another who was invited.'),
  created_at: z.string(),
  opened_at: z.string().nullable(),
  expired: z.boolean(),
  last_mail: mailOutput.nullable(),
});

export const boardCardOutput = assessmentSummary.extend({
  invitations: z.array(invitationOutput),
  waiting_on: z
    .object({
      party: z.enum(PARTIES),
      people: z.array(personOutput),
      since: z.string().nullable().describe('When it last moved.'),
      unreached: unreachedOutput,
    })
    .nullable()
    .describe('Who is holding it up. Null once it is decided or cancelled.'),
});
export type BoardCard = z.output<typeof boardCardOutput>;

type Party = (typeof PARTIES)[number];

const STAFF_TURNS: Partial<Record<Assessment['status'], Party>> = {
  draft: 'procurement',
  submitted: 'analyst',
  reviewed: 'compliance',
};

function partyWaitedOn({ status, basis, respondent }: Assessment): Party | undefined {
  if (!ANSWERING.includes(status)) return STAFF_TURNS[status];
  if (basis === 'desk') return 'desk';
  return respondent === 'buyer' ? 'colleague' : 'vendor';
}

type Invitation = z.output<typeof invitationOutput>;
type FindPerson = Awaited<ReturnType<typeof peopleAmong>>;

/** When the assessment last moved. It is not known for a finished review or a return, whose times the row lacks. */
function lastMovedAt(row: Assessment): string | null {
  if (row.status === 'reviewed' || row.status === 'returned') return null;
  const times = [row.created_at, row.sent_at, row.opened_at, row.saved_at, row.submitted_at];
  return times.filter(Boolean).sort().at(-1) ?? null;
}

function waitingOn(row: Assessment, invitations: readonly Invitation[], person: FindPerson): BoardCard['waiting_on'] {
  const party = partyWaitedOn(row);
  if (!party) return null;
  const invited = invitations.map((each) => each.person);
  const owner = [person(row.owner_id)];
  const people = {
    vendor: invited,
    colleague: invited,
    procurement: owner,
    desk: owner,
    analyst: [person(row.analyst_id)],
    compliance: [],
  };
  return {
    party,
    people: people[party].flatMap((each) => each ?? []),
    since: lastMovedAt(row),
    unreached: (party === 'vendor' || party === 'colleague') && isUnreached(invitations),
  };
}

/** These assessments, each with who was invited and who is holding it up. */
export async function withWhoIsWaitedOn(
  { db, now, today }: ReadContext,
  rows: readonly Assessment[],
): Promise<BoardCard[]> {
  if (rows.length === 0) return [];
  const invitations = await invitationsWithMail(
    db,
    rows.map(({ id }) => id),
  );
  const staff = rows.flatMap(({ owner_id, analyst_id }) => [owner_id, analyst_id]);
  const person = await peopleAmong(db, [...staff, ...invitations.map(({ person_id }) => person_id)]);
  return rows.map((row) => {
    const own = invitations
      .filter(({ assessment_id }) => assessment_id === row.id)
      .map(({ id, person_id, parent_id, created_at, opened_at, expires_at, last_mail }) => ({
        id,
        created_at,
        opened_at,
        person: person(person_id),
        passed_on: parent_id !== null,
        expired: expires_at <= now,
        last_mail,
      }));
    return { ...summariseAssessment(row, today), invitations: own, waiting_on: waitingOn(row, own, person) };
  });
}
