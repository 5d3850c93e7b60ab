import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildBank } from '../bank/build-bank.js';
import { diskFolder, findBank } from '../bank/folder.js';
import {
  attempt,
  type Diagnostic,
  diagnostic,
  formatDiagnostic,
  InputError,
  inReadingOrder,
  isError,
} from '../base/diagnostic.js';
import { count, listOf, quote } from '../base/words.js';
import { foldersIn, readAssessment } from '../forms/assessment-folder.js';
import { readUserYaml } from '../input/buyer-files.js';
import { checkUserFile } from '../input/check-shape.js';
import { type Example, runSuite, uncoveredRules } from '../scoring/bank-tests.js';
import { RULE_LABELS } from '../scoring/wording.js';
import { EXIT, print, printJson } from './terminal.js';

/** The examples that can be read, by name. The others are `undefined`, and their problems are added. */
async function examplesOf(folder: string, wanted: ReadonlySet<string | undefined>, problems: Diagnostic[]) {
  const examples = new Map<string, Example | undefined>();
  const holder = join(folder, 'examples');
  for (const name of existsSync(holder) ? foldersIn(holder) : []) {
    const example = wanted.has(name) ? readAssessment(join(holder, name)) : Promise.resolve(undefined);
    const failed = (error: unknown): undefined => {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.diagnostics);
    };
    examples.set(name, await example.catch(failed));
  }
  return examples;
}

async function testBank(folder: string) {
  const { bank, places, diagnostics } = buildBank(diskFolder(folder));
  const problems = diagnostics.filter(isError);
  const path = join(folder, 'tests.yaml');
  const file = bank && existsSync(path) ? attempt(problems, () => readUserYaml(path)) : undefined;
  const { as_of: asOf = '', tests = [] } = (file && attempt(problems, () => checkUserFile('tests', file))) ?? {};
  if (tests.length === 0 && problems.length === 0) {
    const message = 'This bank has no tests, so nothing shows that its rules do what you mean. Add some to tests.yaml.';
    problems.push(diagnostic('no-tests', { file: path }, message));
  }
  if (!bank || !file || problems.length > 0)
    return { bank: bank?.id ?? folder, passed: 0, failed: 0, uncovered: [], diagnostics: problems };

  const examples = await examplesOf(folder, new Set(tests.map(({ example }) => example)), problems);
  const passed = runSuite(bank, { tests, asOf, locate: file.locate }, examples, problems);
  const rules = uncoveredRules(bank, passed);
  const untested = rules.map(({ id, kind, never }) => {
    const message = `No passing test shows the ${RULE_LABELS[kind]} ${quote(id)} ${listOf(never, 'or')}. Add one that does.`;
    return diagnostic('untested', places?.rule(id) ?? {}, message);
  });
  const all = inReadingOrder([...problems, ...file.warnings, ...untested]);
  return {
    bank: bank.id,
    passed: passed.length,
    failed: tests.length - passed.length,
    uncovered: rules,
    diagnostics: all,
  };
}

export async function run(names: string[], flags: { json?: boolean; requireCoverage?: boolean }): Promise<number> {
  const banks = await Promise.all(names.map(findBank).map(testBank));
  const diagnostics = banks.flatMap((bank) => bank.diagnostics);
  const summary = ({ bank, passed, failed, uncovered: rules }: (typeof banks)[number]) => {
    if (passed + failed === 0) return `${bank}: no test was run.`;
    const coverage =
      rules.length === 0
        ? 'every rule was seen both confirmed and clear'
        : `${count(rules.length, 'rule')} left uncovered`;
    return `${bank}: ${passed} of ${count(passed + failed, 'test')} passed; ${coverage}.`;
  };
  if (flags.json) printJson({ banks });
  else print([...diagnostics.map((problem) => `${formatDiagnostic(problem)}\n`), ...banks.map(summary)]);
  const lacksCoverage = flags.requireCoverage && banks.some((bank) => bank.uncovered.length > 0);
  return diagnostics.some(isError) || lacksCoverage ? EXIT.fallsShort : EXIT.done;
}
