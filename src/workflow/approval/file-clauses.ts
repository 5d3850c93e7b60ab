import { banksIn, familyOf } from '../../bank/bank.js';
import { fitForPage } from '../../base/size.js';
import type { AnnexClause } from '../../report/annex/clauses.js';
import type { Result } from '../../scoring/result.js';
import type { QuotedAnswer } from '../../store/tables/approval.js';
import { newId, toJson } from '../../store/values.js';
import { publishedBank } from '../banks/published.js';
import type { Change } from '../kernel/change.js';

function quotedBy(clause: AnnexClause, { questions }: Result): QuotedAnswer[] {
  const quoted = questions.filter(({ id }) => clause.questions.includes(id));
  return quoted.map(({ id, value, answer, points }) => ({
    question: id,
    value,
    answer: answer && fitForPage(answer),
    points,
  }));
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
  const banks = banksIn(await publishedBank(db, result.bank.digest));
  const protectionOf = ({ bank, id }: AnnexClause) =>
    banks.find((each) => familyOf(each) === bank)?.clauses.find((each) => each.id === id)?.protection;
  const earlier = await db.selectFrom('clauses').selectAll().where('assessment_id', '=', assessmentId).execute();
  for (const each of annex) {
    const clause = `${each.bank}/${each.id}`;
    const wording = each.paragraphs.join('\n');
    const place = {
      report_id: reportId,
      position: each.number,
      part: each.part ?? null,
      topic: each.topic ?? null,
      must_have: each.mustHave ? (1 as const) : (0 as const),
      quoted: toJson(quotedBy(each, result)),
    };
    const same = earlier.find((row) => row.clause === clause && row.wording === wording);
    if (same) await db.updateTable('clauses').set(place).where('id', '=', same.id).execute();
    else {
      const said = { clause, wording, title: each.title, protection: protectionOf(each) };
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
