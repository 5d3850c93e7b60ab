import type { Field } from '../../base/field.js';
import { shortened } from '../../base/words.js';
import type { FieldTerm, Term, Vocabulary } from '../../language/complete.js';
import { banksIn, questionsOf } from '../bank.js';
import type { ReadableBank } from '../build-bank.js';

const LONGEST_LABEL = 90;

const term = (id: string, label = ''): Term => ({ id, label: shortened(label, LONGEST_LABEL) });

const fieldTerm = ({ id, type, unit, options, columns }: Field, label: string, prefix = ''): FieldTerm => ({
  ...term(prefix + id, label),
  type,
  unit,
  options: options.map((option) => term(option.id, option.label)),
  columns: columns.map((column) => fieldTerm(column, column.label)),
});

const sectionTerms = ({ sections }: Pick<ReadableBank, 'sections'>, prefix = ''): Term[] =>
  sections.flatMap(({ id, title, included }) => [
    term(prefix + id, title),
    ...(included ? sectionTerms(included, `${prefix}${id}.`) : []),
  ]);

/** What the text editor offers to complete. */
export function vocabularyOf(bank: ReadableBank): Vocabulary {
  const { base, sections, context, clauses } = bank;
  const included = [
    ...(base ? [base] : []),
    ...sections.flatMap(({ included }) => (included ? banksIn(included) : [])),
  ];
  const findings = included.flatMap(({ rules }) => rules).filter(({ kind }) => kind === 'finding');
  return {
    questions: questionsOf(bank).map((question) => fieldTerm(question, question.text)),
    facts: context.map((fact) => fieldTerm(fact, fact.text, 'buyer.')),
    sections: sections.map(({ id, title }) => term(id, title)),
    includedSections: base ? sectionTerms(base) : sectionTerms(bank).filter(({ id }) => id.includes('.')),
    includedFindings: findings.map(({ id, title }) => term(id, title)),
    clauses: clauses.map(({ id, title }) => term(id, title)),
    ratings: base?.ratings.map(({ id }) => ({ id })) ?? [],
  };
}
