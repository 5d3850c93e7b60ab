import { isDeepStrictEqual } from 'node:util';
import { type Bank, type Equivalent, questionsOf } from '../bank/bank.js';
import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { fold } from '../base/spellings.js';
import { listOf, quote } from '../base/words.js';
import type { Answer, ResponseFile } from '../generated/response.js';
import { type Framework, frameworkInWords } from './framework.js';
import type { Import } from './import-questionnaire.js';
import { codeKey } from './items.js';

/** `4.0` covers 4.0.2 and 4.0.3, and `4.1.4` only itself. */
const covers = ({ framework, versions }: Equivalent, { name, version = '' }: Framework): boolean =>
  fold(framework) === fold(name) && versions.some((wanted) => `${version}.`.startsWith(`${wanted}.`));

/**
 * A response to `bank`, from the imported answers to questions that it marks as equivalent to its own. They are
 * proposed, except in a desk assessment, where nobody is there to confirm them.
 */
export function responseTo(bank: Bank, imported: Import): { response: ResponseFile; warnings: Diagnostic[] } {
  const { questionnaire, questions, scheme, response, sheets } = imported;
  const { framework } = questionnaire;
  const place = { file: sheets[0]?.file };
  if (framework?.version === undefined) {
    const flags = framework ? '--framework-version' : '--framework and --framework-version';
    const message = `This file does not say which ${framework ? `version of ${framework.name}` : 'questionnaire'} it is, and a code means nothing without that. Give ${flags}.`;
    refuse('usage', place, message);
  }
  const title = frameworkInWords(framework);
  const warnings: Diagnostic[] = [];
  const warn = (message: string) => warnings.push(diagnostic('no-equivalent', place, message));
  // An answer that the workbook's analyst overruled is not one to build on.
  const disputed = new Set(scheme.decisions.map(({ question }) => question));
  const theirs = new Map(
    questions.filter(({ id }) => !disputed.has(id)).map((question) => [codeKey(question.code), question]),
  );

  const ours = questionsOf(bank).map(({ id, code, equivalents = [] }) => ({
    id,
    code,
    equivalents: equivalents.filter((each) => covers(each, framework)),
  }));
  if (ours.every(({ equivalents }) => equivalents.length === 0))
    warn(`${quote(bank.id)} marks no question as equivalent to one of ${title}.`);
  const answers = ours.flatMap(({ id, code, equivalents }): [string, Answer][] => {
    const matches = equivalents.flatMap((equivalent) => {
      const asked = equivalent.ids.map((each) => theirs.get(codeKey(each)));
      const settled = Object.entries(equivalent.answers).find(([answer]) =>
        asked.every((each) => each?.chosen === answer),
      );
      return asked.flatMap((question) => (question && settled ? { question, value: settled[1] } : []));
    });
    const [first] = matches;
    if (!first) return [];
    const codes = listOf(
      matches.map(({ question }) => question.code),
      'and',
    );
    if (matches.some(({ value }) => !isDeepStrictEqual(value, first.value))) {
      warn(`${code} is left open, because the answers to ${codes} disagree about it.`);
      return [];
    }
    // The comment may hold the "but" of a Yes, so it goes wherever the answer goes.
    const comment = matches
      .flatMap(({ question }) => question.answer.comment ?? [])
      .join('\n')
      .slice(0, LIMITS.answerCharacters);
    return [
      [
        id,
        {
          [response.basis === 'desk' ? 'value' : 'proposed']: first.value,
          source: `${title}, ${codes}`,
          comment: comment || undefined,
        },
      ],
    ];
  });
  return {
    response: { ...response, bank: bank.id, version: bank.version, answers: Object.fromEntries(answers) },
    warnings,
  };
}
