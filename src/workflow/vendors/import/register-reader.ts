import { LIMITS } from '../../../base/limits.js';
import { fold } from '../../../base/spellings.js';
import { count } from '../../../base/words.js';
import { bytesOf } from '../../../input/content.js';
import { checkSize } from '../../../input/read-file.js';
import { readSheets } from '../../../spreadsheet/read-sheets.js';
import type { FileReader } from '../../mapping/file-reader.js';
import { type ImportRow, outlineVendorRegister } from './read-register.js';

const joined = (parts: readonly (string | undefined | null)[], separator = ', ') =>
  parts.filter(Boolean).join(separator);

const COLUMNS: Readonly<Record<string, (row: ImportRow) => string | undefined>> = {
  Place: ({ place }) => place,
  Vendor: ({ vendor, website }) => joined([vendor, website]),
  Service: ({ service }) => service,
  Contacts: ({ contacts }) => joined(contacts.flatMap(({ name, email }) => [name, email])),
  Owner: ({ owner }) => joined([owner?.name, owner?.email]),
  Contract: ({ contract_reference }) => contract_reference,
  'In use': ({ overall: { first_used, last_used } }) =>
    joined([first_used && `From ${first_used}`, last_used && `Until ${last_used}`]),
  Model: ({ model }) => joined([model?.provider, model?.model], ': '),
  Notes: ({ problems, notes }) =>
    joined([...problems.map((problem) => `Left out. ${problem}`), ...notes], ' ').replace(/`([^`]*)`/g, '“$1”'),
};

/** How the mapping step reads a register of vendors. */
export const registerReader: FileReader = {
  sheetsOf({ name, content }) {
    checkSize(name, content.length, LIMITS.workbookBytes);
    return readSheets(bytesOf(content), name);
  },
  outline(sheets, mapping) {
    const { outline, records } = outlineVendorRegister(sheets, mapping);
    const filled = Object.entries(COLUMNS).filter(([, textOf]) => records.some(textOf));
    const vendors = new Set(records.flatMap(({ vendor }) => (vendor ? fold(vendor) : [])));
    return {
      outline,
      summary: `${count(vendors.size, 'vendor')} in ${count(records.length, 'row')}`,
      headings: filled.map(([heading]) => heading),
      items: records.map((record) => filled.map(([, textOf]) => textOf(record) ?? '')),
    };
  },
};
