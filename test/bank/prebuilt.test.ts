import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildBank } from '../../src/bank/build-bank.js';
import { diskFolder, findBank, shippedBankIds } from '../../src/bank/folder.js';
import { loadBank } from '../../src/bank/load-bank.js';
import { prebuiltBank } from '../../src/bank/prebuilt.js';
import { folderWith, ROOT } from '../support/files.js';

function copyOfShipped() {
  const copy = folderWith({});
  cpSync(join(ROOT, 'questionnaires'), copy, { recursive: true });
  return copy;
}

it.each(shippedBankIds())('%s, as the build left it, is the bank that its files give', (id) => {
  const folder = diskFolder(findBank(id));
  const bank = prebuiltBank(id, folder);
  expect(bank).toStrictEqual(buildBank(folder).bank);
  expect(Object.isFrozen(bank.sections[0])).toBe(true);
});

it.each([
  ['its rules', 'ai-inference-isolation', 'ai-inference-isolation/scoring.rules'],
  ['a section', 'ai-inference-isolation', 'ai-inference-isolation/sections/gpu-hosts.yaml'],
  ['a bank that it includes', 'vendor-standard', 'security-baseline/bank.yaml'],
])('a copy of a shipped bank is read afresh after a change to %s', async (_, id, file) => {
  const copy = copyOfShipped();
  const { digest } = await loadBank(id);
  expect((await loadBank(join(copy, id))).digest).toBe(digest);
  appendFileSync(join(copy, file), '\n# Changed.\n');
  expect((await loadBank(join(copy, id))).digest).not.toBe(digest);
});

it('a copy of a shipped bank is refused once a file is gone, or a faulty one is added', async () => {
  const copy = copyOfShipped();
  rmSync(join(copy, 'data-protection/scoring.rules'));
  await expect(loadBank(join(copy, 'data-protection'))).rejects.toThrow('The bank has no file `scoring.rules`');
  expect((await loadBank('incident-readiness')).files).not.toHaveProperty(['clauses.yaml']);
  appendFileSync(join(copy, 'incident-readiness/clauses.yaml'), 'clauses: 3\n');
  await expect(loadBank(join(copy, 'incident-readiness'))).rejects.toThrow('clauses.yaml:1');
});
