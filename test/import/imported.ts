import { join } from 'node:path';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { importQuestionnaire } from '../../src/import/import-questionnaire.js';
import { loadBank, readContext, readResponse, readReview, score } from '../../src/index.js';
import { folderWith } from '../support/files.js';

/** Imports a file, then scores the files that were written, as a user would. */
export async function imported(content, options = {}) {
  const outcome = await importQuestionnaire(Buffer.from(content), 'theirs', options);
  const folder = folderWith(outcome.files);
  const bank = await loadBank(folder);
  const response = await readResponse(join(folder, 'response.yaml'));
  const context = await readContext(join(folder, 'context.yaml'));
  const result = score(bank, response, { context, review: await readReview(join(folder, 'review.yaml')) });
  // Whether a non-negotiable answer in words is met is left for a person to state.
  const isExpected = ({ code, message }) => code === 'invalid-answer' || message.includes('_met`');
  expect(result.warnings.filter((warning) => !isExpected(warning))).toEqual([]);

  const { answers } = parse(outcome.files['response.yaml']);
  const byCode = (pick) =>
    Object.fromEntries(result.questions.map((question) => [question.code, pick(answers[question.id], question)]));
  return {
    ...outcome,
    bank,
    written: response,
    result,
    strict: score(bank, response),
    answers: byCode((entry) => (typeof entry === 'object' ? (entry.status ?? entry.value) : entry) ?? null),
    comments: byCode((entry) => entry?.comment),
    states: byCode((_, { state }) => state),
    types: byCode((_, { type }) => type),
    sections: result.sections.map(({ title }) => title),
    problems: outcome.warnings.filter(({ code }) => code !== 'unnamed-vendor'),
  };
}
