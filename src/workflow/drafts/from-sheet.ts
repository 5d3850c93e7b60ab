import { InputError } from '../../base/diagnostic.js';
import type { Mapping } from '../../generated/mapping.js';
import type { ScoringRow } from '../../import/scoring/table.js';
import type { ReadContext } from '../kernel/change.js';
import type { Upload } from '../kernel/fields.js';
import { offThread } from '../kernel/off-thread.js';
import { Refusal } from '../kernel/refusal.js';
import { describeDiagnostic } from '../mapping/describe-diagnostic.js';
import { mappingStep } from '../mapping/step.js';
import { BANK_AUTHORS, type NewDraft } from './draft.js';
import { findFreeBankId } from './start.js';

export const SHEET = 'a questionnaire';

export const bankSheetStep = mappingStep({ kind: 'bank_sheet', what: SHEET, who: BANK_AUTHORS });

/** The one file of an upload, if it is a questionnaire. A workbook is a zip, as a bank's folder is, so the name decides. */
export const sheetAmong = <File extends { readonly name: string }>([file, other]: readonly File[] = []):
  | File
  | undefined =>
  file && !other && /\.(xls[xmb]?|od[st]|docx?|md|csv|tsv|txt|pdf)$/i.test(file.name) ? file : undefined;

/** `field` is the input that gave the file. */
export async function readSheet(reader: ReadContext, file: Upload, mapping: Mapping | undefined, field: string) {
  try {
    return await offThread(reader, 'readBankSheet', file, mapping);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error.diagnostics.map((each) => ({
      field: each.code === 'unclear-layout' ? 'mapping' : field,
      message: `${file.name}: ${describeDiagnostic(each)}`,
    }));
    throw new Refusal('invalid', problems);
  }
}

interface ScoredSheet {
  readonly title: string;
  readonly questions: string;
  readonly rows: readonly ScoringRow[];
}

/** It is always a new bank: the ids that a file's questions get say nothing of those that an earlier copy's got. */
export async function draftOfSheet(reader: ReadContext, { title, questions, rows }: ScoredSheet): Promise<NewDraft> {
  const bankId = await findFreeBankId(reader.db, title);
  return { bankId, title, files: await offThread(reader, 'filesOfSheet', questions, rows, bankId, title) };
}
