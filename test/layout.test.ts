import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './support/files.js';

const ORDER = [
  'generated',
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
const rank = (path) => ORDER.indexOf(path.split('/')[0]);

function reachedFrom(path) {
  const reached = new Set(importsOf(path));
  for (const next of reached) for (const further of importsOf(next)) reached.add(further);
  return reached;
}

it('a folder imports only folders above it', () => {
  const paths = [...sources.keys()];
  expect(paths.filter((path) => rank(path) < 0)).toEqual([]);
  expect(
    paths.flatMap((path) =>
      importsOf(path)
        .filter((other) => rank(other) > rank(path))
        .map((other) => `${path} → ${other}`),
    ),
  ).toEqual([]);
});

it('nothing imports in a circle', () => {
  expect([...sources.keys()].filter((path) => reachedFrom(path).has(path))).toEqual([]);
});

it('the language, scoring and incidents touch no file, clock or network', () => {
  const pure = [...sources.keys()].filter((path) => /^(language|scoring|incident)\//.test(path));
  const touches = (path) =>
    importsOf(path).some((name) => /^node:(?!crypto)|read-file|today|packaged|load-bank/.test(name));
  expect(
    pure.filter((path) => touches(path) || /new Date\(\)|Date\.now|Temporal\.Now|fetch\(/.test(sources.get(path))),
  ).toEqual([]);
});

it('no source evaluates text as code', () => {
  expect([...sources].filter(([, text]) => /\beval\(|new Function/.test(text)).map(([path]) => path)).toEqual([]);
});
