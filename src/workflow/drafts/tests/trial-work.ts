// Scores an imaginary vendor and keeps it as a test, on a worker thread.
import { questionsOf } from '../../../bank/bank.js';
import { cannot } from '../../../bank/edit/questions/bank-text.js';
import type { YamlMap } from '../../../bank/edit/yaml-writing.js';
import type { Day } from '../../../base/dates.js';
import { attempt, type Diagnostic, InputError } from '../../../base/diagnostic.js';
import { quote } from '../../../base/words.js';
import type { BankTest } from '../../../generated/tests.js';
import { checkShape } from '../../../input/check-shape.js';
import { runSuiteTest } from '../../../scoring/bank-tests.js';
import type { Entries } from '../../../scoring/entries.js';
import { idFromKey } from '../../../scoring/match-ids.js';
import { expectationOf, expectingInvalid, type Trial } from '../../../scoring/trials.js';
import type { IncludableBanks } from '../check-work.js';
import type { DraftFolder } from '../draft.js';
import { bankOf, findTest, refuseUnscorable, type TestKey, withTestsEdited } from './list-work.js';
import { readExamples, readSuite, TESTS_FILE } from './suite.js';

const nowhere = () => ({});

/** An example's dates were written for the day of the bank's tests. Other answers are given today. */
const dayOf = ({ files }: DraftFolder, { as_of, example }: Trial, today: Day): Day =>
  as_of ?? (example && attempt([], () => readSuite(files))?.asOf) ?? today;

/** It is run as the test that it may become, so both give one result. */
async function runTrial(folder: DraftFolder, banks: IncludableBanks, trial: Trial, today: Day) {
  const bank = bankOf(folder, banks) ?? refuseUnscorable();
  const asOf = dayOf(folder, trial, today);
  checkShape('tests', { as_of: asOf, tests: [{ ...trial, name: 'Trial', expect: { verdict: 'pass' } }] });
  const test: BankTest = { ...trial, name: 'Trial', expect: expectingInvalid(bank, trial, asOf) };
  const unreadable: Diagnostic[] = [];
  const examples = await readExamples(folder, [test], unreadable);
  const { result, problems } = runSuiteTest(bank, { tests: [test], asOf, locate: nowhere }, test, 0, examples);
  if (!result || problems.length > 0) throw new InputError([...unreadable, ...problems]);
  return { bank, asOf, result, invalid: test.expect };
}

export const scoreTrial = async (folder: DraftFolder, banks: IncludableBanks, trial: Trial, today: Day) =>
  (await runTrial(folder, banks, trial, today)).result;

const unlessEmpty = <T extends object>(data?: T) => (data && Object.keys(data).length > 0 ? data : undefined);

export async function withTrialKept(
  folder: DraftFolder,
  banks: IncludableBanks,
  name: string,
  trial: Trial,
  today: Day,
) {
  const suite = readSuite(folder.files);
  if (suite?.tests.some((test) => test.name === name))
    cannot(`There is a test ${quote(name)} already. Choose another name.`);
  const { bank, asOf, result, invalid } = await runTrial(folder, banks, trial, today);
  const test = {
    name,
    example: trial.example,
    as_of: suite && suite.asOf !== asOf ? asOf : undefined,
    context: unlessEmpty(trial.context),
    answers: unlessEmpty(trial.answers),
    received: trial.received,
    decisions: unlessEmpty(trial.decisions),
    expect: { ...expectationOf(bank, result), ...invalid },
  } as YamlMap;
  const files = suite ? folder.files : { ...folder.files, [TESTS_FILE]: `as_of: "${asOf}"\n` };
  // An empty list is written `[]`, and a test that was put into it would stand on one line.
  return withTestsEdited(files, (yaml) =>
    suite?.tests.length ? yaml.insert(['tests'], Infinity, test) : yaml.remove(['tests']).set(['tests'], [test]),
  );
}

/** The entries that the bank still has a question or a fact for, by its id. */
function fitting<T extends Entries>(entries: T | undefined, fields: readonly { id: string }[]): T {
  const ids = new Set(fields.map(({ id }) => id));
  const byId = Object.entries(entries ?? {}).map(
    ([key, entry]) => [ids.has(key) ? key : idFromKey(key), entry] as const,
  );
  return Object.fromEntries(byId.filter(([id]) => ids.has(id))) as T;
}

/** The trial that starts from a test, an example or nothing, and the example's own entries under it. */
export async function startOfTrial(
  folder: DraftFolder,
  banks: IncludableBanks,
  from: { example?: string; test?: TestKey },
) {
  const bank = bankOf(folder, banks);
  if (!bank) return undefined;
  const found = from.test && findTest(readSuite(folder.files), from.test);
  const { example, received, decisions, answers, context }: Trial = found?.test ?? { example: from.example };
  const under = example === undefined ? undefined : (await readExamples(folder, [{ example }], [])).get(example);
  const questions = questionsOf(bank);
  return {
    trial: {
      example,
      as_of: found && (found.test.as_of ?? found.suite.asOf),
      received,
      decisions,
      answers: fitting(answers, questions),
      context: fitting(context, bank.context),
    },
    under: { answers: fitting(under?.response.answers, questions), context: fitting(under?.context, bank.context) },
  };
}
