import { banksIn } from '../../bank/bank.js';
import type { Db } from '../../store/store.js';
import type { AuditDetail } from '../../store/tables/people.js';
import { publishedBank } from '../banks/published.js';
import { personOf } from '../kernel/people.js';

/** The log holds only ids. This is the question, rule, clause, person or advisory that an entry names, in words. */
export async function subjectOf(db: Db, detail: AuditDetail, bankDigest: string | null): Promise<string | null> {
  const { question, rule, clause, advisory, person = detail.analyst } = detail;
  if (bankDigest && (question || rule)) {
    const banks = banksIn(await publishedBank(db, bankDigest));
    const asked = banks.flatMap(({ sections }) => sections).flatMap(({ questions }) => questions);
    const judged = banks.flatMap(({ rules }) => rules);
    return asked.find(({ id }) => id === question)?.text ?? judged.find(({ id }) => id === rule)?.title ?? null;
  }
  if (typeof clause === 'string') {
    return (await db.selectFrom('clauses').select('title').where('id', '=', clause).executeTakeFirst())?.title ?? null;
  }
  if (typeof advisory === 'string') return advisory;
  return typeof person === 'string' ? ((await personOf(db, person))?.name ?? null) : null;
}
