import { parse as parsePath } from 'node:path';
import type { Bank } from '../bank/bank.js';
import { buildBank } from '../bank/build-bank.js';
import { type Diagnostic, diagnostic, InputError, isError, refuse } from '../base/diagnostic.js';
import { idFrom } from '../base/ids.js';
import { LIMITS } from '../base/limits.js';
import { Source } from '../base/source.js';
import { count } from '../base/words.js';
import { isOurForm, UNNAMED_VENDOR } from '../forms/sheet/read-form.js';
import type { Mapping } from '../generated/mapping.js';
import type { ResponseFile } from '../generated/response.js';
import { checkSize } from '../input/read-file.js';
import { today } from '../input/today.js';
import type { Outline, SheetOutline } from '../spreadsheet/outline.js';
import { readSheets } from '../spreadsheet/read-sheets.js';
import { type Cell, filledColumns, placeOf, type Sheet } from '../spreadsheet/sheet.js';
import { usedMapping } from './mapping-file.js';
import type { ImportOptions } from './options.js';
import { readQuestionnaire } from './outline-questionnaire.js';
import type { Questionnaire } from './questionnaire.js';
import type { ImportedQuestion } from './questions.js';
import { type Scheme, schemeOf } from './scheme.js';
import { hasScoringFromFile } from './scoring/table.js';
import { mappingOf } from './shorthand.js';
import { frameworkInWords } from './tables/framework.js';
import { oneLine } from './tables/items.js';
import type { Doubt } from './tables/remarks.js';
import { type Totals, totalsOf } from './totals.js';
import { isCommonHeading } from './words/headings.js';
import { asksForService, asksForVendor, isPlaceholder } from './words/phrases.js';
import { untickedSections, workbookTotal } from './workbook-scoring.js';
import { answersOf, assessmentFiles, type BankIdentity, contextOf } from './write-files.js';

export interface Import {
  readonly sheets: readonly Sheet[];
  /** The mapping that was used, with what was proposed. It reads the file in the same way again. */
  readonly mapping: Mapping;
  readonly outline: Outline;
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

/** Beside "Vendor" or "Service", such a word heads a column. */
const isHeading = (text: string): boolean => !/\s/.test(text) && isCommonHeading(text);

/** The value for a label such as "Vendor name": the answer to that question, or the cell beside it above the header or on a cover. */
function findDetail(
  isLabel: (text: string) => boolean,
  { sheets, outline }: Pick<Import, 'sheets' | 'outline'>,
  questions: readonly ImportedQuestion[],
) {
  const answered = questions.find(({ text }) => isLabel(text))?.answer.value;
  const beside = sheets
    .flatMap(({ rows, isHidden }, at) => {
      const { isRead, tables, rows: uses } = outline.sheets[at] as SheetOutline;
      // On a sheet that is not read, only a cover's two columns of labels and values are trusted.
      if (!isRead) return isHidden || filledColumns(rows).length > 2 ? [] : rows;
      return rows.filter(({ number }) => number < (tables[0]?.headerRow ?? 0) && uses.get(number) !== 'question');
    })
    .map(({ cells }) => [...cells.values()].map(({ text }) => text.trim()))
    .find(
      ([label = '', value = '']) => isLabel(label) && value && !isPlaceholder(value, label) && !isHeading(value),
    )?.[1];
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

/** A file with doubts, each of which a mapping must answer. */
export class UnclearLayout extends InputError {
  readonly doubts: readonly Doubt[];

  constructor(file: string, doubts: readonly Doubt[]) {
    const placeOfDoubt = ({ rows, columns }: Doubt) => ({ file, line: rows?.[0], column: rows && columns?.[0] });
    super(doubts.map((doubt) => diagnostic('unclear-layout', placeOfDoubt(doubt), doubt.message)));
    this.doubts = doubts;
  }
}

const fileStem = (file: string): string => oneLine(parsePath(file).name) || 'Questionnaire';

/** The name of a published questionnaire, or else that of the file, in words. */
export const nameOfQuestionnaire = ({ framework }: Questionnaire, file: string): string =>
  framework ? frameworkInWords(framework) : oneLine(fileStem(file).replaceAll('_', ' ')) || 'Questionnaire';

/** A vendor may call its file anything, so the title of a filled-in one also says what it is. */
function bankIdentity(questionnaire: Questionnaire, file: string, isFilled: boolean): BankIdentity {
  const { framework } = questionnaire;
  const name = nameOfQuestionnaire(questionnaire, file);
  return {
    id: idFrom(framework?.name ?? fileStem(file), 'questionnaire').replaceAll('_', '-'),
    version: framework?.version ?? '1',
    title: isFilled && !framework ? `Imported questionnaire “${name}”` : name,
  };
}

/** Turns someone else's questionnaire, blank or filled, into a bank and an assessment's files. It writes nothing. */
export async function importQuestionnaire(
  bytes: Uint8Array,
  file: string,
  options: ImportOptions = {},
): Promise<Import> {
  const sheets = await readForeignSheets(bytes, file);
  const given = mappingOf(sheets, options);
  const { phrases, questionnaire, questions, outline, ...reading } = readQuestionnaire(sheets, given);
  if (outline.doubts.length > 0) throw new UnclearLayout(file, outline.doubts);
  const mapping = usedMapping(sheets, given, questionnaire);
  const warnings = [...unsavedFormulaWarnings(sheets), ...reading.warnings];
  const scheme = schemeOf(
    questionnaire.framework,
    questions,
    untickedSections(sheets),
    phrases,
    warnings,
    given.scoring,
  );
  const isFilled = questions.some(({ answer }) => (answer.value ?? answer.status ?? answer.proposed) !== undefined);

  const identity = {
    ...bankIdentity(questionnaire, file, isFilled),
    scoring_from_file: (isFilled && hasScoringFromFile(scheme.rows)) || undefined,
  };
  const vendor = options.vendor?.trim() || findDetail(asksForVendor, { sheets, outline }, questions);
  if (!vendor && isFilled) {
    const message = 'The file does not name the vendor. Give the name with --vendor.';
    warnings.push(diagnostic('unnamed-vendor', { file }, message));
  }
  const response: ResponseFile = {
    bank: identity.id,
    version: identity.version,
    vendor: vendor ?? UNNAMED_VENDOR,
    service: options.service ?? findDetail(asksForService, { sheets, outline }, questions),
    basis: options.desk ? 'desk' : undefined,
    answers: answersOf(questions),
  };
  const files = assessmentFiles(identity, questions, scheme, response);

  const bank = buildImportedBank(files);
  const inputs = { context: contextOf(scheme), review: { decisions: [...scheme.decisions] }, asOf: today() };
  const totals = isFilled
    ? totalsOf(bank, response, inputs, { scheme, questions, theirs: workbookTotal(sheets) })
    : undefined;
  return { sheets, mapping, outline, questionnaire, questions, scheme, response, totals, files, warnings };
}
