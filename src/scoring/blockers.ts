import { fold } from '../base/spellings.js';
import { sentence } from '../base/words.js';
import { FALSE, TRUE } from '../language/evaluate.js';
import type { Evaluation } from './evaluate.js';
import type { Blocker } from './result.js';
import { nameOf } from './wording.js';

export function blockersOf(
  { plan, inputs, environment, facts, questionStates, rules }: Evaluation,
  isDraft: boolean,
): Blocker[] {
  const blockers = new Map<string, Blocker>();
  const add = (kind: Blocker['kind'], id: string, message: string) =>
    blockers.set(`${kind} ${id}`, { kind, id, message });

  if (isDraft)
    add('draft', 'response', 'The response is a draft: nobody has finished it or confirmed that it is true.');

  for (const { fact, answer } of facts) {
    if (answer.state !== 'answered')
      add('missing_context', fact.id, `The context does not state: ${sentence(fact.topic ?? fact.text)}`);
  }

  const contradictions = rules
    .filter(
      ({ planned, truth, waivedUntil }) => planned.rule.kind === 'contradiction' && truth === TRUE && !waivedUntil,
    )
    .map(({ planned }) => planned.rule)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  for (const { id, title } of contradictions)
    add('contradiction', id, `Answers contradict each other: ${sentence(title)}`);

  const key = new Set(
    plan.verifications.flatMap(({ slots, applies }) => (applies(environment) === FALSE ? [] : slots)),
  );
  for (const { planned, state, judgement } of key.size > 0 ? questionStates : []) {
    if (!key.has(planned.slot) || state !== 'answered' || judgement.isVerified || judgement.correction !== undefined)
      continue;
    add(
      'unverified',
      planned.question.id,
      `${nameOf(planned.question)} is a key answer that the analyst has not verified.`,
    );
  }

  for (const { fact, answer } of facts) {
    if (answer.source === undefined || fold(answer.source) !== 'import') continue;
    add('unconfirmed_import', fact.id, `The context fact ${fact.id} was imported, and nobody has confirmed it.`);
  }
  for (const { source, question, rule } of inputs.decisions) {
    const id = question ?? rule ?? '';
    if (source === 'import')
      add('unconfirmed_import', id, `A decision on ${id} was imported, and nobody has confirmed it.`);
  }
  return [...blockers.values()];
}
