// Runs a draft's own tests, as `vendorvet test` would on its folder.
import type { Bank } from '../../bank/bank.js';
import { attempt, type Diagnostic, InputError } from '../../base/diagnostic.js';
import { Source } from '../../base/source.js';
import { filesOfAssessment } from '../../forms/assessment-folder.js';
import { parseResponse } from '../../forms/read-response.js';
import { checkUserFile } from '../../input/check-shape.js';
import { YamlFile } from '../../input/yaml-file.js';
import { type Example, runSuite } from '../../scoring/bank-tests.js';
import type { DraftFiles, DraftFolder } from './draft.js';
import { contentsOfFolder } from './folder.js';
import { parseOnce } from './parse-once.js';

export interface TestsOutcome {
  readonly passed: number;
  readonly failed: number;
  /** Why tests failed, or could not be run. */
  readonly problems: readonly Diagnostic[];
}

const yamlAt = (files: DraftFiles, path: string) =>
  new YamlFile(new Source(path, files[path] ?? ''), { keepSpelling: true, parse: parseOnce });

async function readExample(
  files: DraftFiles,
  contents: ReadonlyMap<string, Uint8Array>,
  name: string,
): Promise<Example> {
  const folder = `examples/${name}/`;
  const inside = [...contents.keys()].flatMap((path) => (path.startsWith(folder) ? path.slice(folder.length) : []));
  const { response, context, review } = filesOfAssessment(
    folder,
    inside.filter((path) => !path.includes('/')),
  );
  return {
    response: await parseResponse(contents.get(folder + response) ?? Buffer.of(), folder + response),
    context: context ? checkUserFile('context', yamlAt(files, folder + context)) : undefined,
    review: review ? checkUserFile('review', yamlAt(files, folder + review)) : undefined,
  };
}

export async function runFolderTests(bank: Bank, folder: DraftFolder): Promise<TestsOutcome> {
  const { files } = folder;
  const problems: Diagnostic[] = [];
  const file = Object.hasOwn(files, 'tests.yaml') ? attempt(problems, () => yamlAt(files, 'tests.yaml')) : undefined;
  const { as_of: asOf = '', tests = [] } = (file && attempt(problems, () => checkUserFile('tests', file))) ?? {};
  if (!file || tests.length === 0) return { passed: 0, failed: 0, problems };

  const contents = contentsOfFolder(folder);
  const examples = new Map<string, Example | undefined>();
  for (const name of new Set([...contents.keys()].flatMap((path) => /^examples\/([^/]+)\//.exec(path)?.[1] ?? []))) {
    examples.set(name, undefined);
    try {
      if (tests.some(({ example }) => example === name)) examples.set(name, await readExample(files, contents, name));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.diagnostics);
    }
  }
  const passed = runSuite(bank, { tests, asOf, locate: file.locate }, examples, problems).length;
  return { passed, failed: tests.length - passed, problems };
}
