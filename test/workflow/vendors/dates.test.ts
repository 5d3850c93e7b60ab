import { expect, it } from 'vitest';
import { readUsage } from '../../../src/incident-files/read-usage.js';
import { previewImport } from '../../../src/workflow/vendors/import/import-vendors.js';
import { listVendors } from '../../../src/workflow/vendors/list.js';
import { addService } from '../../../src/workflow/vendors/services.js';
import { addVendor } from '../../../src/workflow/vendors/vendors.js';
import { onEachDatabase } from '../../support/workspace.js';

/** As typed, and the day that it means; `null` where it must not be taken for any. */
const DATES = [
  ['2026-04-03', '2026-04-03'],
  ['03.04.2026', '2026-04-03'],
  ['3. 4. 2026', '2026-04-03'],
  ['03.04.26', '2026-04-03'],
  ['03.04.2026 14:30', '2026-04-03'],
  ['12.25.2026', '2026-12-25'],
  ['13/04/2026', '2026-04-13'],
  ['4/13/26', '2026-04-13'],
  ['3 April 2026', '2026-04-03'],
  ['46115', '2026-04-03'],
  ['2026-04-04T01:00+02:00', '2026-04-03'],
  ['2026-04-03 09:00 UTC', '2026-04-03'],
  ['03/04/2026', null],
  ['03-04-2026', null],
  ['13/04/26', null],
  ['31/02/26', null],
  ['03.04.99', null],
  ['31.02.2026', null],
  ['2026-02-30T01:00+02:00', null],
  ['0026-04-03', null],
  ['April 2026', null],
];

const sheetWith = (typed) => Buffer.from(`Vendor;Service;Model;First used\nExample Ltd;Chat;m-1;${typed}\n`);

onEachDatabase('a first day of use', (open) => {
  it('is read alike by the form, the import and a usage register', async () => {
    const user = await (await open()).user('procurement');
    const vendor = await user.do(addVendor, { name: 'Typed Ltd' });
    const inForm = async (typed) => {
      await user.do(addService, { vendor_id: vendor.id, name: typed, first_used: typed }).catch((error) => {
        expect(error.message).toContain('first day of use');
      });
      const [{ services }] = (await user.do(listVendors)).items;
      return services.find(({ name }) => name === typed)?.first_used ?? null;
    };
    const inImport = async (typed) => {
      const content = Buffer.from(`Vendor;Service;First used\nTyped Ltd;Undated;${typed}\n`);
      const { rows } = await user.do(previewImport, { file: { name: 'vendors.csv', content } });
      return /First used: (.*)/.exec(rows[0].changes.join('\n'))?.[1] ?? null;
    };
    const inRegister = async (typed) => {
      const [{ first }] = await readUsage(sheetWith(typed), 'usage.csv', []);
      return first.kind === 'day' && first.others.length === 0 ? first.day : null;
    };
    await user.do(addService, { vendor_id: vendor.id, name: 'Undated' });

    for (const [typed, day] of DATES) {
      const read = [await inForm(typed), await inImport(typed), await inRegister(typed)];
      expect(read, typed).toEqual([day, day, day]);
    }
  });
});
