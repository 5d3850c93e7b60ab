import type { Bank } from '../../bank/bank.js';
import type { OtherReading } from '../../store/tables/uploads.js';
import type { ReadContext } from '../kernel/change.js';
import { findConfirmedScoring } from '../scoring/known.js';
import { buildScoredBank, readEarlierImport, type StoredTable, sourceOf } from '../scoring/stored-table.js';

export interface ScoredReading extends StoredTable {
  readonly bank: Bank;
}

/** The bank and the table by which an uploaded questionnaire would be scored, given what has been confirmed by now. */
export async function scoreReading(reader: ReadContext, reading: OtherReading): Promise<ScoredReading> {
  const source = sourceOf(reading.bank.banks);
  const own = reading.scoring ?? (await readEarlierImport(reader, source)).rows;
  const known = await findConfirmedScoring(reader, own);
  const rows = known?.rows ?? own;
  const bank = await buildScoredBank(reader, source, rows);
  return { bank, rows, confirmation: known?.confirmation, isRecognised: known !== undefined };
}
