import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { questionsOf } from '../../src/bank/bank.js';
import { loadBank } from '../../src/bank/load-bank.js';
import { scored } from '../support/banks.js';
import { ROOT } from '../support/files.js';

const LOW_RISK = {
  personal_data: 'no',
  sensitive_data: 'no',
  confidential_data: 'no',
  system_access: 'no',
  criticality: 'low',
  uses_ai: 'no',
  laws: ['none'],
};

export const HIGHEST_RISK = {
  personal_data: 'yes',
  sensitive_data: 'yes',
  criticality: 'high',
  uses_ai: 'yes',
  laws: ['gdpr', 'hipaa', 'dora'],
};

/** Every combination of data, access and criticality, and of the `more` facts. */
export function everyContext(more) {
  const kinds = ['personal_data', 'sensitive_data', 'confidential_data', 'system_access'].map((id) => [
    id,
    ['yes', 'no'],
  ]);
  return [...kinds, ['criticality', ['low', 'medium', 'high']], ...Object.entries(more)].reduce(
    (found, [id, values]) => found.flatMap((facts) => values.map((value) => ({ ...facts, [id]: value }))),
    [{}],
  );
}

export const confirmed = ({ rules }) => rules.filter(({ outcome }) => outcome === 'confirmed').map(({ id }) => id);

/** A shipped bank, with short ways to score it. */
export async function shipped(id) {
  const bank = await loadBank(id);
  const asOf = '2026-12-20';
  const exampleFile = (name, file) =>
    parse(readFileSync(join(ROOT, 'questionnaires', id, 'examples', name, `${file}.yaml`), 'utf8'));
  /** Scores some answers for a purchase that differs from a low-risk one in the given facts. */
  const assess = (facts, answers = {}, decisions = []) =>
    scored(bank, answers, { context: { ...LOW_RISK, ...facts }, decisions, asOf });
  return {
    questions: questionsOf(bank),
    exampleFile,
    assess,
    inScope: (facts) =>
      assess(facts)
        .questions.filter(({ state }) => state !== 'out_of_scope')
        .map((question) => question.id),
    /** An example, as a function that scores it with some answers or facts changed. */
    example(name) {
      const [response, context, review] = ['response', 'context', 'review'].map((file) => exampleFile(name, file));
      return (answers, facts) =>
        assess({ ...context, ...facts }, { ...response.answers, ...answers }, review.decisions);
    },
  };
}
