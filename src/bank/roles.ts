import type { BankFile, HoursRole, OptionRole, Roles as WrittenRoles } from '../generated/bank.js';

export type Purpose = NonNullable<BankFile['purpose']>;

export const TABLE_KINDS = ['models', 'subprocessors', 'model_providers', 'own_models', 'providers'] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

/** For each thing that a row can say, the id of the column that holds it unless the bank names another. */
export const USUAL_COLUMNS = {
  provider: 'provider',
  model: 'model',
  purpose: 'purpose',
  since: 'since',
  until: 'until',
};
export type ColumnRole = keyof typeof USUAL_COLUMNS;

/** A table that says who gets our data. */
export interface TableRole {
  readonly question: string;
  readonly kind: TableKind;
  readonly columns: Readonly<Record<ColumnRole, string>>;
  /** A row that names no purpose is then about running a model. */
  readonly isAboutModels: boolean;
}

/** What some of a bank's questions and rules mean outside scoring. docs/bank-format.md describes each. */
export interface Roles {
  readonly tables: readonly TableRole[];
  readonly usesAi: readonly string[];
  readonly usesSubprocessors: readonly string[];
  readonly listsIncomplete: readonly Readonly<OptionRole>[];
  readonly promises: readonly string[];
  /** Without an option, the answer itself is the number of hours. */
  readonly noticeHours: readonly Readonly<Pick<HoursRole, 'question'> & Partial<HoursRole>>[];
  readonly learnedOn: readonly string[];
  readonly dataAtRisk: readonly string[];
}

/** The id of the question or rule that an entry of `roles` names. */
export const idNamedBy = (entry: string | { readonly question: string }): string =>
  typeof entry === 'string' ? entry : entry.question;

export function rolesFrom(written: WrittenRoles): Roles {
  const tablesOf = (kind: TableKind) =>
    (written[kind] ?? []).map((entry) => ({
      question: idNamedBy(entry),
      kind,
      columns: { ...USUAL_COLUMNS, ...(typeof entry !== 'string' && entry.columns) },
      isAboutModels: kind !== 'subprocessors' && kind !== 'providers',
    }));
  return {
    tables: TABLE_KINDS.flatMap(tablesOf),
    usesAi: written.uses_ai ?? [],
    usesSubprocessors: written.uses_subprocessors ?? [],
    listsIncomplete: written.lists_incomplete ?? [],
    promises: written.promises ?? [],
    noticeHours: (written.notice_hours ?? []).map((entry) => (typeof entry === 'string' ? { question: entry } : entry)),
    learnedOn: written.learned_on ?? [],
    dataAtRisk: written.data_at_risk ?? [],
  };
}

/** A table has one role, which is the first that it is given. */
export function mergeRoles(all: readonly Roles[]): Roles {
  const tables = all.flatMap((each) => each.tables);
  const distinct = <Entry>(listOf: (roles: Roles) => readonly Entry[]) => [
    ...new Map(all.flatMap(listOf).map((entry) => [JSON.stringify(entry), entry])).values(),
  ];
  return {
    tables: tables.filter((table) => tables.find(({ question }) => question === table.question) === table),
    usesAi: distinct((each) => each.usesAi),
    usesSubprocessors: distinct((each) => each.usesSubprocessors),
    listsIncomplete: distinct((each) => each.listsIncomplete),
    promises: distinct((each) => each.promises),
    noticeHours: distinct((each) => each.noticeHours),
    learnedOn: distinct((each) => each.learnedOn),
    dataAtRisk: distinct((each) => each.dataAtRisk),
  };
}
