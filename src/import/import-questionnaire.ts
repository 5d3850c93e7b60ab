import { parse as parsePath } from 'node:path';
import type { Bank } from '../bank/bank.js';
import { buildBank } from '../bank/build-bank.js';
import { type Diagnostic, diagnostic, InputError, isError, refuse } from '../base/diagnostic.js';
import { idFrom } from '../base/ids.js';
import { LIMITS } from '../base/limits.js';
import { Source } from '../base/source.js';
import { count } from '../base/words.js';
import { isOurForm, UNNAMED_VENDOR } from '../forms/sheet/read-form.js';
import type { ResponseFile } from '../generated/response.js';
import { checkSize } from '../input/read-file.js';
import { today } from '../input/today.js';
import { readSheets } from '../spreadsheet/read-sheets.js';
import { type Cell, placeOf, type Sheet } from '../spreadsheet/sheet.js';
import { frameworkInWords } from './framework.js';
import { oneLine } from './items.js';
import { japaneseAnswerSigns } from './marks.js';
import type { ImportOptions } from './options.js';
import { asksForService, asksForVendor, Phrases } from './phrases.js';
import { findQuestionnaire, type Questionnaire } from './questionnaire.js';
import { type ImportedQuestion, questionsIn } from './questions.js';
import { type Scheme, schemeOf } from './scheme.js';
import { type Totals, totalsOf } from './totals.js';
import { untickedSections, workbookTotal } from './workbook-scoring.js';
import { answersOf, assessmentFiles, type BankIdentity, contextOf } from './write-files.js';

export interface Import {
  readonly sheets: readonly Sheet[];
  readonly questionnaire: Questionnaire;
  readonly questions: readonly ImportedQuestion[];
  readonly scheme: Scheme;
  readonly response: ResponseFile;
  /** Absent for a blank questionnaire. */
  readonly totals?: Totals;
  /** The text of each file of the bank and the assessment, by name. */
  readonly files: Readonly<Record<string, string>>;
  readonly warnings: readonly Diagnostic[];
}

/** The value for a label such as "Vendor name": the answer to that question, or the cell beside it above the header. */
function findDetail(
  isLabel: (text: string) => boolean,
  { tables }: Questionnaire,
  questions: readonly ImportedQuestion[],
) {
  const answered = questions.find(({ text }) => isLabel(text))?.answer.value;
  const beside = tables
    .flatMap(({ sheet, header }) => sheet.rows.filter(({ number }) => number < (header.row?.number ?? 0)))
    .map(({ cells }) => [...cells.values()].map(({ text }) => text.trim()))
    .find(([label = '', value]) => isLabel(label) && value)?.[1];
  return oneLine(typeof answered === 'string' ? answered : (beside ?? '')) || undefined;
}

/** A file that a script has saved holds formulas without their results, which may hide weights and overrides. */
function unsavedFormulaWarnings(sheets: readonly Sheet[]): Diagnostic[] {
  const unsaved: Cell[] = [];
  for (const { cells } of sheets.flatMap(({ rows }) => rows)) {
    for (const cell of cells.values()) if (cell.kind === 'unsaved') unsaved.push(cell);
  }
  const [first] = unsaved;
  const message = `${count(unsaved.length, 'formula')} in this workbook had no result saved, so weights or overrides may be missed. Open it, save it, and import it again.`;
  return first ? [diagnostic('unread-cell', placeOf(first), message)] : [];
}

/** Builds the bank from the files, so that the import never writes one that `vendorvet check` would refuse. */
function buildImportedBank(files: Readonly<Record<string, string>>): Bank {
  const { bank, diagnostics } = buildBank({
    key: 'import',
    nameOf: (path) => path,
    read(path) {
      const text = files[path];
      if (text === undefined) return 'missing';
      checkSize(path, Buffer.byteLength(text), LIMITS.bankFileBytes);
      return new Source(path, text);
    },
    included: () => undefined,
  });
  if (!bank) throw new InputError(diagnostics.filter(isError));
  return bank;
}

async function readForeignSheets(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  const sheets = await readSheets(bytes, file);
  if (!isOurForm(sheets)) return sheets;
  const message =
    'This is a form that vendorvet wrote, and needs no import. Give it to `vendorvet score` with its bank.';
  return refuse('usage', { file }, message);
}

function checkQuestionCount({ items }: Questionnaire, file: string): void {
  if (items.length <= LIMITS.questions) return;
  const message = `This file is past the limit of ${count(LIMITS.questions, 'question')}. Choose some of its sheets with --sheet.`;
  refuse('limit-exceeded', { file }, message);
}

/** A published questionnaire gives the bank its name, and any other takes the name of its file. */
function bankIdentity({ framework }: Questionnaire, file: string): BankIdentity {
  const name = framework?.name ?? (oneLine(parsePath(file).name) || 'Questionnaire');
  return {
    id: idFrom(name, 'questionnaire').replaceAll('_', '-'),
    version: framework?.version ?? '1',
    title: framework ? frameworkInWords(framework) : name,
  };
}

/** Turns someone else's questionnaire, blank or filled, into a bank and an assessment's files. It writes nothing. */
export async function importQuestionnaire(
  bytes: Uint8Array,
  file: string,
  options: ImportOptions = {},
): Promise<Import> {
  const sheets = await readForeignSheets(bytes, file);
  const warnings = unsavedFormulaWarnings(sheets);
  const { yes, no, notApplicable } = options;
  const phrases = new Phrases(japaneseAnswerSigns(sheets), { yes, no, not_applicable: notApplicable });
  const questionnaire = findQuestionnaire(sheets, phrases, options, warnings);
  checkQuestionCount(questionnaire, file);
  const questions = questionsIn(questionnaire, phrases, warnings);
  const scheme = schemeOf(questionnaire.framework, questions, untickedSections(sheets), phrases, warnings);
  const isFilled = questions.some(({ answer }) => answer.value !== undefined || answer.status);

  const identity = bankIdentity(questionnaire, file);
  const vendor = options.vendor?.trim() || findDetail(asksForVendor, questionnaire, questions);
  if (!vendor && isFilled) {
    const message = 'The file does not name the vendor. Give the name with --vendor.';
    warnings.push(diagnostic('unnamed-vendor', { file }, message));
  }
  const response: ResponseFile = {
    bank: identity.id,
    version: identity.version,
    vendor: vendor ?? UNNAMED_VENDOR,
    service: options.service ?? findDetail(asksForService, questionnaire, questions),
    basis: options.desk ? 'desk' : undefined,
    answers: answersOf(questions),
  };
  const files = assessmentFiles(identity, questions, scheme, response);

  const bank = buildImportedBank(files);
  const inputs = { context: contextOf(scheme), review: { decisions: [...scheme.decisions] }, asOf: today() };
  const totals = isFilled
    ? totalsOf(bank, response, inputs, { scheme, questions, theirs: workbookTotal(sheets) })
    : undefined;
  return { sheets, questionnaire, questions, scheme, response, totals, files, warnings };
}
