export type FieldType =
  'yes_no' | 'choice' | 'multi_choice' | 'number' | 'date' | 'country' | 'text' | 'file' | 'table';

/** What the editor calls each kind of answer, in the order in which it offers them. */
export const TYPE_LABELS: Readonly<Record<FieldType, string>> = {
  yes_no: 'Yes or no',
  choice: 'One of some options',
  multi_choice: 'Any of some options',
  number: 'A number',
  date: 'A date',
  country: 'A country',
  text: 'Text',
  file: 'A file',
  table: 'A table',
};

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly help?: string;
  readonly exclusive?: boolean;
}

/** Anything that takes a value: a question, a context fact or a table column. */
export interface Field {
  readonly id: string;
  readonly type: FieldType;
  /** A yes_no has the options `yes` and `no`; a type without options has an empty list. */
  readonly options: readonly Option[];
  readonly columns: readonly Column[];
  readonly unit?: string;
  readonly min?: number;
  readonly max?: number;
  /** A date may lie after the as-of date. */
  readonly future?: boolean;
}

export interface Column extends Field {
  readonly label: string;
}

/** An option id, a day, a country's code or text; a number; or the ticked option ids. */
export type Cell = string | number | readonly string[];
export type Row = Readonly<Record<string, Cell>>;
/** A valid value in its canonical form. The value of a file question is the names of its files. */
export type Value = Cell | readonly Row[];

/** Whether `word` names `unit`, in the singular or the plural and in any letter case. */
export function isUnit(word: string, unit: string): boolean {
  const stem = (text: string) => text.toLowerCase().replace(/(?<=\p{L}{2})s$/u, '');
  return stem(word.trim()) === stem(unit.trim());
}
