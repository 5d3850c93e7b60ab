import type { AnnexClause } from '../../report/annex/clauses.js';
import type { Result } from '../../scoring/result.js';
import type { Protection, QuotedAnswer } from '../../store/tables/approval.js';
import { newId, toJson } from '../../store/values.js';
import type { Change } from '../kernel/change.js';

/** The shipped clauses that give each protection, by id, so that a copy of a shipped bank counts too. */
export const PROTECTING: Readonly<Record<Protection, readonly string[]>> = {
  isolation: ['isolation_guarantee_term', 'declared_isolation', 'contract_inference_isolation'],
  notice: [
    'exposure_notice',
    'declared_notice_hours',
    'contract_exposure_notice',
    'contract_urgent_notice',
    'security_incident_notice',
    'declared_incident_notice',
    'personal_data_breach_notice',
    'declared_breach_hours',
  ],
};

const protectionOf = (id: string) => (['isolation', 'notice'] as const).find((each) => PROTECTING[each].includes(id));

function quotedBy(clause: AnnexClause, { questions }: Result): QuotedAnswer[] {
  const quoted = questions.filter(({ id }) => clause.questions.includes(id));
  return quoted.map(({ id, value, answer, points }) => ({ question: id, value, answer, points }));
}

/**
 * Proposes the clauses of a new report's annex. After a correction, a clause with the very same wording keeps its
 * status. One that was signed or refused in other words stays beside the new ones, since that happened all the same.
 */
export async function fileClauses(
  { db, now }: Change,
  assessmentId: string,
  reportId: string,
  annex: readonly AnnexClause[],
  result: Result,
): Promise<void> {
  const earlier = await db.selectFrom('clauses').selectAll().where('assessment_id', '=', assessmentId).execute();
  for (const [index, each] of annex.entries()) {
    const clause = `${each.bank}/${each.id}`;
    const wording = each.paragraphs.join('\n');
    const place = { report_id: reportId, position: index + 1, quoted: toJson(quotedBy(each, result)) };
    const same = earlier.find((row) => row.clause === clause && row.wording === wording);
    if (same) await db.updateTable('clauses').set(place).where('id', '=', same.id).execute();
    else {
      const said = { clause, wording, title: each.title, protection: protectionOf(each.id) };
      const row = { id: newId(), assessment_id: assessmentId, ...place, ...said, updated_at: now };
      await db
        .insertInto('clauses')
        .values({ ...row, status: 'proposed' })
        .execute();
    }
  }
  await db
    .deleteFrom('clauses')
    .where('assessment_id', '=', assessmentId)
    .where('report_id', '!=', reportId)
    .where('status', '=', 'proposed')
    .execute();
}
