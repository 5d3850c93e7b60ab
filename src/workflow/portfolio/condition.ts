import { type Bank, banksIn, type Fact, questionsOf } from '../../bank/bank.js';
import type { Day } from '../../base/dates.js';
import type { Diagnostic } from '../../base/diagnostic.js';
import type { Value } from '../../base/field.js';
import { valueInWords } from '../../base/read-value.js';
import { Source } from '../../base/source.js';
import { ConditionChecker } from '../../language/check-condition.js';
import { type Condition, SEVERITY_ORDER, type Subject, testsIn } from '../../language/condition.js';
import {
  ABSENT,
  conditionCompiler,
  FALSE,
  OPEN,
  type Operand,
  TRUE,
  type Truth,
  UNKNOWN,
} from '../../language/evaluate.js';
import { parseConditionText } from '../../language/parse-condition.js';
import { parseRules } from '../../language/parse-rules.js';
import { entryIn } from '../../scoring/evaluate.js';
import { isExcluded, type State } from '../../scoring/states.js';
import { STATE_LABELS } from '../../scoring/wording.js';
import type { TestableAnswers } from '../../store/tables/portfolio.js';
import type { PortfolioEntry } from './entry.js';
import type { Finding } from './findings.js';

const checkers = new WeakMap<Bank, ConditionChecker>();

function checkerOf(bank: Bank): ConditionChecker {
  const known = checkers.get(bank);
  if (known) return known;
  const declared = { isFollowUp: false, section: '', isIncluded: false };
  const names = {
    questions: new Map(questionsOf(bank).map((question, order) => [question.id, { ...question, ...declared, order }])),
    facts: new Map(bank.context.map((fact) => [fact.id, fact])),
    sections: new Map(),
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

/** A condition, ready for the assessments of one version of a bank. */
export interface Inquiry {
  truthOf(entry: PortfolioEntry, answers: TestableAnswers, today: Day): Truth;
  /** Each question and fact that the condition reads, with its answer in words. */
  answersIn(answers: TestableAnswers): {
    id: string;
    code: string;
    topic: string;
    answer: string;
    open: boolean;
    corrected_from: string | null;
  }[];
}

const stateOf = ({ states }: TestableAnswers, id: string) => (entryIn(states, id) ?? 'unanswered') as State;

function readingOf(answers: TestableAnswers, { of, id }: Subject): Operand {
  const value = entryIn(of === 'fact' ? answers.facts : answers.values, id) as Value | undefined;
  if (value !== undefined || of === 'fact') return value ?? OPEN;
  const state = stateOf(answers, id);
  return isExcluded(state) || state === 'not_asked' ? ABSENT : OPEN;
}

/** What `any finding is at least` each severity is. */
function findingsIn({ confirmed, notRuledOut, waived }: PortfolioEntry): Truth[] {
  return SEVERITY_ORDER.map((_, floor) => {
    const counts = (each: Finding) =>
      each.severity !== null && SEVERITY_ORDER.indexOf(each.severity) >= floor && !waived.includes(each);
    return confirmed.some(counts) ? TRUE : notRuledOut.some(counts) ? UNKNOWN : FALSE;
  });
}

function inquiryOf(bank: Bank, condition: Condition): Inquiry {
  const nameOf = ({ of, id }: Subject) => (of === 'fact' ? `buyer.${id}` : id);
  const subjects = [...new Map(testsIn(condition).map(({ subject }) => [nameOf(subject), subject])).values()];
  const fields = subjects.map(
    ({ of, id }) => (of === 'fact' ? bank.context : questionsOf(bank)).find((field) => field.id === id) as Fact,
  );
  const compile = conditionCompiler((subject) => subjects.findIndex((each) => nameOf(each) === nameOf(subject)));
  const evaluate = compile(
    condition,
    (severity) => (readings) => readings.findings[SEVERITY_ORDER.indexOf(severity)] ?? FALSE,
  );
  return {
    truthOf: (entry, answers, asOf) =>
      evaluate({
        asOf,
        values: subjects.map((subject) => readingOf(answers, subject)),
        definitions: [],
        findings: findingsIn(entry),
      }),
    answersIn: (answers) =>
      subjects.map((subject, index) => {
        const field = fields[index] as Fact;
        const reading = readingOf(answers, subject);
        const isFact = subject.of === 'fact';
        const lack = isFact ? 'Not stated' : STATE_LABELS[stateOf(answers, field.id)];
        return {
          id: nameOf(subject),
          code: isFact ? 'Context' : field.code,
          topic: field.topic ?? field.text,
          answer: typeof reading === 'symbol' ? lack : valueInWords(reading, field),
          open: reading === OPEN,
          corrected_from: isFact ? null : ((entryIn(answers.corrected_from, field.id) as string | undefined) ?? null),
        };
      }),
  };
}

/** A name that a bank does not have at all says least about what was meant. */
const distanceOf = (problems: readonly Diagnostic[]): number =>
  problems.reduce((sum, { code, message }) => {
    if (!/^unknown-(question|fact|definition)$/.test(code)) return sum + 1;
    return sum + (/Did you mean|That is a code|It is a context fact/.test(message) ? 2 : 4);
  }, 0);

/**
 * Checks a condition against each bank, with the bank's own definitions or those of one that it includes. If no bank
 * can answer it, `diagnostics` are those of the one that comes nearest.
 */
export function inquiriesFor(text: string, banks: Iterable<Bank>) {
  const source = new Source('condition', text);
  const inquiries = new Map<Bank, Inquiry>();
  const syntaxProblems: Diagnostic[] = [];
  const syntax = parseConditionText(source.text, source.reporter(syntaxProblems));
  if (!syntax || syntaxProblems.length > 0) return { inquiries, diagnostics: syntaxProblems };

  const failures: Diagnostic[][] = [];
  for (const bank of banks) {
    for (const owner of banksIn(bank)) {
      const problems: Diagnostic[] = [];
      const condition = checkerOf(owner).check(syntax, { in: 'cap' }, source.reporter(problems));
      if (!condition) failures.push(problems);
      else if (!inquiries.has(bank)) inquiries.set(bank, inquiryOf(bank, condition));
    }
  }
  const [nearest = []] = inquiries.size > 0 ? [] : failures.sort((a, b) => distanceOf(a) - distanceOf(b));
  return { inquiries, diagnostics: nearest.map(inPortfolioWords) };
}

/** The checker's advice is for a bank's author, who can add what is missing. */
const inPortfolioWords = (problem: Diagnostic): Diagnostic => ({
  ...problem,
  message: problem.message
    .replace(/Add (it under `context`|a `define` statement).*/, 'Check its spelling.')
    .replace(/; score it `by review`.*/, '.'),
});
