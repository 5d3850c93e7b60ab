import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeXlsx } from '../../../src/spreadsheet/write-xlsx.js';
import {
  importInWords,
  importTemplate,
  importVendors,
  previewImport,
} from '../../../src/workflow/vendors/import/import-vendors.js';
import { listVendors } from '../../../src/workflow/vendors/list.js';
import { addVendor } from '../../../src/workflow/vendors/vendors.js';
import { folderWith } from '../../support/files.js';
import { runAdmin } from '../../support/serve.js';
import { LONG } from '../../support/tiers.js';
import { onEachDatabase } from '../../support/workspace.js';

const csv = (text, encoding = 'utf8') => ({ name: 'vendors.csv', content: Buffer.from(text, encoding) });

const ROWS = [
  ['Supplier', 'Contact', 'E-mail', 'Product', 'Owner', 'Contract No.', 'First used', 'Last used', 'Provider', 'Model'],
  ['Müller AI', 'Mia Müller', 'mia@mueller.example', 'Chat', 'Olga', 'C-1', '2026-03-04', '', 'Example Cloud', 'm-1'],
  ['müller ai', '', 'sec@mueller.example', 'chat', '', '', '', '', 'Other Cloud', 'm-2'],
  ['=Known', '', '', 'Search', '', '007', '2025-01-02', '2025-12-31', '', ''],
];

onEachDatabase('importing vendors', (open) => {
  it('makes no vendor of a row that holds only marks', async () => {
    const user = await (await open()).user('procurement');
    const { totals, rows } = await user.do(previewImport, { file: csv('Vendor,Service\n---,---\n评估,Chat\n```\n') });
    expect([totals.vendors, totals.left_out]).toEqual([1, 2]);
    expect(rows[0].problems).toEqual(["Cell A2: `---` is not a vendor's name."]);
  });

  it('previews, adds once, and reads a file however it was saved', async () => {
    const user = await (await open()).user('procurement');
    await user.do(addVendor, { name: '=Known', service_name: 'Search' });
    const file = csv(ROWS.join('\n'));
    const preview = await user.do(previewImport, { file });
    expect(preview.rows.map(({ changes }) => changes)).toEqual([
      ['New vendor', 'New contact: Mia Müller, mia@mueller.example', 'New service', 'Relies on Example Cloud: m-1'],
      ['New contact: sec@mueller.example', 'Relies on Other Cloud: m-2'],
      ['Contract reference: 007', 'First used: 2025-01-02', 'Last used: 2025-12-31'],
    ]);
    expect((await user.do(listVendors)).total).toBe(1);

    const german = ROWS.map((row) => row.join(';').replace(/(\d{4})-(\d\d)-(\d\d)/g, '$3.$2.$1')).join('\r\n');
    const rows = ROWS.map((row) => row.map((value) => ({ value })));
    const workbook = { name: 'v.xlsx', content: writeXlsx([{ name: 'Vendors', columns: [], rows }]) };
    for (const other of [csv(german, 'latin1'), workbook]) {
      expect(await user.do(previewImport, { file: other })).toEqual(preview);
    }

    const totals = { vendors: 1, contacts: 2, services: 1, filled: 1, left_out: 0, notes: [] };
    expect(await user.do(importVendors, { file, plan: preview.plan })).toEqual(totals);
    expect((await user.do(listVendors)).items).toMatchObject([
      { name: '=Known', services: [{ contract_reference: '007', last_used: '2025-12-31' }] },
      {
        name: 'Müller AI',
        services: [{ owner: { name: 'Olga' }, first_used: '2026-03-04', models: [{ model: 'm-1' }, { model: 'm-2' }] }],
      },
    ]);
    await expect(user.do(importVendors, { file, plan: preview.plan })).rejects.toThrow('changed since the preview');
    expect(
      (await user.do(previewImport, { file })).rows.flatMap(({ changes, problems }) => [...changes, ...problems]),
    ).toEqual([]);
  });

  it('gives the vendors of registers as people keep them, and adds nothing the second time', async () => {
    const user = await (await open()).user('procurement');
    const sample = (name) => ({ name, content: readFileSync(new URL(`registers/${name}.csv`, import.meta.url)) });
    const expected = {
      'owner-without-service': ['Harbour Mail', 'Pine Payroll'],
      'contact-without-email': ['Town Registry'],
      'summary-row': ['Harbour Mail', 'Pine Payroll'],
      'other-headings': ['Harbour Mail'],
      'as-people-keep-it': ['Harbour Mail', 'Pine Payroll', 'Société Exemple'],
    };
    for (const [name, vendors] of Object.entries(expected)) {
      const file = sample(name);
      expect((await user.do(previewImport, { file })).rows.map(({ vendor }) => vendor)).toEqual(vendors);
      await user.do(importVendors, { file });
      const again = await user.do(importVendors, { file });
      expect(importInWords(again)).toBe('Nothing was added. The workspace has it all already.');
    }
    expect((await user.do(listVendors)).items).toMatchObject([
      {
        contacts: [{ name: 'Ana Example', email: 'ana@harbour.example' }],
        services: [
          { name: 'Email', first_used: null },
          { name: 'Harbour Mail', owner: { name: 'Ana Example' } },
        ],
      },
      { name: 'Pine Payroll', contacts: [] },
      { contacts: [{}, {}] },
      { contacts: [{ name: 'Front desk', email: null }] },
    ]);
    const { rows, notes } = await user.do(previewImport, { file: sample('as-people-keep-it') });
    expect(notes).toEqual(['Row 5 (`Total`) is not read as a record.']);
    expect(rows[1].notes).toEqual([
      'Cell D3 is left blank. It says `n/a`.',
      'Cell E3 is left blank. `TBD` is not a full date with only one meaning.',
    ]);
  });

  it('fills blanks, replaces nothing, and leaves out a row that a stored day would clear', async () => {
    const user = await (await open()).user('procurement');
    const head = 'Vendor,Website,Service,Contact,Email,Job title,Owner,Owner email,Contract,First used,Last used,Model';
    const file = (...rows) => csv([head, ...rows].join('\n'));
    await user.do(importVendors, {
      file: file('A,,Chat,Ana,,,Olga,,C-1,2026-01-01,,', 'B,,Chat,,bo@b.example,,Olga,,,2026-10-01,2026-11-01,m-1'),
    });
    const fuller = file(
      'A,a.example,Chat,Ana,ana@a.example,CISO,Olga,olga@buyer.example,C-2,2026-02-01,2026-06-30,',
      'B,,Chat,Bo,bo@b.example,,Omar,omar@buyer.example,,,,',
      'B,,Chat,,,,,,,Mar 2024,2026-11-01,m-2',
      'B,,Chat,,,,,,,2026-10-01,,m-1',
      ',,Chat',
    );
    const { rows, plan } = await user.do(previewImport, { file: fuller });
    expect(rows[0].notes).toContain('Contract reference stays `C-1`, so `C-2` is not taken.');
    expect(rows.flatMap(({ problems }) => problems)).toEqual([
      'First used is already 2026-10-01, but here it is perhaps earlier. Make the two agree.',
      'Last used is already 2026-11-01, but here it is still in use. Make the two agree.',
      'It names no vendor.',
    ]);
    await expect(user.do(importVendors, { file: fuller })).rejects.toThrow('3 rows cannot be imported. Row 4:');
    expect(await user.do(importVendors, { file: fuller, plan })).toMatchObject({ contacts: 0, filled: 4, left_out: 3 });
    expect((await user.do(listVendors)).items).toMatchObject([
      {
        website: 'a.example',
        contacts: [{ name: 'Ana', email: 'ana@a.example', job_title: 'CISO' }],
        services: [
          {
            owner: { email: 'olga@buyer.example' },
            contract_reference: 'C-1',
            first_used: '2026-01-01',
            last_used: '2026-06-30',
          },
        ],
      },
      { contacts: [{ name: 'Bo' }], services: [{ owner: { name: 'Olga', email: null }, models: [{ model: 'm-1' }] }] },
    ]);
  });

  it('asks where it cannot tell, and takes the answer as a mapping', async () => {
    const user = await (await open()).user('procurement');
    const file = { name: 'vendors.csv', content: Buffer.from('Town,Who\nBergen,Harbour Mail').toString('base64') };
    const post = (columns) =>
      user.api('POST', '/vendors/import', { file, mapping: { sheets: [{ tables: [{ columns }] }] } });
    expect((await user.api('POST', '/vendors/import', { file })).json.message).toContain(
      'No column is headed `Vendor`',
    );
    expect((await post({ B: 7 })).json.problems).toMatchObject([{ field: 'mapping' }]);
    expect((await post({ B: 'vendr' })).json.message).toContain('Did you mean `vendor`?');
    expect((await post({ B: 'vendor' })).json).toMatchObject({ vendors: 1, notes: ['Column A (`Town`) is not read.'] });

    const { name, bytes } = await user.do(importTemplate);
    await expect(user.do(previewImport, { file: { name, content: bytes } })).rejects.toThrow('headings and no rows');
  });

  it('previews and imports from the terminal, with a file of mapping', LONG, async () => {
    const w = await open();
    const folder = folderWith({
      'list.csv': 'Town,Who\nBergen,Harbour Mail\nOslo,TBD',
      'mapping.yaml': 'sheets: [{ tables: [{ columns: { B: vendor } }] }]',
    });
    const run = (...flags) =>
      runAdmin(['import-vendors', `${folder}/list.csv`, '--mapping', `${folder}/mapping.yaml`, ...flags], w.place);
    expect(run('--preview').stdout).toContain('Row 2, Harbour Mail: New vendor');
    expect(run()).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('adding 1 vendor, 0 contacts and 0 services. Left out: 1 row.'),
    });
  });

  it('takes 10,000 rows while others write, pages their preview, and refuses more', LONG, async () => {
    const user = await (await open()).user('procurement');
    const row = (_, at) => `V ${at % 4000},S ${at % 7000},c${at % 4000}@v.example,m-${at},${at === 9000 ? 'TBD' : ''}`;
    const file = (length) => csv(['Vendor,Service,Email,Model,First used', ...Array.from({ length }, row)].join('\n'));
    await expect(user.do(previewImport, { file: file(10_001) })).rejects.toThrow('limit of 10,000 rows');
    const { rows, total, plan } = await user.do(previewImport, { file: file(10_000), order: 'attention', per_page: 2 });
    expect([total, ...rows.map(({ place }) => place)]).toEqual([10_000, 'Row 9002', 'Row 2']);

    const importing = user.do(importVendors, { file: file(10_000), plan });
    await expect
      .poll(async () => (await user.do(listVendors, { per_page: 1 })).total, { timeout: 60_000 })
      .toBeGreaterThan(0);
    await user.do(addVendor, { name: 'V 3999' });
    expect(await importing).toMatchObject({ vendors: 3999, contacts: 4000, services: 10_000, left_out: 0 });
  });
});
