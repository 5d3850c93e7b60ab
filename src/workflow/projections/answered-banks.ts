import { type Bank, banksIn, familyOf, questionsOf } from '../../bank/bank.js';
import { fold } from '../../base/spellings.js';
import { digestOf } from '../../input/digest.js';
import type { Db } from '../../store/store.js';
import type { Scored } from '../assessments/stored-result.js';
import { DERIVED_PREFIX } from '../banks/published.js';

/** A bank that was made from a vendor's own questionnaire is named after a file, so only its questions identify it. */
const keyOf = (bank: Bank): string =>
  bank.id.startsWith(DERIVED_PREFIX)
    ? digestOf(
        questionsOf(bank)
          .map(({ text }) => fold(text))
          .sort(),
      )
    : familyOf(bank);

/** Stores which banks a result speaks for, which decides whose place it can take. Returns the key of its own bank. */
export async function storeAnsweredBanks(db: Db, assessment_id: string, { bank, result }: Scored): Promise<string> {
  const answered = new Set(result.questions.flatMap(({ id, state }) => (state === 'answered' ? id : [])));
  const speaksFor = (each: Bank) => each === bank || questionsOf(each).some(({ id }) => answered.has(id));
  const keys = new Set(banksIn(bank).filter(speaksFor).map(keyOf));
  await db.deleteFrom('answered_banks').where('assessment_id', '=', assessment_id).execute();
  await db
    .insertInto('answered_banks')
    .values([...keys].map((bank_key) => ({ assessment_id, bank_key })))
    .execute();
  return keyOf(bank);
}
