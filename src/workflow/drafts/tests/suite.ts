// Reads and runs a draft's own tests, as `vendorvet test` would on its folder.
import { type Bank, banksIn, questionsOf } from '../../../bank/bank.js';
import { nameOfQuestion } from '../../../bank/edit/questions/parts.js';
import { attempt, type Diagnostic, InputError } from '../../../base/diagnostic.js';
import { Source } from '../../../base/source.js';
import { filesOfAssessment } from '../../../forms/assessment-folder.js';
import { parseResponse } from '../../../forms/read-response.js';
import { checkUserFile } from '../../../input/check-shape.js';
import { YamlFile } from '../../../input/yaml-file.js';
import { type Example, runSuite, type Suite } from '../../../scoring/bank-tests.js';
import type { DraftFiles, DraftFolder } from '../draft.js';
import { contentsOfFolder } from '../folder.js';
import { parseOnce } from '../parse-once.js';

export const TESTS_FILE = 'tests.yaml';

export interface TestsOutcome {
  readonly passed: number;
  readonly failed: number;
  /** Why tests failed, or could not be run. */
  readonly problems: readonly Diagnostic[];
}

const yamlAt = (files: DraftFiles, path: string) =>
  new YamlFile(new Source(path, files[path] ?? ''), { keepSpelling: true, parse: parseOnce });

/** Gives nothing if the draft has no tests.yaml, and refuses one that cannot be read. */
export function readSuite(files: DraftFiles): Suite | undefined {
  if (!Object.hasOwn(files, TESTS_FILE)) return undefined;
  const file = yamlAt(files, TESTS_FILE);
  const { as_of: asOf, tests = [] } = checkUserFile('tests', file);
  return { tests, asOf, locate: file.locate };
}

export function exampleNames({ files, binaries }: DraftFolder): string[] {
  const paths = Object.keys({ ...files, ...binaries });
  return [...new Set(paths.flatMap((path) => /^examples\/([^/]+)\//.exec(path)?.[1] ?? []))].sort();
}

async function readExample(draft: DraftFolder, name: string): Promise<Example> {
  const contents = contentsOfFolder(draft);
  const folder = `examples/${name}/`;
  const inside = [...contents.keys()].flatMap((path) => (path.startsWith(folder) ? path.slice(folder.length) : []));
  const { response, context, review } = filesOfAssessment(
    folder,
    inside.filter((path) => !path.includes('/')),
  );
  return {
    response: await parseResponse(contents.get(folder + response) ?? Buffer.of(), folder + response),
    context: context ? checkUserFile('context', yamlAt(draft.files, folder + context)) : undefined,
    review: review ? checkUserFile('review', yamlAt(draft.files, folder + review)) : undefined,
  };
}

/** Every example by its name. One is `undefined` if no test uses it, or if it cannot be read and its problems were added. */
export async function readExamples(
  folder: DraftFolder,
  tests: readonly { example?: string }[],
  problems: Diagnostic[],
) {
  const examples = new Map<string, Example | undefined>();
  for (const name of exampleNames(folder)) {
    examples.set(name, undefined);
    try {
      if (tests.some(({ example }) => example === name)) examples.set(name, await readExample(folder, name));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.diagnostics);
    }
  }
  return examples;
}

/** The command line names a rule or a question by its id, which the editor's users never see. */
export function withTitles(bank: Bank, problems: readonly Diagnostic[]): Diagnostic[] {
  const nameOf = (lead: string, id: string): string | undefined => {
    if (lead === ' of ')
      return questionsOf(bank)
        .filter((each) => each.id === id)
        .map(nameOfQuestion)[0];
    const rule = banksIn(bank)
      .flatMap(({ rules }) => rules)
      .find((each) => each.id === id);
    return rule && `“${rule.title}”`;
  };
  return problems.map((problem) => {
    if (problem.code !== 'test-failed') return problem;
    const message = problem.message.replace(/(: | of )`(\w+)`(?= is )/, (whole, lead: string, id: string) => {
      const name = nameOf(lead, id);
      return name ? lead + name : whole;
    });
    return { ...problem, message };
  });
}

export async function runFolderTests(bank: Bank, folder: DraftFolder): Promise<TestsOutcome> {
  const problems: Diagnostic[] = [];
  const suite = attempt(problems, () => readSuite(folder.files));
  if (!suite) return { passed: 0, failed: 0, problems };
  const passed = runSuite(bank, suite, await readExamples(folder, suite.tests, problems), problems).length;
  return { passed, failed: suite.tests.length - passed, problems: withTitles(bank, problems) };
}
