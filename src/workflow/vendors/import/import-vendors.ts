import { createHash } from 'node:crypto';
import { z } from 'zod';
import { groupBy } from '../../../base/group-by.js';
import { LIMITS } from '../../../base/limits.js';
import { count } from '../../../base/words.js';
import type { Mapping } from '../../../generated/mapping.js';
import { writeCsv } from '../../../spreadsheet/csv.js';
import { removeUnusedFiles } from '../../../store/files.js';
import { mapInSlices } from '../../../store/share-thread.js';
import { action, query } from '../../kernel/action.js';
import type { Change, ReadContext } from '../../kernel/change.js';
import { choice, download, type Upload, upload, whole } from '../../kernel/fields.js';
import { offThread } from '../../kernel/off-thread.js';
import { pageFrom, paging } from '../../kernel/paging.js';
import { conflict, invalid, reading } from '../../kernel/refusal.js';
import { mappingStep } from '../../mapping/step.js';
import { findHeadingsUsed, loadMappedFile, mappedInput, rememberHeadings } from '../../mapping/waiting-files.js';
import { addPlanned, fillBlanks } from './additions.js';
import { COLUMN_NAMES, headingOf } from './columns.js';
import { type ImportTotals, importTotals, planImport, type RowOutcome, rowOutcome } from './plan.js';
import type { ImportRow } from './read-register.js';

const WHAT = 'a workbook or a CSV file';
const register = { file: upload(WHAT).optional(), ...mappedInput };

export const registerStep = mappingStep({ kind: 'register', what: WHAT, who: ['procurement'] });

/** Reads a register, and works out what importing it would do. `plan` is a digest of that. */
export async function planFile(reader: ReadContext, given: { file?: Upload; file_id?: string; mapping?: Mapping }) {
  const { file, mapping, waiting } = await loadMappedFile(reader.db, 'register', given, WHAT);
  const { rows: packed, notes } = await reading('file', () => offThread(reader, 'readVendorFile', file, mapping));
  const rows = await mapInSlices(packed, (json): ImportRow => JSON.parse(json));
  const { outcomes, totals } = await planImport(reader.db, rows);
  const digest = createHash('sha256');
  await mapInSlices(outcomes, (outcome) => digest.update(JSON.stringify(outcome)));
  return { rows, notes, outcomes, totals, waiting, plan: digest.digest('hex') };
}

const attentionRank = ({ problems, notes }: RowOutcome): number => (problems.length > 0 ? 0 : notes.length > 0 ? 1 : 2);
const MOST_PER_PAGE = 2_000;

export const previewImport = query({
  name: 'vendor.preview_import',
  summary: `Says what importing a spreadsheet of vendors would do, row by row. It may have ${count(LIMITS.registerRows, 'row')}.`,
  who: ['procurement'],
  input: {
    ...register,
    order: choice('an order', ['file', 'attention'])
      .default('file')
      .describe('`attention` gives the rows with problems first, and then those with notes.'),
    page: paging.page,
    per_page: whole('the size of a page', 1, MOST_PER_PAGE).default(MOST_PER_PAGE),
  },
  output: z.object({
    plan: z.string(),
    totals: importTotals,
    notes: z.array(z.string()).describe('The sheets, columns and rows that are not read.'),
    rows: z.array(rowOutcome),
    total: z.int().describe('The rows of all pages.'),
    with_notes: z.int().describe('How many of them have a note.'),
    page: z.int(),
    per_page: z.int(),
  }),
  async run(reader, input) {
    const { plan, totals, notes, outcomes } = await planFile(reader, input);
    const ordered =
      input.order === 'file' ? outcomes : outcomes.toSorted((a, b) => attentionRank(a) - attentionRank(b));
    const { items: rows, ...page } = pageFrom(ordered, input);
    return { plan, totals, notes, rows, with_notes: outcomes.filter((row) => row.notes.length > 0).length, ...page };
  },
});

/** Every other change waits for a transaction, so each takes only about this many rows. */
const ROWS_IN_PART = 100;

/** A service's rows stay in one part. With only some of its models, it could be cleared of an incident. */
function partsOf(rows: readonly ImportRow[]): ImportRow[][] {
  const byService = groupBy(rows, ({ serviceKey }) => serviceKey);
  const parts: ImportRow[][] = [];
  for (const own of byService.values()) {
    const last = parts.at(-1);
    if (last && last.length < ROWS_IN_PART) last.push(...own);
    else parts.push(own);
  }
  return parts;
}

/** The rows are planned again inside the transaction, so nothing that was saved meanwhile is doubled or replaced. */
async function writeRows(change: Change, rows: readonly ImportRow[]): Promise<ImportTotals> {
  const { vendors, totals } = await planImport(change.db, rows);
  await addPlanned(change, vendors);
  for (const vendor of vendors) await fillBlanks(change, vendor);
  return totals;
}

const importPart = action({
  name: 'vendor.import_part',
  summary: 'Imports some rows of a long spreadsheet of vendors.',
  who: ['procurement'],
  input: { rows: z.custom<ImportRow[]>() },
  run: (change, { rows }) => writeRows(change, rows),
});

export const importVendors = action({
  name: 'vendor.import',
  summary:
    'Adds the vendors, contacts and services of a spreadsheet. It fills blanks, and replaces nothing. If a long import is cut short, make it again to add the rest.',
  who: ['procurement'],
  input: {
    ...register,
    plan: z.string().optional().describe('From a preview. Without it, a row with a problem stops the whole import.'),
  },
  output: importTotals.extend({
    notes: z.array(z.string()).describe('What was not read, and how many rows have notes, which a preview lists.'),
  }),
  async prepare(reader, input) {
    const { rows, notes, totals, plan, outcomes, waiting } = await planFile(reader, input);
    if (input.plan !== undefined && input.plan !== plan) {
      conflict('The vendors have changed since the preview, so nothing was imported. Preview the file again.');
    }
    const first = outcomes.find(({ problems }) => problems.length > 0);
    if (first && input.plan === undefined) {
      invalid(
        'file',
        `${count(totals.left_out, 'row')} cannot be imported. ${first.place}: ${first.problems.join(' ')}`,
      );
    }
    const headings = await findHeadingsUsed(reader, waiting);
    const parts = partsOf(rows);
    const lastPart = parts.pop() ?? [];
    const written: ImportTotals[] = [];
    for (const part of parts) written.push(await importPart.perform(reader.workspace, reader.actor, { rows: part }));
    const noted = outcomes.filter((row) => row.notes.length > 0).length;
    const notTaken =
      noted > 0 ? [`Something in ${count(noted, 'row')} is left blank or not taken. A preview names it.`] : [];
    return { lastPart, written, headings, notes: [...notes, ...notTaken] };
  },
  async run(change, { file_id = '' }, { lastPart, written, headings, notes }) {
    const totals = await writeRows(change, lastPart);
    for (const part of written) for (const key of importTotals.keyof().options) totals[key] += part[key];
    await rememberHeadings(change, 'register', headings);
    await change.db.deleteFrom('waiting_files').where('id', '=', file_id).execute();
    await change.record('vendors.imported', {}, totals);
    return { ...totals, notes };
  },
  cleanUp: ({ store }) => removeUnusedFiles(store),
});

export const changesAnything = ({ vendors, contacts, services, filled }: ImportTotals): boolean =>
  vendors + contacts + services + filled > 0;

/** What an import did, for the console and the terminal. */
export function importInWords(totals: ImportTotals): string {
  const { vendors, contacts, services, filled, left_out } = totals;
  const left = left_out > 0 ? ` Left out: ${count(left_out, 'row')}.` : '';
  if (!changesAnything(totals)) return `Nothing was added.${left || ' The workspace has it all already.'}`;
  const added = `${count(vendors, 'vendor')}, ${count(contacts, 'contact')} and ${count(services, 'service')}`;
  return `Imported, adding ${added}.${filled > 0 ? ` Filled blanks in ${count(filled, 'record')}.` : ''}${left}`;
}

export const importTemplate = query({
  name: 'vendor.import_template',
  summary: 'Gives a CSV file with the headings that the import reads.',
  who: ['procurement'],
  input: {},
  output: download,
  run: async () => ({
    name: 'vendors.csv',
    type: 'text/csv',
    bytes: Buffer.from(writeCsv([COLUMN_NAMES.map(headingOf)])),
  }),
});
