import { fold } from '../base/spellings.js';
import { count, listFirstFew, sentence } from '../base/words.js';
import { type Evaluation, isActiveContradiction } from './evaluate.js';
import { isOutOfScope } from './plan.js';
import { hasProposals, proposalsInWords } from './proposals.js';
import type { Blocker } from './result.js';
import { assuranceOf, isGuessed } from './states.js';
import { unscoredAdmissions } from './unscored-admissions.js';
import { nameOf } from './wording.js';

const blocker = (kind: Blocker['kind'], id: string, message: string): Blocker => ({ kind, id, message });

const FINDERS = [
  unconfirmedScoring,
  unconfirmedAnswers,
  missingContext,
  contradictions,
  staleDecisions,
  admissions,
  unverifiedKeyAnswers,
  unconfirmedImports,
];

/** Whether a submitted response has any blocker. Admissions can take a second evaluation, so they are looked for last. */
export const isBlocked = (evaluation: Evaluation): boolean =>
  FINDERS.some((find) => find !== admissions && find(evaluation).length > 0) || admissions(evaluation).length > 0;

/** What must be settled before a result can be approved, whatever its rating. */
export function blockersOf(evaluation: Evaluation, isDraft: boolean): Blocker[] {
  const draft = 'The response is a draft: nobody has finished it or confirmed that it is true.';
  return [...(isDraft ? [blocker('draft', 'response', draft)] : []), ...FINDERS.flatMap((find) => find(evaluation))];
}

/** One blocker, however many statements are proposed. */
function unconfirmedScoring({ proposals }: Evaluation): Blocker[] {
  if (!hasProposals(proposals)) return [];
  const message = `The scoring of ${proposalsInWords(proposals)} is only proposed. The score and the rating are no verdict until a person has confirmed which answers are good and what they weigh.`;
  return [blocker('unconfirmed_scoring', 'scoring', message)];
}

/** A guessed Yes may be an admission, so it is not enough that it earns no points. */
function unconfirmedAnswers({ questionStates }: Evaluation): Blocker[] {
  const codes = questionStates.filter(isGuessed).map(({ planned }) => planned.question.code);
  if (codes.length === 0) return [];
  const message = `The import only proposed the yes or no of ${count(codes.length, 'answer')}: ${listFirstFew(codes)}. A person must read what the vendor wrote, and confirm or correct it.`;
  return [blocker('unconfirmed_answers', 'answers', message)];
}

function missingContext({ facts }: Evaluation): Blocker[] {
  return facts
    .filter(({ answer }) => answer.state !== 'answered')
    .map(({ fact: { id, topic, text } }) =>
      blocker('missing_context', id, `The context does not state: ${sentence(topic ?? text)}`),
    );
}

function contradictions({ rules }: Evaluation): Blocker[] {
  return rules
    .filter(isActiveContradiction)
    .map(({ planned }) => planned.rule)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ id, title }) => blocker('contradiction', id, `Answers contradict each other: ${sentence(title)}`));
}

function staleDecisions({ decisions, questionStates }: Evaluation): Blocker[] {
  const stale = new Set(
    [...decisions.rulings].flatMap(([{ question }, { effect }]) => (effect === 'stale' ? question : [])),
  );
  return questionStates
    .filter(({ planned }) => stale.has(planned.question.id))
    .map(({ planned: { question }, state }) => {
      const change = state === 'not_asked' ? 'is no longer asked' : 'has changed since';
      const message = `${nameOf(question)} was corrected or rejected, and ${change}. The analyst must decide anew.`;
      return blocker('stale_decision', question.id, message);
    });
}

function admissions(evaluation: Evaluation): Blocker[] {
  return unscoredAdmissions(evaluation).map(({ question: { question }, rule }) => {
    const message = `${nameOf(question)} is not scored by this bank, yet its answer admits: ${sentence(rule.title)} The analyst must weigh it against the answers that are scored, and verify it.`;
    return blocker('unscored_admission', question.id, message);
  });
}

function unverifiedKeyAnswers({ plan, environment, questionStates }: Evaluation): Blocker[] {
  const applicable = plan.verifications.filter((verification) => !isOutOfScope(verification, environment));
  const keySlots = new Set(applicable.flatMap(({ slots }) => slots));
  return questionStates
    .filter((each) => keySlots.has(each.planned.slot) && each.state === 'answered' && assuranceOf(each) !== 'verified')
    .map(({ planned: { question } }) =>
      blocker('unverified', question.id, `${nameOf(question)} is a key answer that the analyst has not verified.`),
    );
}

/** One blocker for each id, however many imported decisions name it. */
function unconfirmedImports({ inputs, facts }: Evaluation): Blocker[] {
  const importedById = new Map<string, string>();
  for (const { fact, answer } of facts) {
    if (fold(answer.source ?? '') === 'import') importedById.set(fact.id, `The context fact ${fact.id}`);
  }
  for (const { source, question, rule } of inputs.decisions) {
    const id = question ?? rule ?? '';
    if (source === 'import') importedById.set(id, `A decision on ${id}`);
  }
  return [...importedById].map(([id, what]) =>
    blocker('unconfirmed_import', id, `${what} was imported, and nobody has confirmed it.`),
  );
}
