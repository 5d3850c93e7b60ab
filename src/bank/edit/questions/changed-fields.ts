import { isDeepStrictEqual } from 'node:util';
import type { Field } from '../../../base/field.js';
import { questionsOf } from '../../bank.js';
import type { ReadableBank } from '../../build-bank.js';

/** A question, fact or column before an edit and after it. Without `after`, it has gone. */
export interface FieldChange {
  readonly before: Field;
  readonly after?: Field;
}

/** All that decides which answers a field takes, and what they mean. */
const shapeOf = ({ type, unit, future, options, columns }: Field): unknown => [
  [type, unit, future === true],
  options.map(({ id }) => id),
  columns.map((column) => [column.id, shapeOf(column)]),
];

export const isChanged = ({ before, after }: FieldChange): boolean =>
  !after || !isDeepStrictEqual(shapeOf(before), shapeOf(after));

export function columnChange({ before, after }: FieldChange, id: string): FieldChange | undefined {
  const column = before.columns.find((each) => each.id === id);
  return column && { before: column, after: after?.columns.find((each) => each.id === id) };
}

/** Each question and fact of a bank, included ones too, by the name that conditions have for it. */
const fieldsOf = (bank: ReadableBank) =>
  new Map<string, Field>([
    ...questionsOf(bank).map((question) => [question.id, question] as const),
    ...bank.context.map((fact) => [`buyer.${fact.id}`, fact] as const),
  ]);

/** What an edit did to the things that the rest of a bank can name. */
export class Changes {
  readonly #fields = new Map<string, FieldChange>();
  readonly goneSections: ReadonlySet<string>;
  /** Rules and definitions join these as they are removed in their turn. */
  readonly goneRules = new Set<string>();
  readonly goneDefinitions = new Set<string>();

  constructor(before: ReadableBank, after: ReadableBank) {
    const present = fieldsOf(after);
    for (const [name, field] of fieldsOf(before)) this.#fields.set(name, { before: field, after: present.get(name) });
    const sections = new Set(after.sections.map(({ id }) => id));
    this.goneSections = new Set(before.sections.map(({ id }) => id).filter((id) => !sections.has(id)));
  }

  /** Any field that the bank had, changed or not. */
  field(name: string): FieldChange | undefined {
    return this.#fields.get(name);
  }

  get changed(): [name: string, change: FieldChange][] {
    return [...this.#fields].filter(([, change]) => isChanged(change));
  }

  isGone(name: string): boolean {
    return this.#fields.has(name) && !this.#fields.get(name)?.after;
  }
}
