import { z } from 'zod';
import { count, idInWords, listOf } from '../../base/words.js';
import { findDenials, findHiddenAnswers } from '../../scoring/hidden-follow-ups.js';
import type { QuestionResult, RuleResult } from '../../scoring/result.js';
import { nameOf, oneDecimal, STATE_LABELS } from '../../scoring/wording.js';
import type { BrokenQuote } from './broken-quotes.js';
import type { Reviewing } from './reviewing.js';

/** In the order in which a review shows them. */
export const EXCEPTION_KINDS = [
  'lapsed',
  'worse_than_clause',
  'knockout',
  'cap',
  'finding',
  'contradiction',
  'open',
  'not_applicable',
  'to_grade',
  'to_verify',
  'imported',
  'denial',
  'left_behind',
] as const;
export type ExceptionKind = (typeof EXCEPTION_KINDS)[number];

export const exceptionOutput = z.object({
  kind: z.enum(EXCEPTION_KINDS),
  rule: z.string().nullable().describe('The id of a rule in the result.'),
  question: z.string().nullable().describe('The id of a question in the result.'),
  related: z.array(z.string()).describe("The questions behind it: a rule's causes, or those that hide a follow-up."),
  why: z.string(),
});
export type Exception = z.output<typeof exceptionOutput>;

const MOST_TITLES = 2;

function quoteTitles(titles: readonly string[]): string {
  const quoted = titles.slice(0, MOST_TITLES).map((title) => `“${title}”`);
  const others = titles.length - quoted.length;
  return listOf(others > 0 ? [...quoted, count(others, 'other rule')] : quoted, 'and');
}

function whyRuleMatters({ kind, outcome, limits_to, waived_until }: RuleResult, caps: readonly string[]): string {
  if (waived_until) return `It is waived until ${waived_until}, and counts again after that.`;
  const doubt = outcome === 'not_ruled_out' ? 'It is not admitted, but it counts until it is ruled out. ' : '';
  if (limits_to) return `${doubt}It limits the rating to ${idInWords(limits_to)}, whatever the score.`;
  if (kind === 'contradiction') {
    return outcome === 'confirmed'
      ? 'These answers cannot all be true. It blocks approval until one is corrected or the rule is waived.'
      : 'An open answer could contradict the others. It blocks nothing yet.';
  }
  return (
    doubt +
    (caps.length > 0
      ? `It limits the rating, through ${quoteTitles(caps)}.`
      : 'The report lists it. No cap rests on it now.')
  );
}

function ruleExceptions({ result }: Reviewing): Exception[] {
  const limiting = result.rules.filter(({ limits_to }) => limits_to !== null);
  const broughtOnBy = (id: string) =>
    limiting
      .filter(({ causes }) => causes.some((it) => it.kind === 'finding' && it.id === id))
      .map(({ title }) => title);
  return result.rules
    .filter(({ outcome }) => outcome !== 'clear')
    .map((rule) => ({
      kind: rule.kind,
      rule: rule.id,
      question: null,
      why: whyRuleMatters(rule, broughtOnBy(rule.id)),
      related: rule.causes.flatMap(({ kind, id }) => (kind === 'question' ? id : [])),
    }));
}

const questionException = (kind: ExceptionKind, question: string, why: string, related: string[] = []): Exception => ({
  kind,
  rule: null,
  question,
  related,
  why,
});

function openExceptions({ result }: Reviewing, questions: ReadonlyMap<string, QuestionResult>): Exception[] {
  const titles = new Map(result.rules.map(({ id, title }) => [id, title]));
  return result.open_questions.map(({ id, needs, rules, text }) => {
    const unsettled = quoteTitles(rules.map((rule) => titles.get(rule) ?? rule));
    const isClaim = questions.get(id)?.state === 'not_applicable';
    const kind = needs === 'grade' ? 'to_grade' : isClaim ? 'not_applicable' : 'open';
    return questionException(kind, id, unsettled ? `${text} It keeps ${unsettled} from being ruled out.` : text);
  });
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
  const leftBehind = findHiddenAnswers(evaluation).map(({ id, hiddenBy }) => {
    const answers = among(hiddenBy).map((it) => `${it.code} is “${it.answer ?? STATE_LABELS[it.state]}”`);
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
  return [
    ...lapsedExceptions(reviewing),
    ...clauseExceptions(quotes),
    ...ruleExceptions(reviewing),
    ...openExceptions(reviewing, questions),
    ...unverified.map(({ id }) =>
      questionException('to_verify', id, 'It blocks approval until it is verified or corrected.'),
    ),
    ...importedExceptions(reviewing),
    ...followUpExceptions(reviewing, questions),
  ].sort((a, b) => EXCEPTION_KINDS.indexOf(a.kind) - EXCEPTION_KINDS.indexOf(b.kind));
}
