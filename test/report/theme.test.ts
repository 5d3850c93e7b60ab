import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verifyReport } from '../../src/index.js';
import { folderWith, vendorvet } from '../support/files.js';
import { output, pdfPages } from '../support/pdf.js';
import { describeWith } from '../support/programs.js';
import { exampleArguments, rendered, small, words, written } from './cases.js';
import { logo } from './pictures.js';

const passage = (name, text) => `{{#*inline "${name}"}}${text}{{/inline}}\n`;
const withWording = async (text) =>
  rendered(await small(), { settings: { templates: folderWith({ 'ours.hbs': text }) } });

describeWith(['pdftotext', 'pdfinfo', 'pdfimages', 'pdftohtml', 'pdftoppm'], "the buyer's look", () => {
  const report = (cwd, ...flags) =>
    vendorvet(
      ['report', ...exampleArguments('small-reseller'), '--out', 'a.pdf', '--settings', 'look/report.yaml', ...flags],
      { cwd },
    );

  it('comes from a settings file, whose paths are from its own folder', async () => {
    const cwd = folderWith({
      'look/report.yaml':
        'name: Example Buyer plc\nlogo: logo.png\ncolour: "#006e5a"\ncontract_reference: 0042\nmarking: Confidential\npaper: Letter\ntemplates: wording\n',
      'look/logo.png': logo(),
      'look/wording/ours.hbs': passage('summary.kind', 'Supplier review for\n  {{buyer}}'),
    });
    expect(report(cwd).status).toBe(0);
    const path = join(cwd, 'a.pdf');
    const pages = pdfPages(path);
    expect(pages[0]).toContain('Supplier review for Example Buyer plc');
    for (const page of pages) expect(page).toMatch(/Confidential .*Contract 0042/);
    expect(output('pdfimages', ['-list', path])).toMatch(/1 +0 image +96 +32/);
    expect(output('pdfinfo', [path])).toContain('(letter)');
    expect(output('pdftohtml', ['-xml', '-i', '-stdout', path])).toMatch(/color="#006[de]5[9a]"/);
    expect((await verifyReport(readFileSync(path))).passes).toBe(true);
    report(cwd, '--paper', 'a4');
    expect(output('pdfinfo', [path])).toContain('(A4)');
  });

  it('refuses a colour that YAML took for a comment', () => {
    const run = report(folderWith({ 'look/report.yaml': 'name: Example\ncolour: #006e5a\n' }));
    expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(/report.yaml:2:1[\s\S]*double quotes/)]);
  });

  it('darkens a colour that could not be read on white', async () => {
    const colours = output('pdftohtml', [
      '-xml',
      '-i',
      '-stdout',
      await written(await small(), { settings: { colour: 'ff0' } }),
    ]);
    expect(colours).toMatch(/color="#7\w7\w00"/);
  });

  it('takes a JPEG logo, and refuses a picture that is damaged or of another kind', async () => {
    const folder = folderWith({
      'cut.png': logo().subarray(0, 60),
      'logo.svg': '<svg/>',
      'cut.jpg': Buffer.from('ffd8ffe00010', 'hex'),
    });
    output('pdftoppm', ['-jpeg', '-singlefile', '-r', '10', await written(await small()), join(folder, 'logo')]);
    const using = async (name) => written(await small(), { settings: { logo: join(folder, name) } });
    expect(output('pdfimages', ['-list', await using('logo.jpg')])).toContain('jpeg');
    for (const name of ['cut.png', 'cut.jpg']) await expect(using(name)).rejects.toThrow('damaged or cut short');
    await expect(using('logo.svg')).rejects.toThrow('must be a PNG or JPEG');
  });

  it.each([
    [passage('summary.knd', 'x'), /ours.hbs:1 .*Did you mean `summary.kind`/s],
    [`\n${passage('summary.kind', '{{vendr}}')}`, /ours.hbs:2 .*cannot use `vendr`.*`vendor`/s],
    [passage('summary.kind', '{{shout vendor}}'), /cannot use this helper/],
    [passage('summary.kind', '{{#if desk}}x'), /do not pair up/],
    ['Loose words', /outside any passage/],
    [passage('summary.kind', 'x').repeat(2), /written twice/],
    [passage('verdict.pass', words(900)), /page one does not fit/],
  ])('refuses faulty wording, with its place (%#)', async (text, message) => {
    await expect(withWording(text)).rejects.toThrow(message);
  });

  it('cannot reword the figures that verify reads back', async () => {
    const pdf = await withWording(passage('sign.ready', 'Ask the board.') + passage('verdict.scale', ''));
    expect((await verifyReport(pdf)).checks).toContainEqual(
      expect.objectContaining({ id: 'figures', outcome: 'passed' }),
    );
  });
});
