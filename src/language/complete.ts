import type { FieldType } from '../base/field.js';
import { COUNTRIES } from '../generated/countries.js';
import { SEVERITY_ORDER } from './condition.js';
import { STATEMENT_KEYWORDS } from './cursor.js';
import { expectationAt } from './expectations.js';
import { parseWithTokens } from './parse-rules.js';
import type { Token } from './tokens.js';

export interface Term {
  readonly id: string;
  /** Its wording in the bank. */
  readonly label?: string;
}

export interface FieldTerm extends Term {
  readonly type: FieldType;
  readonly unit?: string;
  readonly options: readonly Term[];
  readonly columns: readonly FieldTerm[];
}

/** The names that rules can use and do not declare themselves, with those of included banks. */
export interface Vocabulary {
  readonly questions: readonly FieldTerm[];
  /** Their ids begin with `buyer.`. */
  readonly facts: readonly FieldTerm[];
  readonly sections: readonly Term[];
  readonly includedSections: readonly Term[];
  readonly includedFindings: readonly Term[];
  readonly clauses: readonly Term[];
  /** Those of a policy's base. */
  readonly ratings: readonly Term[];
}

interface Place {
  readonly text: string;
  readonly before: readonly Token[];
  readonly vocabulary: Vocabulary;
}

const termsOf = (ids: readonly string[]): Term[] => ids.map((id) => ({ id }));

/** A statement declares its name even while it has an error. */
const declaredBy = (keyword: string, { text }: Place): Term[] =>
  parseWithTokens(text, () => undefined).flatMap(({ tokens: [first, name] }) =>
    first?.text === keyword && name?.kind === 'word' ? { id: name.text } : [],
  );

/** The columns of the table whose `any row of … has (` is still open. */
function openColumns({ before, vocabulary }: Place): readonly FieldTerm[] | undefined {
  const at = before.findLastIndex(({ text }, index) => text === 'of' && before[index - 1]?.text === 'row');
  const times = (sign: string) =>
    before.slice(at).filter(({ kind, text }) => kind === 'symbol' && text === sign).length;
  if (at < 0 || times('(') <= times(')')) return undefined;
  return vocabulary.questions.find(({ id }) => id === before[at + 1]?.text)?.columns;
}

const fieldsAt = (place: Place): FieldTerm[] => [
  ...(openColumns(place) ?? place.vocabulary.questions),
  ...place.vocabulary.facts,
];

const FOLLOWS_SUBJECT = ['is', 'includes', 'lacks', 'ends', 'weight', ':'];

/** The question, fact or column that is being tested or scored. */
function subjectAt(place: Place): FieldTerm | undefined {
  const subject = place.before.findLast(
    ({ kind }, index) => kind === 'word' && FOLLOWS_SUBJECT.includes(place.before[index + 1]?.text ?? ''),
  );
  return fieldsAt(place).find(({ id }) => id === subject?.text);
}

const countries = (): Term[] => Object.entries(COUNTRIES).map(([id, [label]]) => ({ id, label }));

function optionsAt(place: Place): readonly Term[] {
  const subject = subjectAt(place);
  return subject?.type === 'country' ? countries() : (subject?.options ?? []);
}

function unitsAt(place: Place): Term[] {
  const subject = subjectAt(place);
  return termsOf(subject?.type === 'date' ? ['days', 'months'] : subject?.unit ? [subject.unit] : []);
}

function unscoredOptionsAt(place: Place): Term[] {
  const scored = place.before.filter((_, index) => place.before[index + 1]?.text === '=').map(({ text }) => text);
  return optionsAt(place).filter(({ id }) => !scored.includes(id));
}

/** The names that fit, by how the parser's description of what it wants begins. */
const NAMES: Readonly<Record<string, (place: Place) => readonly Term[]>> = {
  "a question's id": ({ vocabulary }) => vocabulary.questions,
  "a table's id": ({ vocabulary }) => vocabulary.questions.filter(({ type }) => type === 'table'),
  "a section's id": ({ before, vocabulary }) =>
    before[0]?.text === 'adjust' ? vocabulary.includedSections : vocabulary.sections,
  "a finding's id": ({ vocabulary }) => vocabulary.includedFindings,
  "a clause's id": ({ vocabulary }) => vocabulary.clauses,
  "a list's name": (place) => declaredBy('list', place),
  'a question, ': (place) => [...fieldsAt(place), ...declaredBy('define', place)],
  "an option's id": optionsAt,
  'an option, ': unscoredOptionsAt,
  'an option or a country': countries,
  'a unit': unitsAt,
  'a severity': () => termsOf(SEVERITY_ORDER),
  'a rating': (place) => [...declaredBy('rating', place), ...place.vocabulary.ratings],
};

/** The parser looks for these only to say that they are wrong. */
const MISWORDINGS = ['not one of'];

/** What could be typed in the place of the word that ends at `offset`, which begins at `from`. */
export function completeRules(text: string, offset: number, vocabulary: Vocabulary) {
  const expectation = expectationAt(text, offset);
  if (!expectation) return undefined;
  const { from, before, phrases, wanted } = expectation;
  const [, namesAt] = Object.entries(NAMES).find(([start]) => wanted?.startsWith(start)) ?? [];
  const words = phrases.filter((phrase) => /^[a-z ]+$/.test(phrase) && !MISWORDINGS.includes(phrase));
  return {
    from,
    names: namesAt?.({ text, before, vocabulary }) ?? [],
    keywords: before.length === 0 ? STATEMENT_KEYWORDS : words,
  };
}
