import { type Bank, questionsOf } from '../bank/bank.js';
import { type Day, isDay } from '../base/dates.js';
import { type Diagnostic, diagnostic, InputError, isError, refuse } from '../base/diagnostic.js';
import { fold } from '../base/spellings.js';
import { quote } from '../base/words.js';
import type { ContextFile } from '../generated/context.js';
import type { ResponseFile } from '../generated/response.js';
import type { ReviewFile } from '../generated/review.js';
import { checkShape } from '../input/check-shape.js';
import { locateUnder, originOf } from '../input/origin.js';
import { checkAnswerLimits } from './answer-limits.js';
import { isPlainObject, sortOut } from './entries.js';
import { type Evaluation, evaluate } from './evaluate.js';
import { explain } from './explain.js';
import { matchIds } from './match-ids.js';
import { planOf } from './plan.js';
import type { Result } from './result.js';
import { problemsIn } from './warnings.js';

export interface ScoreOptions {
  readonly context?: ContextFile;
  readonly review?: ReviewFile;
  /** YYYY-MM-DD. */
  readonly asOf: Day;
  /** Accept a response to another version of the bank, matching its answers by id. */
  readonly matchById?: boolean;
}

export function checkAsOf(asOf: string): void {
  if (!isDay(asOf))
    refuse('usage', {}, `The as-of date ${quote(asOf)} is not a day that exists. Write it as YYYY-MM-DD.`);
}

/** Refuses a response to another bank, or to another version unless it is matched by id. Returns any warning. */
export function checkBankOf(response: ResponseFile, bank: Bank, matchById = false): Diagnostic[] {
  const { locate } = originOf(response);
  if (response.bank !== bank.id && fold(response.bank) !== fold(bank.id)) {
    const message = `This is a response to ${quote(response.bank)}, not to ${quote(bank.id)}. Use the bank that it answers.`;
    refuse('wrong-bank', locate(['bank']), message);
  }
  if (response.version.trim() === bank.version) return [];
  const versions = `This response is to version ${quote(response.version)}, and the bank is at ${quote(bank.version)}.`;
  if (!matchById) {
    refuse(
      'wrong-version',
      locate(['version']),
      `${versions} Use that version, or match the answers with --match-by-id.`,
    );
  }
  return [diagnostic('other-version', locate(['version']), `${versions} Its answers are matched by id.`)];
}

/** Checks the inputs against their schemas and the bank, and evaluates them. */
export function evaluateFiles(
  bank: Bank,
  response: ResponseFile,
  { context = {}, review = {}, asOf, matchById }: ScoreOptions,
): { evaluation: Evaluation; warnings: Diagnostic[] } {
  checkAsOf(asOf);
  const plan = planOf(bank);
  const sorted =
    isPlainObject(response) && isPlainObject(response.answers) ? sortOut(response.answers, plan) : undefined;
  checkAnswerLimits(checkShape('response', sorted ? { ...response, answers: sorted.toCheck } : response));
  checkShape('context', context);
  checkShape('review', review);
  const problems = checkBankOf(response, bank, matchById).concat(
    originOf(response).warnings,
    originOf(context).warnings,
    originOf(review).warnings,
  );
  if (response.draft) {
    const message =
      'This is a draft: the respondent has not finished the form or signed its statement. Ask for the final file.';
    problems.push(diagnostic('draft-response', originOf(response).locate(['draft'], 'key'), message));
  }

  const given = { entries: response.answers ?? {}, locate: locateUnder(originOf(response).locate, 'answers') };
  const isExact = sorted?.areIdsExact;
  const answers = isExact ? given : matchIds(given.entries, questionsOf(bank), 'question', given.locate, problems);
  const facts = matchIds(context, bank.context, 'context fact', originOf(context).locate, problems);
  const evaluation = evaluate(
    plan,
    { answers: answers.entries, context: facts.entries, decisions: review.decisions ?? [], asOf },
    (isExact ? sorted : sortOut(answers.entries, plan)).entries,
  );

  const locate = {
    answers: answers.locate,
    context: facts.locate,
    decisions: locateUnder(originOf(review).locate, 'decisions'),
  };
  const warnings = problems.concat(problemsIn(evaluation, locate));
  if (warnings.some(isError)) throw new InputError(warnings.filter(isError));
  return { evaluation, warnings };
}

export function score(bank: Bank, response: ResponseFile, options: ScoreOptions): Result {
  const { evaluation, warnings } = evaluateFiles(bank, response, options);
  return explain(evaluation, response, warnings);
}
