import { columnName } from '../../../spreadsheet/sheet.js';
import { statedSheet, statedTable } from '../../../workflow/mapping/edit-mapping.js';
import type { WaitingFileOutput } from '../../../workflow/mapping/shapes.js';
import type { FormAbout } from './apply-choices.js';

type Doubt = WaitingFileOutput['doubts'][number];

/** The first table that has the doubt's columns, and about which the mapping leaves one of them open. */
function findOpenTable({ sheet, columns }: Doubt, { sheets, mapping }: WaitingFileOutput) {
  const { name = '', tables = [] } = sheets[sheet - 1] ?? {};
  const letters = columns.map(columnName);
  return tables
    .map(({ header_row, columns: roles }, at) => ({
      place: { sheet: name, table: at + 1, header_row },
      roles: Object.fromEntries(Object.entries(roles).filter(([letter]) => letters.includes(letter))),
    }))
    .find(({ place, roles }) => {
      const stated = statedTable(statedSheet(mapping, name), place)?.columns ?? {};
      return Object.keys(roles).some((letter) => !(letter in stated));
    });
}

const readOrLeave = (name: string, read: string, leave: string, what: string) => [
  { name, value: read, label: `Read ${what}` },
  { name, value: leave, label: `Leave ${what} out` },
];

function buttonsFor(doubt: Doubt, roles: readonly string[], file: WaitingFileOutput, item: string) {
  if (doubt.about_sheet) return readOrLeave('read', 'yes', 'no', 'the sheet');
  if (doubt.columns.length === 0 && doubt.rows.length > 0) {
    return readOrLeave('rows', item, 'ignore', doubt.rows.length > 1 ? 'these rows' : 'this row');
  }
  const isGivenTwice = file.roles.some(({ id, repeats }) => !repeats && roles.indexOf(id) !== roles.lastIndexOf(id));
  if (roles.length === 0 || isGivenTwice) return [];
  const leave = `Leave ${roles.length > 1 ? 'these columns' : 'this column'} out`;
  return [
    { name: 'keep', value: 'yes', label: roles.every((role) => role === 'ignore') ? leave : 'It is right as shown' },
  ];
}

/** A doubt, with the buttons that can answer it at once. Any other answer is given in the grid. */
export function doubtView(doubt: Doubt, file: WaitingFileOutput, item: string) {
  const firstTable = { sheet: file.sheets[doubt.sheet - 1]?.name ?? '', table: 1, header_row: 0 };
  const { place = firstTable, roles = {} } = findOpenTable(doubt, file) ?? {};
  const about: FormAbout = { tables: [place], rows: doubt.rows, columns: roles };
  const buttons = buttonsFor(doubt, Object.values(roles), file, item);
  return { message: doubt.message, about: JSON.stringify(about), buttons };
}
