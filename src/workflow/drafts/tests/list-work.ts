// Lists and edits a draft's tests, on a worker thread.
import type { Bank } from '../../../bank/bank.js';
import { buildBank } from '../../../bank/build-bank.js';
import { cannot } from '../../../bank/edit/questions/bank-text.js';
import { YamlText } from '../../../bank/edit/yaml-text.js';
import type { YamlMap } from '../../../bank/edit/yaml-writing.js';
import { attempt, type Diagnostic } from '../../../base/diagnostic.js';
import { quote } from '../../../base/words.js';
import type { BankTest } from '../../../generated/tests.js';
import { type Examples, runSuiteTest, type Suite } from '../../../scoring/bank-tests.js';
import { renewedExpectation } from '../../../scoring/trials.js';
import { draftFolder, type IncludableBanks } from '../check-work.js';
import type { DraftFiles, DraftFolder } from '../draft.js';
import { exampleNames, readExamples, readSuite, TESTS_FILE, withTitles } from './suite.js';

/** Names a test. Its position, from 0, is needed only where several have one name. */
export interface TestKey {
  readonly name: string;
  readonly position?: number;
}

export function findTest(suite: Suite | undefined, { name, position }: TestKey) {
  const named = (suite?.tests ?? []).flatMap((test, index) =>
    test.name.replace(/\s+/g, ' ').trim() === name ? { test, index } : [],
  );
  const found = named.length > 1 ? named.find(({ index }) => index === position) : named[0];
  if (suite && found) return { ...found, suite };
  return cannot(
    named.length > 1
      ? `Several tests are called ${quote(name)}. Give the position of one of them.`
      : `The draft has no test ${quote(name)}.`,
  );
}

export const bankOf = ({ files }: DraftFolder, banks: IncludableBanks) => buildBank(draftFolder(files, banks)).bank;

export const refuseUnscorable = (): never => cannot('The draft has errors, so nothing can be scored. Mend them first.');

/** Runs a test. If it fails, `renewed` is the expectation with which it would pass, if there is one. */
function judge(bank: Bank, suite: Suite, test: BankTest, index: number, examples: Examples) {
  const { result, problems } = runSuiteTest(bank, suite, test, index, examples);
  if (!result || problems.length === 0) return { passes: !!result, problems };
  const expect = renewedExpectation(bank, test.expect, result);
  const isMended = runSuiteTest(bank, suite, { ...test, expect }, index, examples).problems.length === 0;
  return { passes: false, problems: withTitles(bank, problems), renewed: isMended ? expect : undefined };
}

export async function listFolderTests(folder: DraftFolder, banks: IncludableBanks) {
  const bank = bankOf(folder, banks);
  const problems: Diagnostic[] = [];
  const suite = attempt(problems, () => readSuite(folder.files));
  const examples = await readExamples(folder, suite?.tests ?? [], problems);
  const tests = suite?.tests.map((test, position) => {
    const judged = bank && judge(bank, suite, test, position, examples);
    return {
      name: test.name,
      position,
      line: suite.locate(['tests', position]).line ?? 1,
      passes: judged?.passes ?? null,
      problems: judged?.problems ?? [],
      can_accept: judged?.renewed !== undefined,
    };
  });
  return { tests: tests ?? [], examples: exampleNames(folder), problems };
}

export function withTestsEdited(files: DraftFiles, edit: (yaml: YamlText) => YamlText): DraftFiles {
  return { ...files, [TESTS_FILE]: edit(new YamlText(TESTS_FILE, files[TESTS_FILE] ?? '')).text };
}

export async function withResultAccepted(folder: DraftFolder, banks: IncludableBanks, key: TestKey) {
  const { suite, test, index } = findTest(readSuite(folder.files), key);
  const bank = bankOf(folder, banks) ?? refuseUnscorable();
  const { passes, renewed } = judge(bank, suite, test, index, await readExamples(folder, [test], []));
  if (passes) return folder.files;
  if (!renewed)
    cannot('The answers, facts or decisions of this test do not fit the bank. Mend them, or remove the test.');
  return withTestsEdited(folder.files, (yaml) => yaml.set(['tests', index, 'expect'], renewed as YamlMap));
}

export function withoutTest(files: DraftFiles, key: TestKey): DraftFiles {
  const { index } = findTest(readSuite(files), key);
  return withTestsEdited(files, (yaml) => yaml.remove(['tests', index]));
}
