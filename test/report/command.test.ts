import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { folderWith, ROOT, vendorvet } from '../support/files.js';
import { AS_OF, example, exampleArguments, SMALL_BANK, written } from './cases.js';

const failing = exampleArguments('stateless-but-leaky');

describe('vendorvet report', () => {
  it('writes the same bytes as the library, in any time zone', async () => {
    const out = join(folderWith(), 'a.pdf');
    const run = vendorvet(['report', ...failing, '--out', out], { env: { ...process.env, TZ: 'Pacific/Kiritimati' } });
    expect([run.status, run.stderr]).toEqual([0, '']);
    expect(run.stdout).toContain(`Wrote ${out}`);
    expect(readFileSync(out).equals(readFileSync(await written(await example('stateless-but-leaky'))))).toBe(true);
  });

  it('writes the same bytes wherever the inputs lie and however they are laid out, warnings or not', () => {
    const head = 'bank: small\nversion: "1.0.0"\nvendor: Example Ltd\n';
    const [one, other] = [
      ['a.yaml', `${head}answers:\n  notice: soon\n  stray: 1\n`],
      ['b.yaml', `# A note.\r\nanswers: { stray: 1, notice: soon }\r\n${head}`],
    ].map(([name, text]) => {
      const folder = folderWith({ ...SMALL_BANK, [name]: text });
      const run = vendorvet(['report', folder, join(folder, name), '--as-of', AS_OF, '--out', join(folder, 'a.pdf')]);
      expect(run.stderr).toContain('invalid-answer');
      return readFileSync(join(folder, 'a.pdf'));
    });
    expect(one.equals(other)).toBe(true);
  });

  it('prints the result with --json, and still writes the report when --require-pass fails', () => {
    const cwd = folderWith();
    const run = vendorvet(['report', ...failing, '--out', 'a.pdf', '--json', '--require-pass'], { cwd });
    expect(run.status).toBe(1);
    expect(JSON.parse(run.stdout)).toMatchObject(JSON.parse(vendorvet(['score', ...failing, '--json']).stdout));
    expect(readdirSync(cwd)).toEqual(['a.pdf']);
  });

  it.each([
    [[...failing, '--out', 'a.txt'], 'must end in .pdf'],
    [[failing[0], 'absent.yaml', '--out', 'a.pdf'], 'There is no such file'],
    [[...failing, '--as-of', '2026-02-30', '--out', 'a.pdf'], 'not a day that exists'],
  ])('refuses bad input and leaves no file (%#)', (args, message) => {
    const cwd = folderWith();
    const run = vendorvet(['report', ...args], { cwd });
    expect([run.status, readdirSync(cwd)]).toEqual([2, []]);
    expect(run.stderr).toContain(message);
  });
});

it('importing the library loads no PDF code', () => {
  const hook = `export function resolve(name, context, next) {
    if (/pdfkit|fontkit|libpdf|pkijs/.test(name)) throw new Error('loaded ' + name);
    return next(name, context);
  }`;
  const load = (path) => {
    const script = `(await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
      await import(${JSON.stringify(pathToFileURL(join(ROOT, path)))});`;
    return spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  };
  expect(load('dist/index.js').status).toBe(0);
  expect(load('dist/report/make-report.js').stderr).toContain('loaded ');
});
