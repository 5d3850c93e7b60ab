import { type Diagnostic, InputError, inReadingOrder } from '../base/diagnostic.js';
import { fold, readDay } from '../base/spellings.js';
import type { AdvisoryFile } from '../generated/advisory.js';
import type { ApprovalFile } from '../generated/approval.js';
import type { BankFile } from '../generated/bank.js';
import type { ClausesFile } from '../generated/clauses.js';
import type { ContextFile } from '../generated/context.js';
import type { DutiesFile } from '../generated/duties.js';
import type { CaseFile } from '../generated/incident-case.js';
import type { Mapping } from '../generated/mapping.js';
import type { NamesFile } from '../generated/names.js';
import type { ReportRecord } from '../generated/report-record.js';
import type { ReportSettingsFile } from '../generated/report-settings.js';
import type { ResponseFile } from '../generated/response.js';
import type { ReviewFile } from '../generated/review.js';
import type { TestsFile } from '../generated/tests.js';
import validators from '../generated/validators.js';
import { type Locate, originOf, type Path, withOrigin } from './origin.js';
import { describeViolations, type Violation, violationOf } from './schema-messages.js';
import type { YamlFile } from './yaml-file.js';

export interface Shapes {
  bank: BankFile;
  bankPart: Exclude<BankFile['sections'][number], string> | Exclude<BankFile['context'], string | undefined>;
  clauses: ClausesFile;
  response: ResponseFile;
  context: ContextFile;
  review: ReviewFile;
  approval: ApprovalFile;
  reportSettings: ReportSettingsFile;
  reportRecord: ReportRecord;
  tests: TestsFile;
  advisory: AdvisoryFile;
  duties: DutiesFile;
  names: NamesFile;
  mapping: Mapping;
  incidentCase: CaseFile;
}

/** What is left of a file once everything that broke its schema is taken out. */
export type Salvaged<T> = T extends readonly (infer Item)[]
  ? (Salvaged<Item> | undefined)[]
  : T extends object
    ? { [Key in keyof T]?: Salvaged<T[Key]> }
    : T;

function violationsIn(shape: keyof Shapes, data: unknown): Violation[] {
  const validate = validators[shape];
  if (validate(data)) return [];
  // An `if` error only says that one of its branches has errors of its own, and a bad key is reported twice.
  return (validate.errors ?? [])
    .filter(({ keyword, propertyName }) => keyword !== 'if' && propertyName === undefined)
    .map(violationOf);
}

/** Replaces the value at `path`; `undefined` removes it, and leaves a gap in a list so that positions hold. */
function setAt(root: unknown, path: Path, value: unknown): void {
  type Holder = Record<string | number, unknown> | undefined;
  const holder = path.slice(0, -1).reduce((node, step) => node?.[step] as Holder, root as Holder);
  const key = path.at(-1);
  if (!holder || key === undefined) return;
  if (value === undefined && !Array.isArray(holder)) delete holder[key];
  else holder[key] = value;
}

/** Reports what breaks the schema and returns the rest, so that later checks can find their problems too. */
export function salvage<Shape extends keyof Shapes>(
  shape: Shape,
  { data, locate }: YamlFile,
  problems: Diagnostic[],
): Salvaged<Shapes[Shape]> | undefined {
  const violations = violationsIn(shape, data);
  for (const problem of describeViolations(violations, locate)) problems.push(problem);
  for (const { keyword, path } of violations) {
    if (keyword === 'type' && path.length === 0) return undefined;
    const isUsable = ['required', 'additionalProperties', 'pattern'].includes(keyword);
    if (!isUsable) setAt(data, path, undefined);
  }
  return data as Salvaged<Shapes[Shape]>;
}

/** Refuses data that breaks its schema. */
export function checkShape<Shape extends keyof Shapes>(
  shape: Shape,
  data: unknown,
  locate: Locate = originOf(data).locate,
): Shapes[Shape] {
  const violations = violationsIn(shape, data);
  if (violations.length === 0) return data as Shapes[Shape];
  const problems = describeViolations(violations, locate);
  throw new InputError(inReadingOrder(problems));
}

/** The schema's spelling of a value that can mean only one thing; `undefined` for a key that was left blank. */
function correctedSpelling({ keyword, data, params }: Violation): { value: unknown } | undefined {
  if (data === null) return { value: undefined };
  if (typeof data === 'object') return undefined;
  const typed = String(data).trim();
  let value: unknown;
  const types = keyword === 'type' ? [params.type].flat() : [];
  if (types.includes('string')) value = typed;
  else if ((types.includes('integer') || types.includes('number')) && /^\d+(\.\d{1,2})?$/.test(typed))
    value = Number(typed);
  else if (keyword === 'enum') value = (params.allowedValues as string[]).find((name) => fold(name) === fold(typed));
  else if (keyword === 'const' && typed === String(params.allowedValue)) value = params.allowedValue;
  else if (keyword === 'format') value = readDay(typed).value;
  return value === undefined ? undefined : { value };
}

/** Reads a file that people fill in by hand: `Desk` is `desk`, and a vendor called 1984 is text. */
export function checkUserFile<Shape extends keyof Shapes>(shape: Shape, file: YamlFile): Shapes[Shape] {
  for (const violation of violationsIn(shape, file.data)) {
    const better = correctedSpelling(violation);
    if (better) setAt(file.data, violation.path, better.value);
  }
  return withOrigin(checkShape(shape, file.data, file.locate), file.locate, file.warnings);
}
