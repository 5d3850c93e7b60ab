import { groupBy } from '../../base/group-by.js';
import { wordingKey } from '../../import/scoring/table.js';
import type { Scored } from '../../scoring/diff.js';

/**
 * An imported question may take its id from its place, so the same id in two files need not be the same question.
 * This gives each older question the id of the newer one with the same wording, and the others an id that no bank has.
 */
export function alignByWording(older: Scored, newer: Scored): Scored {
  const unpaired = groupBy(newer.result.questions, ({ text }) => wordingKey(text));
  const ids = new Map(
    older.result.questions.map(({ id, text }) => [id, unpaired.get(wordingKey(text))?.shift()?.id ?? `earlier:${id}`]),
  );
  const aligned = (id: string) => ids.get(id) ?? id;
  const answers = Object.entries(older.response.answers ?? {}).map(([id, entry]) => [aligned(id), entry]);
  const questions = older.result.questions.map((question) => ({ ...question, id: aligned(question.id) }));
  return {
    response: { ...older.response, answers: Object.fromEntries(answers) },
    result: { ...older.result, questions },
  };
}
