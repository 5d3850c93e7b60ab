import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { SEVERITIES } from '../src/base/codes.js';
import { STATUSES } from '../src/store/tables/assessments.js';
import { allowsStep, checkStep, STATUS_LABELS, STEPS } from '../src/workflow/assessments/lifecycle.js';
import { folderWith, ROOT, vendorvet } from './support/files.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const words = (line) => Array.from(line.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);

function blocksOf(page) {
  return Array.from(read(page).matchAll(/^( *)```(.*)\n([\s\S]*?)^\1```$/gm), ([, indent, info, body]) => ({
    info,
    body: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }));
}

function replaceIn(path, from, to) {
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(from);
  writeFileSync(
    path,
    text.replace(from, () => to),
  );
}

/** A line that holds only … stands for any lines. */
function runSession(body, cwd) {
  for (const step of body.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = step.trimEnd().split('\n');
    const pattern = shown.map((line) =>
      line === '…' ? '(.*\n)*' : `${line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\n`,
    );
    const { stdout, stderr } = vendorvet(words(command).slice(1), { cwd });
    expect(stdout, `${command}\n${stderr}`).toMatch(new RegExp(`^${pattern.join('')}$`));
  }
}

function runProgram(body, cwd) {
  mkdirSync(join(cwd, 'node_modules'), { recursive: true });
  symlinkSync(ROOT, join(cwd, 'node_modules/vendorvet'));
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    cwd,
    input: body,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  expect(stdout.trim().split('\n')).toEqual(
    Array.from(body.matchAll(/console\.log.*\/\/ (.*)/g), ([, shown]) => shown),
  );
}

describe('the examples in the manual', () => {
  const isRunnable = ({ info }) => info === 'console' || info === 'js run';
  it.each(PAGES.filter((page) => blocksOf(page).some(isRunnable)))('%s does what it shows', (page) => {
    const cwd = folderWith();
    for (const { info, body } of blocksOf(page)) {
      const [, verb, name] = /(file|append)=(\S+)/.exec(info) ?? [];
      const path = name && join(cwd, name);
      if (info === 'console') runSession(body, cwd);
      else if (info === 'js run') runProgram(body, cwd);
      else if (info.startsWith('diff') && path) {
        for (const [, from, to] of body.matchAll(/^-(.*)\n\+(.*)/gm)) replaceIn(path, from, to);
      } else if (path) {
        mkdirSync(dirname(path), { recursive: true });
        (verb === 'append' ? appendFileSync : writeFileSync)(path, body);
      }
    }
  });

  it.each(PAGES)('%s links only to what exists', (page) => {
    const anchors = (file) =>
      Array.from(read(file).matchAll(/^#+ (.*)/gm), ([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const broken = Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchors(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it('lists every page in the README, and every command and flag in the reference', () => {
    for (const page of PAGES.slice(1)) expect(read('README.md')).toContain(`(${page})`);
    const commands = Array.from(vendorvet(['--help']).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm), ([, name]) => name);
    expect(commands).toContain('score');
    for (const command of commands) {
      expect(read('docs/commands.md')).toContain(`| \`${command}`);
      for (const [flag] of vendorvet([command, '--help']).stdout.matchAll(/(?<=^ {2})--[a-z-]+/gm)) {
        expect(read('docs/commands.md'), command).toContain(flag);
      }
    }
  });
});

it('the glossary lists each status with those that it can become', () => {
  const rows = Array.from(
    read('docs/glossary.md').matchAll(/^\| ([\w ]+) \| `(\w+)` \| [\w ]+ \|(.*)\|$/gm),
    ([, label, status, next]) => [status, label, next.trim()],
  );
  const nextInWords = (status) =>
    STATUSES.filter(
      (next) =>
        next !== status &&
        Object.keys(STEPS).some((step) => allowsStep({ status }, step) && checkStep({ status }, step) === next),
    )
      .map((next) => STATUS_LABELS[next])
      .join(', ');
  expect(rows).toEqual(STATUSES.map((status) => [status, STATUS_LABELS[status], nextInWords(status)]));
});

describe('the reference of diagnostics', () => {
  const rows = read('docs/diagnostics.md')
    .split(/^## /m)
    .flatMap((part) => {
      const command = /Try these with `vendorvet (.*?)`/.exec(part)?.[1];
      return Array.from(part.matchAll(/^\| `(.*?)` \| (\w+) \| .* \| (.*) \|$/gm), ([, code, severity, example]) => ({
        code,
        severity,
        example,
        command,
      }));
    });
  const isRunnable = ({ example }) => /^(\S+\.\w+(:| \+) `|with `)/.test(example);
  const starter = join(folderWith(), 'starter');
  beforeAll(() => {
    vendorvet(['init', starter]);
    cpSync(join(starter, 'examples/careful-vendor'), starter, { recursive: true });
  });

  it('has every code, with its severity', () => {
    expect(Object.fromEntries(rows.map(({ code, severity }) => [code, severity]))).toEqual(SEVERITIES);
  });

  it.each(rows.filter(isRunnable))('shows how to get $code', ({ code, severity, example, command }) => {
    const cwd = join(folderWith(), 'starter');
    cpSync(starter, cwd, { recursive: true });
    const args = words(command);
    for (const step of example.replaceAll('⏎', '\n').split(/(?<=`); /)) {
      const [first, second] = Array.from(step.matchAll(/`([^`]*)`/g), ([, text]) => text);
      const path = join(cwd, step.split(/[: ]/)[0]);
      if (step.startsWith('with ')) args.push(...words(first));
      else if (second === undefined) appendFileSync(path, `${first}\n`);
      else replaceIn(path, first, second);
    }
    const { stdout, stderr } = vendorvet(args, { cwd });
    expect(stdout + stderr).toContain(`${severity} ${code}\n`);
  });

  it.each(rows.filter((row) => !isRunnable(row)))(
    'leaves $code, whose example is too long for a table, to another test',
    ({ code }) => {
      const tests = readdirSync(join(ROOT, 'test'), { recursive: true }).filter((name) => name.endsWith('.test.ts'));
      expect(tests.filter((name) => read(`test/${name}`).includes(code))).not.toEqual([]);
    },
  );
});
