import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { SMALL_BANK, small } from '../report/cases.js';
import { folderWith, ROOT, vendorvet } from '../support/files.js';
import { output } from '../support/pdf.js';
import { describeWith } from '../support/programs.js';

const RELEASED = join(ROOT, 'test/released/0.1.0/sheet-form');
const keptIn = (cwd) => readdirSync(cwd).filter((name) => name.includes('kept'));

describe.each(['xlsx', 'csv'])('writing a form over a file that ends in .%s', (ending) => {
  const name = `form.${ending}`;
  const filled = readFileSync(join(RELEASED, `filled.${ending}`));
  const write = (cwd, ...more) => vendorvet(['form', join(RELEASED, 'bank'), '--out', name, ...more], { cwd });

  it('keeps a copy of answers and of what it cannot read, and never replaces such a copy', () => {
    const cwd = folderWith({ [name]: filled });
    expect(write(cwd, '--prefill', name)).toMatchObject({ status: 0, stderr: expect.stringContaining('kept-file') });
    writeFileSync(join(cwd, name), 'Our budget');
    expect(write(cwd).stderr).toContain(`form-kept-2.${ending}`);
    expect(keptIn(cwd).map((kept) => readFileSync(join(cwd, kept)))).toEqual([filled, Buffer.from('Our budget')]);
  });

  it('keeps no copy of an empty file, a blank form or one that only proposes', () => {
    const cwd = folderWith({ [name]: '' });
    const runs = [write(cwd), write(cwd, '--prefill', join(RELEASED, 'response.yaml')), write(cwd)];
    expect([runs.map(({ status }) => status), keptIn(cwd)]).toEqual([[0, 0, 0], []]);
  });
});

describeWith('soffice', 'writing an annex over another', () => {
  it('keeps a copy of one that a word processor has saved, and of no other', async () => {
    const cwd = folderWith({ ...SMALL_BANK, 'response.json': (await small({ encrypts: 'no' })).response });
    const write = () => vendorvet('report . response.json --out a.pdf --annex annex.docx'.split(' '), { cwd }).status;
    expect([write(), write(), keptIn(cwd)]).toEqual([0, 0, []]);

    const annex = join(cwd, 'annex.docx');
    const saved = join(cwd, 'saved');
    const profile = `-env:UserInstallation=${pathToFileURL(join(cwd, 'profile'))}`;
    output('soffice', [profile, '--headless', '--convert-to', 'docx', '--outdir', saved, annex]);
    const edited = readFileSync(join(saved, 'annex.docx'));
    writeFileSync(annex, edited);
    expect([write(), readFileSync(join(cwd, 'annex-kept-1.docx'))]).toEqual([0, edited]);
  });
});
