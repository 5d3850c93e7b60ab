import { type Bank, questionsOf, sourcesIn } from '../../bank/bank.js';
import type { Diagnostic } from '../../base/diagnostic.js';
import { Source } from '../../base/source.js';
import { ConditionChecker } from '../../language/check-condition.js';
import { parseConditionText } from '../../language/parse-condition.js';
import { parseRules } from '../../language/parse-rules.js';
import type { Inquiry } from './inquiry.js';
import { compileInquiry } from './inquiry.js';

const checkers = new WeakMap<Bank, ConditionChecker>();

function checkerOf(bank: Bank): ConditionChecker {
  const known = checkers.get(bank);
  if (known) return known;
  const questions = bank.sections.flatMap((section) =>
    questionsOf({ sections: [section] }).map((question) => ({
      ...question,
      section: section.id,
      isFollowUp: false,
      isIncluded: false,
    })),
  );
  const names = {
    questions: new Map(questions.map((question, order) => [question.id, { ...question, order }])),
    facts: new Map(bank.context.map((fact) => [fact.id, fact])),
    sections: new Map(
      bank.sections.map(({ id, title, included }) => [id, { title, isInclude: !!included, includesScores: false }]),
    ),
    includedRules: new Map(),
    clauses: new Set<string>(),
    isComplete: true,
  };
  // A published bank has nothing to report.
  const unheard = () => undefined;
  const rules = new Source('', bank.files['scoring.rules'] ?? '').text;
  const checker = new ConditionChecker(names, parseRules(rules, unheard), unheard);
  checkers.set(bank, checker);
  return checker;
}

/** How far a bank is from answering a condition. A name that it lacks altogether counts most. */
const distanceOf = (problems: readonly Diagnostic[]): number =>
  problems.reduce((sum, { code, message }) => {
    if (!/^unknown-(question|fact|definition|list|section)$/.test(code)) return sum + 1;
    return sum + (/Did you mean|That is a code|It is a context fact/.test(message) ? 2 : 4);
  }, 0);

/**
 * Checks a condition against each bank, with the definitions, lists and sections of the bank or of one that it includes.
 * If no bank can answer it, `diagnostics` are those of the one that comes nearest.
 */
export function inquiriesFor(text: string, banks: Iterable<Bank>) {
  const source = new Source('condition', text);
  const inquiries = new Map<Bank, Inquiry>();
  const syntaxProblems: Diagnostic[] = [];
  const syntax = parseConditionText(source.text, source.reporter(syntaxProblems));
  if (!syntax || syntaxProblems.length > 0) return { inquiries, diagnostics: syntaxProblems };

  const failures: Diagnostic[][] = [];
  for (const bank of banks) {
    for (const owner of sourcesIn(bank)) {
      const problems: Diagnostic[] = [];
      const condition = checkerOf(owner).check(syntax, { in: 'cap' }, source.reporter(problems));
      if (!condition) failures.push(problems);
      else if (!inquiries.has(bank)) inquiries.set(bank, compileInquiry(condition, bank));
    }
  }
  const [nearest = []] = inquiries.size > 0 ? [] : failures.sort((a, b) => distanceOf(a) - distanceOf(b));
  return { inquiries, diagnostics: nearest.map(inPortfolioWords) };
}

/** The checker's advice is for a bank's author, who can add what is missing. */
const inPortfolioWords = (problem: Diagnostic): Diagnostic => ({
  ...problem,
  message: problem.message
    .replace(/Add (it under `context`|a `(define|list)` statement).*/, 'Check its spelling.')
    .replace(/; score it `by review`.*/, '.'),
});
