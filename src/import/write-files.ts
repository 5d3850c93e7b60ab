import { stringify } from 'yaml';
import { groupBy } from '../base/group-by.js';
import { idFrom, uniqueNamer } from '../base/ids.js';
import { fold } from '../base/spellings.js';
import type { BankFile, Question, Section } from '../generated/bank.js';
import type { ContextFile } from '../generated/context.js';
import type { ResponseFile } from '../generated/response.js';
import type { ImportedQuestion } from './questions.js';
import type { Scheme } from './scheme.js';
import { type ImportedBank, rulesText, withScoringNeeds } from './scoring/bank-files.js';

export type BankIdentity = Pick<BankFile, 'id' | 'version' | 'title' | 'scoring_from_file'>;

const commented = (lines: readonly string[], body: string): string =>
  `${lines.map((line) => `# ${line}\n`).join('')}${body}`;

export const yamlText = (comment: readonly string[], data: unknown): string =>
  commented(comment, stringify(data, { lineWidth: 120, aliasDuplicateObjects: false, blockQuote: 'literal' }));

/** Groups items under their section's title, in order. Titles that differ only in case or spacing are one section. */
function bySection<T>(items: readonly T[], questionOf: (item: T) => ImportedQuestion): [string, T[]][] {
  const groups = groupBy(items, (item) => fold(titleOf(questionOf(item))));
  return [...groups.values()].map((own) => [titleOf(questionOf(own[0] as T)), own]);
}

const titleOf = ({ item }: ImportedQuestion): string => item.section || 'Questions';

function bankText(identity: BankIdentity, questions: readonly ImportedQuestion[], { gates, rows }: Scheme): string {
  const tests = gates.flatMap(({ id, questions }) =>
    questions.map((question) => ({ question, test: `buyer.${id} is yes` })),
  );
  const testsById = groupBy(tests, ({ question }) => question.id);
  const written = ({ id, code, type, text, help, options }: ImportedQuestion): Question => ({
    id,
    code,
    type,
    text,
    help,
    ask_when: testsById
      .get(id)
      ?.map(({ test }) => test)
      .join(' and '),
    options: type === 'choice' ? [...options] : undefined,
  });
  const claim = uniqueNamer();
  const sections = bySection(questions, (question) => question).map(
    ([title, own]): Section => ({ id: claim(idFrom(title, 'section')), title, questions: own.map(written) }),
  );
  const context = gates.map(({ id, topic, text }) => ({ id, type: 'yes_no' as const, topic, text }));
  return bankYaml(withScoringNeeds({ format: 1, ...identity, context, sections }, rows));
}

export const bankYaml = (bank: ImportedBank): string =>
  yamlText(["The wording is its publisher's, and may not be yours to pass on."], bank);

/** A value that has no comment is written in the short form, `id: value`. */
export function answersOf(questions: readonly ImportedQuestion[]): ResponseFile['answers'] {
  const entries = questions.flatMap(({ id, answer }) => {
    const keys = Object.keys(answer).join();
    return keys === '' ? [] : [[id, keys === 'value' && typeof answer.value === 'string' ? answer.value : answer]];
  });
  return Object.fromEntries(entries);
}

const CONFIRM = 'Each counts, but blocks approval until a person has checked it and removed `source: import`.';

export const contextOf = ({ gates }: Scheme): ContextFile =>
  Object.fromEntries(gates.map(({ id, isOpen }) => [id, { value: isOpen ? 'yes' : 'no', source: 'import' }]));

function contextText(scheme: Scheme): string {
  const comment =
    scheme.gates.length > 0
      ? ["What the vendor's answers put in and out of scope.", CONFIRM]
      : ['The file states no context facts.'];
  return yamlText(comment, contextOf(scheme));
}

function reviewText({ decisions }: Scheme): string {
  const comment =
    decisions.length > 0
      ? ['Decisions that the workbook holds or implies.', CONFIRM]
      : ["The analyst's decisions go here."];
  return yamlText(comment, { decisions });
}

/** The text of each file that an import writes, by name. */
export const assessmentFiles = (
  identity: BankIdentity,
  questions: readonly ImportedQuestion[],
  scheme: Scheme,
  response: ResponseFile,
): Record<string, string> => ({
  'bank.yaml': bankText(identity, questions, scheme),
  'scoring.rules': rulesText(scheme.rows),
  'response.yaml': yamlText([], response),
  'context.yaml': contextText(scheme),
  'review.yaml': reviewText(scheme),
});
