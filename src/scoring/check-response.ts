import { type Bank, banksIn, lineageOf } from '../bank/bank.js';
import { versionName } from '../bank/versions.js';
import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { fold } from '../base/spellings.js';
import { listOf, quote } from '../base/words.js';
import type { ContextFile } from '../generated/context.js';
import type { ResponseFile } from '../generated/response.js';
import { checkShape } from '../input/check-shape.js';
import { type Locate, locateUnder, originOf, quoteQuestion } from '../input/origin.js';
import { checkAnswerLimits } from './answer-limits.js';
import { type CheckedAnswers, checkEntries } from './checked-answers.js';
import { idFromKey, matchIds } from './match-ids.js';
import { planOf } from './plan.js';
import { receivedWith } from './received.js';

export interface CheckOptions {
  readonly context?: ContextFile;
  /** Accept a response to another version of the bank, matching its answers by id. */
  readonly matchById?: boolean;
  /** The SHA-256 digests of the evidence files that we hold, beyond those that came in the response's zip. */
  readonly received?: Iterable<string>;
}

/** Checked answers, with what is needed to report problems at their place in the files that they came from. */
export interface CheckedResponse {
  readonly checked: CheckedAnswers;
  readonly response: ResponseFile;
  /** The response's answers to questions of this bank, keyed by exact id. */
  readonly entries: ReadonlyMap<string, unknown>;
  /** Each takes a path that starts at an id. */
  readonly locate: Readonly<Record<'answers' | 'context', Locate>>;
  /** Warnings about the files as a whole. */
  readonly fileWarnings: readonly Diagnostic[];
  /** Problems with what the files hold. An error among them refuses every evaluation. */
  readonly problems: readonly Diagnostic[];
}

/** Reads a response and its context once, against their schemas, the limits and one version of a bank. */
export function checkResponse(
  bank: Bank,
  response: ResponseFile,
  { context = {}, matchById = false, received = [] }: CheckOptions,
): CheckedResponse {
  checkAnswerLimits(checkShape('response', response));
  checkShape('context', context);
  const origin = originOf(response);
  const fileWarnings = [
    ...checkBankNamed(response, bank, matchById),
    ...replacedIncludes(bank),
    ...origin.warnings,
    ...originOf(context).warnings,
  ];

  const problems: Diagnostic[] = [];
  if (response.draft) {
    const message =
      'This is a draft: the respondent has not finished the form or signed its statement. Ask for the final file.';
    problems.push(diagnostic('draft-response', origin.locate(['draft'], 'key'), message));
  }
  const plan = planOf(bank);
  const questions = plan.questions.map(({ question }) => question);
  const locateAnswer = locateUnder(origin.locate, 'answers');
  const answers = matchIds(response.answers ?? {}, questions, 'question', locateAnswer, problems);
  const facts = matchIds(context, bank.context, 'context fact', originOf(context).locate, problems);
  const entries = [
    ...questions.map(({ id }) => answers.entries.get(id)),
    ...bank.context.map(({ id }) => facts.entries.get(id)),
  ];
  const held = new Set([...received, ...receivedWith(response)].map((digest) => digest.toLowerCase()));
  return {
    checked: checkEntries(plan, entries, held),
    response,
    entries: answers.entries,
    locate: { answers: answers.locate, context: facts.locate },
    fileWarnings,
    // A question that the bank has dropped is no slip of the respondent's. One warning names them all.
    problems: isToReplacedVersion(response, bank) ? problems.filter(({ code }) => code !== 'unknown-answer') : problems,
  };
}

const MOST_NAMED = 12;

/** The bank that a response names, if `bank` can score it. A policy takes the responses to its base. */
export const bankAnswered = (response: Pick<ResponseFile, 'bank'>, bank: Bank): Bank | undefined =>
  lineageOf(bank).find(({ id }) => fold(id) === fold(response.bank));

/** A response to the very base of a policy answers what the policy asks, and so counts as one to its version. */
export function versionAnswered(response: ResponseFile, bank: Bank): string {
  const version = response.version.trim();
  const answered = bankAnswered(response, bank) ?? bank;
  return answered.version === version ? bank.version : versionName(bank, { bank: answered.id, version });
}

function isToReplacedVersion(response: ResponseFile, scorer: Bank): boolean {
  const { version, replaces } = bankAnswered(response, scorer) ?? scorer;
  return response.version.trim() !== version && replaces.includes(response.version.trim());
}

/** A bank that was written for an earlier version of one that it includes may no longer rate as its author meant. */
function replacedIncludes(bank: Bank): Diagnostic[] {
  return banksIn(bank).flatMap(({ id, sections }) =>
    sections.flatMap(({ included, replacedVersion }) => {
      if (!included || replacedVersion === undefined) return [];
      const message = `${quote(id)} includes version ${replacedVersion} of ${quote(included.id)}. Version ${included.version} replaces it, and is used instead.`;
      return diagnostic('other-version', {}, message);
    }),
  );
}

/** Refuses a response to another bank, or to a version that this one neither replaces nor is told to match by id. Returns any warning. */
function checkBankNamed(response: ResponseFile, scorer: Bank, matchById: boolean): Diagnostic[] {
  const { locate } = originOf(response);
  const bank = bankAnswered(response, scorer);
  if (!bank) {
    const message = `This is a response to ${quote(response.bank)}, not to ${quote(scorer.id)}. Use the bank that it answers.`;
    return refuse('wrong-bank', locate(['bank']), message);
  }
  if (response.version.trim() === bank.version) return [];
  const place = locate(['version']);
  const versions = `This response is to version ${quote(response.version)}, and the bank is at ${quote(bank.version)}.`;
  if (isToReplacedVersion(response, bank)) {
    const { questionsById } = planOf(bank);
    const dropped = Object.keys(response.answers ?? {}).filter(
      (key) => !questionsById.has(key) && !questionsById.has(idFromKey(key)),
    );
    const nameOf = (id: string) => quoteQuestion(response, id);
    const names =
      dropped.length > MOST_NAMED
        ? [...dropped.slice(0, MOST_NAMED).map(nameOf), `${dropped.length - MOST_NAMED} more`]
        : dropped.map(nameOf);
    const gone = dropped.length > 0 ? ` It no longer has ${listOf(names, 'or')}.` : '';
    const message = `${versions} That version takes its answers, and its new questions stay open.${gone}`;
    return [diagnostic('other-version', place, message)];
  }
  if (!matchById)
    refuse('wrong-version', place, `${versions} Use that version, or match the answers with --match-by-id.`);
  return [diagnostic('other-version', place, `${versions} Its answers are matched by id.`)];
}
