import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, it } from 'vitest';
import { questionsOf } from '../src/bank/bank.js';
import { shippedBankIds } from '../src/bank/folder.js';
import { loadBank } from '../src/bank/load-bank.js';
import { ROOT } from './support/files.js';

const ORDER = [
  'generated',
  'base',
  'language',
  'input',
  'bank',
  'scoring',
  'incident',
  'spreadsheet',
  'incident-files',
  'forms',
  'import',
  'report',
  'index.ts',
  'store',
  'mail',
  'workflow',
  'web',
  'cli',
];

const WORKFLOW_ORDER = [
  'kernel',
  'mapping',
  'banks',
  'vendors',
  'assessments',
  'projections',
  'results',
  'replay',
  'reports',
  'drafts',
  'sending',
  'publishing',
  'scoring',
  'effects',
  'answering',
  'uploads',
  'review',
  'approval',
  'contracts',
  'incidents',
  'portfolio',
  'audit',
  'mail',
  'staff',
  'privacy',
  'demo',
  'jobs.ts',
  'worker.ts',
];

const sources = new Map(
  readdirSync(join(ROOT, 'src'), { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts'))
    .map((path) => [path, readFileSync(join(ROOT, 'src', path), 'utf8')]),
);
const importsOf = (path) =>
  Array.from(sources.get(path)?.matchAll(/(?:from |import\()'([^']+)'/g) ?? [], ([, name]) =>
    name.startsWith('.') ? posix.join(posix.dirname(path), name).replace(/\.js$/, '.ts') : name,
  );

function reachedFrom(path) {
  const reached = new Set(importsOf(path));
  for (const next of reached) for (const further of importsOf(next)) reached.add(further);
  return reached;
}

it.each([
  ['', ORDER],
  ['workflow/', WORKFLOW_ORDER],
])('a folder of src/%s imports only folders above it', (parent, order) => {
  const rank = (path) => (path.startsWith(parent) ? order.indexOf(path.slice(parent.length).split('/')[0]) : -1);
  const paths = [...sources.keys()].filter((path) => path.startsWith(parent));
  expect(paths.filter((path) => rank(path) < 0)).toEqual([]);
  expect(
    paths.flatMap((path) =>
      importsOf(path)
        .filter((other) => rank(other) > rank(path))
        .map((other) => `${path} → ${other}`),
    ),
  ).toEqual([]);
});

it.each(['src/web/console', 'templates/console', 'test/workflow'])(
  '%s uses the folder names of the workflow',
  (parent) => {
    const folders = readdirSync(join(ROOT, parent), { withFileTypes: true }).filter((entry) => entry.isDirectory());
    const known = [...WORKFLOW_ORDER, 'css', 'parts'];
    expect(folders.map(({ name }) => name).filter((name) => !known.includes(name))).toEqual([]);
  },
);

it('nothing imports in a circle', () => {
  expect([...sources.keys()].filter((path) => reachedFrom(path).has(path))).toEqual([]);
});

it('the base, the language, scoring and incidents touch no file, clock or network', () => {
  const pure = [...sources.keys()].filter((path) => /^(base|language|scoring|incident)\//.test(path));
  const touches = (path) =>
    importsOf(path).some((name) => /^node:(?!crypto)|read-file|today|packaged|load-bank/.test(name));
  expect(
    pure.filter((path) => touches(path) || /new Date\(\)|Date\.now|Temporal\.Now|fetch\(/.test(sources.get(path))),
  ).toEqual([]);
});

it('no source evaluates text as code', () => {
  expect([...sources].filter(([, text]) => /\beval\(|new Function/.test(text)).map(([path]) => path)).toEqual([]);
});

it("only the lifecycle sets an assessment's status", () => {
  const setsStatus = /(updateTable|insertInto)\('assessments'\)\s*\.(set|values)\(\{[^;]*?\bstatus\b(?!')/;
  const setters = [...sources].filter(([, text]) => setsStatus.test(text)).map(([path]) => path);
  expect(setters.sort()).toEqual(['workflow/assessments/create.ts', 'workflow/assessments/lifecycle.ts']);
});

it('no source or template outside the demo names a shipped bank, or one of its questions, rules or clauses', async () => {
  const banks = await Promise.all(shippedBankIds().map((id) => loadBank(id)));
  const names = new Set(
    banks.flatMap((bank) => [
      bank.id,
      ...questionsOf(bank).map(({ code }) => code),
      // An id of one word, such as `subprocessors`, is also plain English.
      ...[...questionsOf(bank), ...bank.rules, ...bank.clauses].map(({ id }) => id).filter((id) => id.includes('_')),
    ]),
  );
  const templates = readdirSync(join(ROOT, 'templates'), { recursive: true })
    .filter((path) => path.endsWith('.hbs'))
    .map((path) => [path, readFileSync(join(ROOT, 'templates', path), 'utf8')]);
  const found = [...sources, ...templates]
    .filter(([path]) => !/^(generated\/|workflow\/demo\/|cli\/demo\.ts)/.test(path))
    .flatMap(
      ([path, text]) => text.match(/[\w-]+/g)?.flatMap((word) => (names.has(word) ? `${path}: ${word}` : [])) ?? [],
    );
  expect(names.size).toBeGreaterThan(100);
  expect(found).toEqual([]);
});
