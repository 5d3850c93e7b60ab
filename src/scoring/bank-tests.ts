import { type Bank, questionsOf } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import { attempt, type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { listOf, quote, suggest } from '../base/words.js';
import type { ContextFile } from '../generated/context.js';
import type { ResponseFile } from '../generated/response.js';
import type { Decision, ReviewFile } from '../generated/review.js';
import type { BankTest, Expected } from '../generated/tests.js';
import { type Locate, locateUnder, originOf, type Path, withOrigin } from '../input/origin.js';
import { readAnswer } from './answer.js';
import type { Entries } from './entries.js';
import { matchIds } from './match-ids.js';
import { listedDigests } from './received.js';
import type { Result } from './result.js';
import { score } from './score.js';

/** The files of one folder under a bank's examples/. */
export interface Example {
  readonly response: ResponseFile;
  readonly context?: ContextFile;
  readonly review?: ReviewFile;
}

/** Checks answers or facts against the bank. Even a hidden one must fit, or a typo would pass for a blank. */
function invalidEntries(
  entries: Entries,
  what: 'question' | 'context fact',
  { bank, asOf, test }: { bank: Bank; asOf: Day; test: BankTest },
  locate: Locate,
): Diagnostic[] {
  const fields = what === 'question' ? questionsOf(bank) : bank.context;
  const keyProblems: Diagnostic[] = [];
  const matched = matchIds(entries, fields, what, locate, keyProblems);
  const invalid = fields.flatMap((field) => {
    const answer = readAnswer(matched.entries.get(field.id), field, asOf);
    const isExpected = what === 'question' && test.expect.states?.[field.id] === 'invalid';
    return answer.state === 'invalid' && !isExpected
      ? diagnostic('bad-test', matched.locate([field.id, 'value']), answer.problem)
      : [];
  });
  return [...keyProblems.map((problem) => diagnostic('bad-test', problem, problem.message)), ...invalid];
}

function unmetExpectations(expected: Expected, result: Result, name: string, locate: Locate): Diagnostic[] {
  const problems: Diagnostic[] = [];
  const compare = (path: Path, what: string, wanted: unknown, found: unknown, because = '') => {
    if (wanted === undefined || wanted === found) return;
    const message = `${name}: ${what} is ${found ?? 'absent'}, not ${wanted ?? 'absent'}.${because}`;
    problems.push(diagnostic('test-failed', locate(['expect', ...path]), message));
  };
  /** Finds what an expectation names, and reports it if the bank has no such thing. */
  const find = <T extends { id: string }>(path: Path, what: string, id: string, among: readonly T[]): T | undefined => {
    const item = among.find((candidate) => candidate.id === id);
    if (item) return item;
    const ids = among.map((candidate) => candidate.id);
    const message = `The bank has no ${what} ${quote(id)}. ${suggest(id, ids)}`;
    problems.push(diagnostic('bad-test', locate(['expect', ...path], 'key'), message));
    return undefined;
  };
  const kinds = (list?: readonly string[]) => list && (listOf([...new Set(list)].sort(), 'and') || 'none');

  compare(['verdict'], 'the verdict', expected.verdict, result.verdict);
  compare(['headline'], 'the headline', expected.headline, result.headline);
  compare(['if_signed'], 'the verdict with the clauses signed', expected.if_signed, result.if_signed?.verdict ?? null);
  compare(['score'], 'the score', expected.score, result.score);
  if (typeof expected.rating !== 'string' || find(['rating'], 'rating', expected.rating, result.ratings)) {
    compare(['rating'], 'the rating', expected.rating, result.rating);
  }
  compare(['blockers'], 'what blocks it', kinds(expected.blockers), kinds(result.blockers.map(({ kind }) => kind)));
  for (const [id, outcome] of Object.entries(expected.rules ?? {})) {
    const rule = find(['rules', id], 'rule', id, result.rules);
    if (rule)
      compare(['rules', id], quote(id), outcome, rule.outcome, rule.causes.map(({ text }) => ` ${text}`).join(''));
  }
  for (const [id, state] of Object.entries(expected.states ?? {})) {
    const question = find(['states', id], 'question', id, result.questions);
    if (question) compare(['states', id], `the state of ${quote(id)}`, state, question.state);
  }
  for (const [id, points] of Object.entries(expected.points ?? {})) {
    const question = find(['points', id], 'question', id, result.questions);
    if (question) compare(['points', id], `the number of points of ${quote(id)}`, points, question.points);
  }
  return problems;
}

/** Runs one test of tests.yaml. `locate` starts at the test. It has passed if there are no problems. */
export function runTest(
  bank: Bank,
  test: BankTest,
  example: Example | undefined,
  asOf: Day,
  locate: Locate,
): { result?: Result; problems: Diagnostic[] } {
  const { answers = {}, context = {}, decisions: added = [] } = test;
  const base = example?.response ?? { vendor: 'Nobody', answers: {} };
  const problems = [
    ...invalidEntries(answers, 'question', { bank, asOf, test }, locateUnder(locate, 'answers')),
    ...invalidEntries(context, 'context fact', { bank, asOf, test }, locateUnder(locate, 'context')),
    ...invalidEntries(
      base.answers ?? {},
      'question',
      { bank, asOf, test },
      locateUnder(originOf(base).locate, 'answers'),
    ),
    ...invalidEntries(example?.context ?? {}, 'context fact', { bank, asOf, test }, originOf(example?.context).locate),
  ];
  if (problems.length > 0) return { problems };

  // A test's answer replaces the example's decisions on that question, and its decision replaces one of the same action.
  const isReplaced = ({ question, action }: Decision) =>
    question !== undefined &&
    (Object.hasOwn(answers, question) || added.some((other) => other.question === question && other.action === action));
  const kept = (example?.review?.decisions ?? []).filter((decision) => !isReplaced(decision));
  // An example need not be rewritten whenever its bank is renamed or gets a new version.
  const response = { ...base, bank: bank.id, version: bank.version, answers: { ...base.answers, ...answers } };
  // The test's decisions come last, since they are the later ones.
  const locateDecision: Locate = ([key, index, ...rest], part) =>
    locate(typeof index === 'number' && index >= kept.length ? [key ?? '', index - kept.length, ...rest] : [], part);
  const review = withOrigin({ decisions: [...kept, ...added] }, locateDecision);
  const received = test.received === false ? [] : listedDigests(response);
  const result = attempt(problems, () =>
    score(bank, response, { context: { ...example?.context, ...context }, review, asOf, received }),
  );
  if (!result) return { problems };

  for (const [index, { effect, action }] of result.decisions.slice(kept.length).entries()) {
    if (effect !== 'unfit') continue;
    const message = `This ${action} decision has no effect. Check its id, and that it fits the answer.`;
    problems.push(diagnostic('bad-test', locate(['decisions', index]), message));
  }
  return {
    result,
    problems: problems.length > 0 ? problems : unmetExpectations(test.expect, result, test.name, locate),
  };
}

export interface Suite {
  readonly tests: readonly BankTest[];
  readonly asOf: Day;
  readonly locate: Locate;
}

/** By name. One that is `undefined` could not be read, which has been reported. */
export type Examples = ReadonlyMap<string, Example | undefined>;

/** Runs `test` as the one at `index` in a suite. It has passed if there is a result and no problem. */
export function runSuiteTest(
  bank: Bank,
  suite: Suite,
  test: BankTest,
  index: number,
  examples: Examples,
): ReturnType<typeof runTest> {
  const locate = locateUnder(suite.locate, 'tests', index);
  const example = test.example === undefined ? undefined : examples.get(test.example);
  if (test.example === undefined || example) return runTest(bank, test, example, test.as_of ?? suite.asOf, locate);
  if (examples.has(test.example)) return { problems: [] };
  const advice = suggest(test.example, examples.keys(), 'Add a folder of that name under examples/.');
  const message = `There is no example ${quote(test.example)}. ${advice}`;
  return { problems: [diagnostic('bad-test', locate(['example']), message)] };
}

/** Gives the results of the tests that pass, and adds what is wrong with the others to `problems`. */
export function runSuite(bank: Bank, suite: Suite, examples: Examples, problems: Diagnostic[]): Result[] {
  return suite.tests.flatMap((test, index) => {
    const run = runSuiteTest(bank, suite, test, index, examples);
    problems.push(...run.problems);
    return run.result && run.problems.length === 0 ? run.result : [];
  });
}

/** The bank's own rules that no result shows confirmed, or none shows clear. */
export function uncoveredRules(bank: Bank, results: readonly Result[]) {
  const seen = new Set(results.flatMap(({ rules }) => rules.map(({ id, outcome }) => `${id} ${outcome}`)));
  const own = bank.rules.slice(bank.base?.rules.length);
  return own.flatMap(({ id, kind }) => {
    const never = (['confirmed', 'clear'] as const).filter((outcome) => !seen.has(`${id} ${outcome}`));
    return never.length > 0 ? { id, kind, never } : [];
  });
}
