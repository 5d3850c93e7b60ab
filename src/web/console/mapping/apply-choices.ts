import { z } from 'zod';
import type { Mapping } from '../../../generated/mapping.js';
import { invalid } from '../../../workflow/kernel/refusal.js';
import { sheetEntry, stateColumn, stateRow, stateWord } from '../../../workflow/mapping/edit-mapping.js';
import type { Fields } from '../../input-from.js';

// A form of the mapping step says which table it is about and what its controls showed. Only a control that holds
// something else becomes a statement, so that everything else stays a proposal.

const place = z.object({ sheet: z.string(), table: z.int().min(1).max(200), header_row: z.int().min(0) });

const formAbout = z.object({
  /** The table that is shown, and then those with the same headings. */
  tables: z.tuple([place], place),
  /** By the name of each control. */
  shown: z.record(z.string(), z.string()).default({}),
  /** The control `word.N` is about the word at N. */
  words: z.array(z.string()).default([]),
  /** What the buttons beside a doubt state: the rows that `rows` is about, and the roles that `keep` confirms. */
  rows: z.array(z.int()).default([]),
  columns: z.record(z.string(), z.string()).default({}),
});
export type FormAbout = z.input<typeof formAbout>;

const rowRole = z.enum(['question', 'record', 'section', 'ignore', 'header', 'table']);

function checkForm<T>(read: () => T): T {
  try {
    return read();
  } catch {
    return invalid(undefined, 'This form is damaged. Load the page again.');
  }
}

/** The mapping with the choices of a posted form. Saving it checks the rest of its shape. */
export function applyChoices(saved: Mapping, fields: Fields): Mapping {
  if (fields.reset) return {};
  const { tables, shown, words, rows, columns } = checkForm(() => formAbout.parse(JSON.parse(String(fields.about))));
  const [table] = tables;
  const mapping = structuredClone(saved);
  const stateRows = (numbers: readonly number[], role: string) => {
    const checked = checkForm(() => rowRole.parse(role));
    for (const number of numbers) stateRow(mapping, table, number, checked);
  };
  const changed = Object.entries(fields).filter(([name, value]) => value !== shown[name]);
  // Rows come last, since a new row of headings changes how the table is found.
  const isRow = ([name]: (typeof changed)[number]) => Number(name.startsWith('row.'));
  for (const [name, given] of changed.sort((a, b) => isRow(a) - isRow(b))) {
    const [control, key = ''] = name.split('.');
    const value = String(given);
    if (control === 'read') sheetEntry(mapping, table.sheet).read = value === 'yes';
    else if (control === 'column') for (const each of tables) stateColumn(mapping, each, key, value);
    else if (control === 'keep')
      for (const [letter, role] of Object.entries(columns)) stateColumn(mapping, table, letter, role);
    else if (control === 'row' && /^\d+$/.test(key)) stateRows([Number(key)], value);
    else if (control === 'rows') stateRows(rows, value);
    else if (control === 'word') stateWord(mapping, words[Number(key)] ?? '', value);
    else if (control === 'framework' || control === 'framework_version') mapping[control] = value.trim() || undefined;
  }
  // JSON leaves out what is undefined.
  return JSON.parse(JSON.stringify(mapping));
}
