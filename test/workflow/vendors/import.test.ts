import { expect, it } from 'vitest';
import { writeXlsx } from '../../../src/spreadsheet/write-xlsx.js';
import { importTemplate, importVendors, previewImport } from '../../../src/workflow/vendors/import.js';
import { listVendors } from '../../../src/workflow/vendors/list.js';
import { addVendor } from '../../../src/workflow/vendors/vendors.js';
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

    const totals = { vendors: 1, contacts: 2, services: 1, left_out: 0 };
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

  it('guesses nothing, and says which cell to mend', async () => {
    const user = await (await open()).user('procurement');
    const file = csv(
      [
        'Our suppliers',
        'Vendor,Service,Contact email,Contract,First used,Last used,Spend',
        'A,Chat,,C-1,2026-01-01,,9',
        'A,Chat,a@a.example,C-2,,,',
        'A,Chat,,,2026-01-01,2026-02-01,',
        'B,Chat,,,03/04/2026,,',
        'C,,c at c.example,,,,',
        ',Chat,,,,,',
        'D,,,C-3,,,',
      ].join('\n'),
    );
    const { rows, notes, plan } = await user.do(previewImport, { file });
    expect(rows.map(({ problems }) => problems.join())).toEqual([
      '',
      'Contract reference is `C-2` here, but is already `C-1`. Make the two agree.',
      'The service is given both as still in use and as last used on 2026-02-01. Make the two agree.',
      'Cell E6: `03/04/2026` is not a date from 1990 to 2099 with only one meaning. Write it as YYYY-MM-DD.',
      'Cell C7: `c at c.example` does not fit. Enter the contact email in the form name@company.example.',
      'It has nothing under `Vendor`, which its other cells need.',
      'It has nothing under `Service`, which its other cells need.',
    ]);
    expect(notes).toEqual(["Columns with other headings than the template's are left out: `Spend`."]);
    await expect(user.do(importVendors, { file })).rejects.toThrow('6 rows cannot be imported. Row 4:');
    expect(await user.do(importVendors, { file, plan })).toEqual({ vendors: 1, contacts: 0, services: 1, left_out: 6 });

    await expect(user.do(previewImport, { file: csv('Name,Town\nA,B') })).rejects.toThrow(
      'No column is headed `Vendor`',
    );
    const { name, bytes } = await user.do(importTemplate);
    await expect(user.do(previewImport, { file: { name, content: bytes } })).rejects.toThrow('headings and no rows');
  });
});
