import { isDeepStrictEqual } from 'node:util';
import { type Bank, type Equivalent, questionsOf } from '../bank/bank.js';
import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { fold } from '../base/spellings.js';
import { listOf, quote } from '../base/words.js';
import type { Answer, ResponseFile } from '../generated/response.js';
import type { Import } from './import-questionnaire.js';
import type { ImportedQuestion } from './questions.js';
import { type Framework, frameworkInWords } from './tables/framework.js';
import { codeKey } from './tables/items.js';

/** `4.0` covers 4.0.2 and 4.0.3, and `4.1.4` only itself. */
const covers = ({ framework, versions }: Equivalent, { name, version = '' }: Framework): boolean =>
  fold(framework) === fold(name) && versions.some((wanted) => `${version}.`.startsWith(`${wanted}.`));

function versionedFramework({ questionnaire: { framework }, sheets }: Import): Framework {
  if (framework?.version !== undefined) return framework;
  const flags = framework ? '--framework-version' : '--framework and --framework-version';
  const message = `This file does not say which ${framework ? `version of ${framework.name}` : 'questionnaire'} it is, and a code means nothing without that. Give ${flags}.`;
  return refuse('usage', { file: sheets[0]?.file }, message);
}

/** By `codeKey`. A question whose answer the workbook's analyst overruled is left out, since it proves nothing. */
function undisputedQuestions({ questions, scheme }: Import): Map<string, ImportedQuestion> {
  const disputed = new Set(scheme.decisions.map(({ question }) => question));
  const undisputed = questions.filter(({ id }) => !disputed.has(id));
  return new Map(undisputed.map((question) => [codeKey(question.code), question]));
}

/** An imported question, and the value that its answer gives to one of ours. */
interface Match {
  readonly question: ImportedQuestion;
  readonly value: unknown;
}

/** An equivalent that names several questions settles ours only if all of them have the same answer. */
function matchesOf({ ids, answers }: Equivalent, theirs: ReadonlyMap<string, ImportedQuestion>): Match[] {
  const questions = ids.map((id) => theirs.get(codeKey(id)));
  const settled = Object.entries(answers).find(([answer]) => questions.every((each) => each?.chosen === answer));
  return questions.flatMap((question) => (question && settled ? { question, value: settled[1] } : []));
}

/** A comment may hold the "but" of a Yes, so it goes wherever the answer goes. */
const joinedComments = (matches: readonly Match[]): string | undefined =>
  matches
    .flatMap(({ question }) => question.answer.comment ?? [])
    .join('\n')
    .slice(0, LIMITS.answerCharacters) || undefined;

/**
 * A response to `bank`, from the imported answers to questions that it marks as equivalent to its own. They are
 * proposed, except in a desk assessment, where nobody is there to confirm them.
 */
export function responseTo(bank: Bank, imported: Import): { response: ResponseFile; warnings: Diagnostic[] } {
  const { response, sheets } = imported;
  const framework = versionedFramework(imported);
  const title = frameworkInWords(framework);
  const theirs = undisputedQuestions(imported);
  const warnings: Diagnostic[] = [];
  const warn = (message: string) => warnings.push(diagnostic('no-equivalent', { file: sheets[0]?.file }, message));

  const ours = questionsOf(bank).map(({ id, code, equivalents = [] }) => ({
    id,
    code,
    equivalents: equivalents.filter((each) => covers(each, framework)),
  }));
  if (ours.every(({ equivalents }) => equivalents.length === 0)) {
    warn(`${quote(bank.id)} marks no question as equivalent to one of ${title}.`);
  }
  const answers: Record<string, Answer> = {};
  for (const { id, code, equivalents } of ours) {
    const matches = equivalents.flatMap((equivalent) => matchesOf(equivalent, theirs));
    const [first] = matches;
    if (!first) continue;
    const codes = listOf(
      matches.map(({ question }) => question.code),
      'and',
    );
    if (matches.every(({ value }) => isDeepStrictEqual(value, first.value))) {
      const key = response.basis === 'desk' ? 'value' : 'proposed';
      answers[id] = { [key]: first.value, source: `${title}, ${codes}`, comment: joinedComments(matches) };
    } else warn(`${code} is left open, because the answers to ${codes} disagree about it.`);
  }
  return { response: { ...response, bank: bank.id, version: bank.version, answers }, warnings };
}
