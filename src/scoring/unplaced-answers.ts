import { isBlank } from '../base/read-value.js';
import type { ResponseFile } from '../generated/response.js';
import { type Answer, longForm } from './answer.js';
import { versionAnswered } from './check-response.js';
import type { Evaluation } from './evaluate.js';
import { idFromKey } from './match-ids.js';
import type { UnplacedAnswer } from './result.js';
import { isHidden } from './states.js';
import { answerInWords, STATE_LABELS, typedInWords } from './wording.js';

/**
 * What a response says that the bank has no place for. In a response to another version, that includes the answers to
 * questions which this version would not have asked.
 */
export function unplacedAnswers(
  { plan, inputs, questionStates }: Evaluation,
  response: ResponseFile,
): UnplacedAnswer[] {
  const isOtherVersion = versionAnswered(response, plan.bank) !== plan.bank.version;
  return Object.entries(response.answers ?? {}).flatMap(([key, entry]) => {
    const planned = plan.questionsById.get(key) ?? plan.questionsById.get(idFromKey(key));
    const state = planned && questionStates[planned.slot]?.state;
    if (state && !(isOtherVersion && isHidden(state))) return [];

    const { value, status, comment, evidence = [] } = longForm(entry);
    if ([value, status, comment, evidence].every(isBlank)) return [];
    const inWords = planned
      ? answerInWords(inputs.checked.answers[planned.slot] as Answer, planned.question)
      : typedInWords(value, { columns: [] });
    return {
      id: planned?.question.id ?? key,
      text: planned?.question.text,
      answer: (isBlank(value) ? status && STATE_LABELS[status] : (inWords ?? String(value))) ?? null,
      comment: comment?.trim() || undefined,
      files: evidence.map(({ name }) => name),
    };
  });
}
