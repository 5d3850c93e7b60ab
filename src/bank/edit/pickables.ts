import type { FieldType } from '../../base/field.js';
import { idInWords, shortened } from '../../base/words.js';
import { COUNTRIES } from '../../generated/countries.js';
import { SEVERITY_ORDER } from '../../language/condition.js';
import type { Pickable, PickableTest } from '../../language/picks.js';
import { type Bank, type Fact, titledSections } from '../bank.js';

/** Where a condition stands, which decides what it may read. A follow-up reads the questions before `question`. */
export type PickerSite =
  | { readonly in: 'ask_when' }
  | { readonly in: 'show_if'; readonly question: string }
  | { readonly in: 'rule' | 'cap'; readonly definitions?: readonly string[] };

const test = (id: string, takes: PickableTest['takes'], unit?: string): PickableTest => ({
  id,
  label: id.replace(' _', unit && id.endsWith(unit) ? ' …' : ''),
  takes,
  unit,
});

const ONE_OF = [test('is _', 'options'), test('is not _', 'options')];
const COMPARISONS = ['is more than', 'is at least', 'is less than', 'is at most', 'is', 'is not'];
const inPeriods = (verb: string) => ['months', 'days'].map((unit) => test(`${verb} _ ${unit}`, 'number', unit));

const TESTS: Readonly<Partial<Record<FieldType, (fact: Fact) => PickableTest[]>>> = {
  yes_no: () => [test('is _', 'option'), test('is not _', 'option')],
  choice: () => ONE_OF,
  country: () => ONE_OF,
  multi_choice: () => [test('includes _', 'option'), test('lacks _', 'option')],
  number: ({ unit }) => COMPARISONS.map((verb) => test(`${verb} _`, 'number', unit)),
  date: () => [...['is older than', 'is within', 'ends within'].flatMap(inPeriods), test('has ended', 'nothing')],
};

const countries = () =>
  Object.entries(COUNTRIES)
    .map(([id, [label]]) => ({ id, label }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en'));

const LONGEST_LABEL = 140;

function pickableField(fact: Fact, group: string, prefix = '', more: readonly PickableTest[] = []): Pickable {
  return {
    id: prefix + fact.id,
    label: shortened(fact.code === fact.id ? fact.text : `${fact.code} ${fact.text}`, LONGEST_LABEL),
    group,
    tests: [...(TESTS[fact.type]?.(fact) ?? []), ...more],
    options: fact.type === 'country' ? countries() : fact.options.map(({ id, label }) => ({ id, label })),
  };
}

function pickableScores({ sections }: Pick<Bank, 'sections'>): Pickable[] {
  const score = { group: 'Scores', tests: [{ ...test('below _', 'number'), label: 'is below' }], options: [] };
  return [
    { ...score, id: 'total scores', label: 'The total score' },
    ...sections.map(({ id, title }) => ({ ...score, id: `section ${id} scores`, label: `The score of ${title}` })),
  ];
}

const FINDINGS: readonly Pickable[] = [
  {
    id: 'any finding',
    label: 'Any open finding of this bank',
    group: 'Findings',
    tests: [test('is at least _', 'option')],
    options: SEVERITY_ORDER.map((id) => ({ id, label: idInWords(id) })),
  },
  {
    id: 'at least',
    label: 'The number of open findings',
    group: 'Findings',
    tests: SEVERITY_ORDER.map((severity) => ({
      id: `_ findings are at least ${severity}`,
      label: `${severity} or worse is at least`,
      takes: 'number',
    })),
    options: [],
  },
];

/** What the picker offers for a condition in some place. */
export function pickablesFor(bank: Pick<Bank, 'sections' | 'context'>, site: PickerSite): Pickable[] {
  const facts = bank.context.map((fact) => pickableField(fact, 'Our purchase', 'buyer.'));
  if (site.in === 'ask_when') return facts;
  const questions = titledSections(bank).flatMap(({ title, section }) =>
    section.questions.map((question) => ({ title, question })),
  );
  if (site.in === 'show_if') {
    const position = questions.findIndex(({ question }) => question.id === site.question);
    return questions
      .slice(0, position < 0 ? undefined : position)
      .filter(({ question }) => question.type !== 'date')
      .map(({ question, title }) => pickableField(question, title))
      .filter(({ tests }) => tests.length > 0);
  }
  const holds: PickableTest = { id: '', label: 'holds', takes: 'nothing' };
  const named = { group: 'Named conditions', tests: [holds], options: [] };
  return [
    ...facts,
    ...questions.map(({ question, title }) => pickableField(question, title, '', [test('has no evidence', 'nothing')])),
    ...(site.definitions ?? []).map((id) => ({ ...named, id, label: idInWords(id) })),
    ...pickableScores(bank),
    ...(site.in === 'cap' ? FINDINGS : []),
  ];
}
