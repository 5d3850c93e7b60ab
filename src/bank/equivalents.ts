import type { Field } from '../base/field.js';
import { isBlank, readValue } from '../base/read-value.js';
import type { Equivalent as WrittenEquivalent, Question as WrittenQuestion } from '../generated/bank.js';
import type { Equivalent } from './bank.js';
import { type BankFiles, entriesOf, placeOf, type Written } from './bank-files.js';

const asList = (one: string | readonly (string | undefined)[]): string[] => [one].flat().map((each) => each ?? '');

/** Reads a question's equivalents, and checks that each answer that they lead to is valid for the question. */
export function equivalentsOf(question: Written<WrittenQuestion>, field: Field, files: BankFiles): Equivalent[] {
  return entriesOf<WrittenEquivalent>(question, ['equivalents'], question.data.equivalents).map((written) => {
    const { framework = '', version = [], id = [], answers = {} } = written.data;
    const values = Object.entries(answers).flatMap(([theirs, ours]) => {
      const read = isBlank(ours) ? { problem: 'It is blank. Give one, or remove the entry.' } : readValue(ours, field);
      if (read.problem === undefined) return [[theirs, read.value] as const];
      files.report(
        'wrong-value',
        placeOf(written, 'answers', theirs),
        `This is no answer to the question. ${read.problem}`,
      );
      return [];
    });
    return { framework, versions: asList(version), ids: asList(id), answers: Object.fromEntries(values) };
  });
}
