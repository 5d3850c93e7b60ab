import { fitForPage } from '../../base/size.js';
import { listOf } from '../../base/words.js';
import { findDenials, findHiddenAnswers, findHidingQuestions } from '../../scoring/hidden-follow-ups.js';
import type { QuestionResult } from '../../scoring/result.js';
import { isGuessed, type QuestionState } from '../../scoring/states.js';
import { nameOf, oneDecimal, STATE_LABELS } from '../../scoring/wording.js';
import { followUpsOfRejections } from '../assessments/rejections.js';
import { findWithdrawnAnswers } from '../results/withdrawn-answers.js';
import type { BrokenQuote } from './broken-quotes.js';
import type { Exception, QuestionExceptionKind } from './exception.js';
import { EXCEPTION_LISTS, quoteTitles } from './exception.js';
import type { Reviewing } from './reviewing.js';
import { ruleExceptions } from './rule-exceptions.js';

const questionException = (
  kind: QuestionExceptionKind,
  question: string,
  why: string,
  related: string[] = [],
): Exception => ({
  kind,
  list: kind,
  rule: null,
  others: [],
  question,
  related,
  why,
});

function openExceptions({ result, plan }: Reviewing, questions: ReadonlyMap<string, QuestionResult>): Exception[] {
  const titles = new Map(result.rules.map(({ id, title }) => [id, title]));
  return result.open_questions.map(({ id, needs, rules, text }) => {
    const unsettled = quoteTitles(rules.map((rule) => titles.get(rule) ?? rule));
    const isClaim = questions.get(id)?.state === 'not_applicable';
    const note =
      isClaim && plan.questionsById.get(id)?.question.alwaysApplies
        ? ' This question always applies, so that cannot be accepted.'
        : '';
    const kind = needs === 'grade' ? 'to_grade' : isClaim ? 'not_applicable' : 'open';
    return questionException(
      kind,
      id,
      (unsettled ? `${text} It keeps ${unsettled} from being ruled out.` : text) + note,
    );
  });
}

function guessExceptions(reviewing: Reviewing): Exception[] {
  if (!reviewing.result.blockers.some(({ kind }) => kind === 'unconfirmed_answers')) return [];
  const why =
    "The import proposed this from the vendor's words. It blocks approval until it is confirmed or corrected.";
  const guessed = reviewing.evaluated(reviewing.decisions).questionStates.filter(isGuessed);
  return guessed.map(({ planned }) => questionException('open', planned.question.id, why));
}

function staleExceptions(reviewing: Reviewing): Exception[] {
  const { result, plan, decisions } = reviewing;
  const stale = result.blockers.filter(({ kind }) => kind === 'stale_decision');
  if (stale.length === 0) return [];
  const evaluation = reviewing.evaluated(decisions);
  const hiders = findHidingQuestions(evaluation);
  return stale.map(({ id }) => {
    const hiding = hiders.get(evaluation.questionStates[plan.slotOf(id)] as QuestionState);
    const why = hiding
      ? 'This was corrected or rejected, and is no longer asked. That blocks approval until you agree, or correct the answer that hides it.'
      : 'The answer changed after it was corrected or rejected. It counts as open, and blocks approval until you decide anew.';
    return questionException(
      'stale',
      id,
      why,
      hiding?.map(({ planned }) => planned.question.id),
    );
  });
}

function withdrawnExceptions({ result, earlier, plan }: Reviewing): Exception[] {
  const byQuestion = new Map<string, Set<string>>();
  for (const { rule, was, revision, toDecide } of findWithdrawnAnswers(result, earlier, plan)) {
    const story = `In revision ${revision}, ${nameOf(was)} was “${fitForPage(was.answer ?? STATE_LABELS[was.state])}”, which was part of the contradiction “${rule.title}”.`;
    for (const id of toDecide) {
      const how = id === was.id ? 'It has been withdrawn.' : 'This answer now hides it.';
      byQuestion.set(id, (byQuestion.get(id) ?? new Set<string>()).add(`${story} ${how}`));
    }
  }
  return [...byQuestion].map(([id, stories]) =>
    questionException(
      'withdrawn',
      id,
      `${[...stories].join(' ')} That blocks approval until you decide on this answer.`,
    ),
  );
}

function lapsedExceptions({ result }: Reviewing): Exception[] {
  const withEffect = (wanted: string) => result.decisions.flatMap((it) => (it.effect === wanted && it.question) || []);
  const judgedAgain = new Set(withEffect('applied'));
  const why = 'The answer changed after it was judged. Judge the new answer, or withdraw the old decision.';
  return [...new Set(withEffect('lapsed'))]
    .filter((id) => !judgedAgain.has(id))
    .map((id) => questionException('lapsed', id, why));
}

function importedExceptions({ result }: Reviewing): Exception[] {
  const ids = new Set(result.decisions.flatMap(({ source, question }) => (source === 'import' && question) || []));
  return [...ids].map((id) =>
    questionException(
      'imported',
      id,
      'An import decided this. It blocks approval until that is confirmed or withdrawn.',
    ),
  );
}

function clauseExceptions(quotes: readonly BrokenQuote[]): Exception[] {
  const sentences = new Map<string, string[]>();
  for (const { question, quoted, clause } of quotes.filter(({ direction }) => direction === 'worse')) {
    const sentence = `The ${clause.status} clause “${clause.title}” quoted a better answer: “${quoted}”.`;
    sentences.set(question, [...(sentences.get(question) ?? []), sentence]);
  }
  return [...sentences].map(([id, each]) => questionException('worse_than_clause', id, each.join(' ')));
}

function followUpExceptions(reviewing: Reviewing, questions: ReadonlyMap<string, QuestionResult>): Exception[] {
  const evaluation = reviewing.evaluated(reviewing.decisions);
  const among = (ids: readonly string[]) => ids.flatMap((id) => questions.get(id) ?? []);
  const denials = findDenials(evaluation)
    .filter(({ id }) => questions.get(id)?.assurance !== 'verified')
    .map(({ id, followUps, points }) => {
      const skipped = `${listOf(among(followUps).map(nameOf), 'and')} ${followUps.length === 1 ? 'was' : 'were'}`;
      return questionException(
        'denial',
        id,
        `This answer earns ${oneDecimal(points)} points because ${skipped} not asked.`,
      );
    });
  // The follow-ups of a rejected answer were rightly answered. They wait on the rejection, and owe no explanation.
  const waiting = followUpsOfRejections(reviewing.result, reviewing.plan);
  const leftBehind = findHiddenAnswers(evaluation)
    .filter(({ id }) => !waiting.has(id))
    .map(({ id, hiddenBy }) => {
      const answers = among(hiddenBy).map((it) => `${it.code} is “${fitForPage(it.answer ?? STATE_LABELS[it.state])}”`);
      const why = `This does not count while ${listOf(answers, 'and')}. It may show that the earlier answer is wrong.`;
      return questionException('left_behind', id, why, hiddenBy);
    });
  return [...denials, ...leftBehind];
}

/** All that asks for an analyst's attention. One answer can do so in several ways. */
export function findExceptions(reviewing: Reviewing, quotes: readonly BrokenQuote[]): Exception[] {
  const { result } = reviewing;
  const questions = new Map(result.questions.map((question) => [question.id, question]));
  const unverified = result.blockers.filter(({ kind }) => kind === 'unverified');
  const undecided = [...staleExceptions(reviewing), ...withdrawnExceptions(reviewing), ...guessExceptions(reviewing)];
  const isNotYetListed = ({ question }: Exception) => !undecided.some((other) => other.question === question);
  return [
    ...undecided,
    ...result.blockers.flatMap(({ kind, id, message }) =>
      kind === 'unscored_admission' ? questionException('unscored', id, message) : [],
    ),
    ...lapsedExceptions(reviewing).filter(isNotYetListed),
    ...clauseExceptions(quotes),
    ...ruleExceptions(result),
    ...openExceptions(reviewing, questions).filter(isNotYetListed),
    ...unverified.map(({ id }) =>
      questionException('to_verify', id, 'It blocks approval until it is verified or corrected.'),
    ),
    ...importedExceptions(reviewing),
    ...followUpExceptions(reviewing, questions),
  ].sort((a, b) => EXCEPTION_LISTS.indexOf(a.list) - EXCEPTION_LISTS.indexOf(b.list));
}
