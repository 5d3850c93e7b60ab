import type { Field } from '../../../base/field.js';
import { idFrom } from '../../../base/ids.js';
import { type Bank, questionsOf } from '../../bank.js';
import type { ReadableBank } from '../../build-bank.js';
import { bankDefaults } from '../../default-roles.js';
import { idNamedBy } from '../../roles.js';
import { type BankText, type Item, idOf, textIn } from './bank-text.js';
import type { Address } from './parts.js';

// Answers are stored by id. A new part therefore never gets an id that anything has had: old answers would count for it.

/** Ids and codes that are in use, each after the name of its scope, as in `question.backups.daily` or `code.Q-04`. */
export type UsedNames = readonly string[];

const namesOfField = (scope: string, { id, options, columns }: Field): string[] => [
  `${scope}.${id}`,
  ...options.map((option) => `${scope}.${id}.${option.id}`),
  ...columns.flatMap((column) => namesOfField(`${scope}.${id}`, column)),
];

export const namesUsedBy = (bank: Pick<Bank | ReadableBank, 'sections' | 'context'>): UsedNames => [
  ...questionsOf(bank).flatMap((question) => [...namesOfField('question', question), `code.${question.code}`]),
  ...bank.context.flatMap((fact) => namesOfField('fact', fact)),
];

export const sectionNamesUsedBy = ({ sections }: Pick<Bank, 'sections'>): UsedNames =>
  sections.map(({ id }) => `section.${id}`);

/** Words that would read as part of a condition or of a `score` statement. */
const KEYWORDS = new Set('and or not any at by in is has when fix clause group section total buyer'.split(' '));
const FILLERS = new Set(
  'a an the is are was were be do does did you your we our us it its of to for in on at and or that this have has will can how what which please'.split(
    ' ',
  ),
);
const MOST_WORDS = 4;

/** The first few words that carry a question's meaning. */
function gist(text: string): string {
  const words = text.toLowerCase().split(/[^\p{L}\p{N}\p{M}]+/u);
  return (
    words
      .filter((word) => word && !FILLERS.has(word))
      .slice(0, MOST_WORDS)
      .join(' ') || text
  );
}

/** Makes the ids and codes of new parts. */
export class NewIds {
  readonly #bank: BankText;
  readonly #used: Set<string>;

  /** `published` holds the names that published banks use or have used. */
  constructor(bank: BankText, published: UsedNames) {
    this.#bank = bank;
    // A default role goes by a question's id, so a new question must not get one by chance.
    const roles = Object.values<readonly Parameters<typeof idNamedBy>[0][]>({ ...bankDefaults().roles }).flat();
    const questions = [
      ...roles.map(idNamedBy),
      ...bank.questions.map(idOf),
      ...bank.rules.all('define').map(({ name }) => name.text),
    ];
    this.#used = new Set([
      ...published,
      ...namesUsedBy(bank.readable),
      ...questions.map((id) => `question.${id}`),
      ...bank.facts.map((fact) => `fact.${idOf(fact)}`),
      ...bank.sections.map((section) => `section.${idOf(section)}`),
    ]);
  }

  for(kind: 'section' | 'question' | 'fact', words: string): string {
    return this.#claim(kind, idFrom(kind === 'section' ? words : gist(words), kind));
  }

  /** The id of a column or an option of the field at `address`. */
  inside({ question, fact, column }: Address, kind: 'column' | 'option', label: string): string {
    const scope = [question === undefined ? `fact.${fact}` : `question.${question}`, column].filter(Boolean).join('.');
    return this.#claim(scope, idFrom(label, kind));
  }

  /** The next code in the series of the nearest of `earlier` questions. Without a series, the bank's initials start one. */
  code(earlier: readonly Item[]): string {
    const series = [...this.#bank.questions, ...earlier].map((item) =>
      /^(.*?)(\d{1,6})$/.exec(textIn(item, 'code') ?? ''),
    );
    const initials = idOf(this.#bank.main)
      .replace(/([a-z])[a-z0-9]*|./g, '$1')
      .toUpperCase();
    const [, prefix = `${initials}-`, digits = '00'] = series.findLast(Boolean) ?? [];
    const numbers = [...this.#used].flatMap((name) => {
      const rest = name.startsWith(`code.${prefix}`) ? name.slice(`code.${prefix}`.length) : '';
      return /^\d{1,6}$/.test(rest) ? Number(rest) : [];
    });
    const next = numbers.reduce((most, number) => Math.max(most, number), Number(digits)) + 1;
    return prefix + String(next).padStart(digits.length, '0');
  }

  #claim(scope: string, wanted: string): string {
    let id = wanted;
    for (let copy = 2; KEYWORDS.has(id) || this.#used.has(`${scope}.${id}`); copy += 1) id = `${wanted}_${copy}`;
    this.#used.add(`${scope}.${id}`);
    return id;
  }
}
