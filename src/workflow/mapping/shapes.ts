import { z } from 'zod';
import type { Mapping } from '../../generated/mapping.js';
import { described, whole } from '../kernel/fields.js';
import { pageOf, paging } from '../kernel/paging.js';

// What the mapping step is asked to show, and what it gives.

export const wantedPart = z.object({
  sheet: whole('the number of a sheet', 1, 100_000)
    .optional()
    .describe('By default, the first with a doubt or else the first that is read.'),
  table: whole('the number of a table', 1, 100_000)
    .optional()
    .describe('By default, the one that has `row` and `column`.'),
  row: whole('the row', 1, 100_000_000).optional().describe('The first row of the grid.'),
  column: whole('the column', 1, 100_000).optional().describe('A column that the grid must show.'),
  page: paging.page.describe('Of the outcome.'),
});
export type WantedPart = z.output<typeof wantedPart>;

const remark = z.object({
  message: z.string(),
  sheet: z.int().describe('Its number, from 1.'),
  columns: z.array(z.int()),
  rows: z.array(z.int()),
  about_sheet: z.boolean().describe('Saying whether the sheet is read settles it.'),
});

const tableOutput = z.object({
  header_row: z.int().describe('0 if it has no headings.'),
  first_row: z.int(),
  last_row: z.int(),
  columns: z.record(z.string(), z.string()).describe('The role of each column, by letter.'),
});

const tablePlace = z.object({ sheet: z.string(), table: z.int(), header_row: z.int() });
/** A table, by the name of its sheet and its number there. */
export type TablePlace = z.output<typeof tablePlace>;

const gridOutput = z.object({
  sheet: z.int(),
  table: z.int(),
  header_row: z.int(),
  same_headings: z.array(tablePlace).describe('The tables on other sheets that have the same headings.'),
  columns: z.array(
    z.object({ number: z.int(), letter: z.string(), heading: z.string(), role: z.string(), hidden: z.boolean() }),
  ),
  rows: z.array(
    z.object({
      number: z.int(),
      role: z.string(),
      hidden: z.boolean(),
      cells: z.array(z.string()).describe('Long texts are cut.'),
    }),
  ),
  total_rows: z.int(),
  total_columns: z.int(),
  previous_row: z.int().nullable().describe('The `row` that gives the rows before these. The other three are alike.'),
  next_row: z.int().nullable(),
  previous_column: z.int().nullable(),
  next_column: z.int().nullable(),
});
export type Grid = z.output<typeof gridOutput>;

const word = z.object({
  text: z.string(),
  count: z.int(),
  meaning: z.enum(['yes', 'no', 'not_applicable']).nullable(),
});
export type AnswerWord = z.output<typeof word>;

export const fileView = z.object({
  roles: z
    .array(z.object({ id: z.string(), label: z.string(), repeats: z.boolean() }))
    .describe('What a column can hold, besides `ignore`.'),
  sheets: z.array(
    z.object({
      name: z.string(),
      read: z.boolean(),
      hidden: z.boolean(),
      empty: z.boolean(),
      tables: z.array(tableOutput),
    }),
  ),
  problem: z.string().nullable().describe('Why the file cannot be read with this mapping at all, such as a limit.'),
  doubts: z.array(remark).describe('The first of them. Nothing is imported until the mapping answers each.'),
  total_doubts: z.int(),
  unread: z.array(remark),
  total_unread: z.int(),
  words: z.array(word).describe("A questionnaire's commonest short answers that are not known words."),
  grid: gridOutput,
  outcome: pageOf(z.array(z.string())).extend({ summary: z.string(), headings: z.array(z.string()) }),
});
export type FileView = z.output<typeof fileView>;

export const waitingFileOutput = fileView.extend({
  file_id: z.string(),
  name: z.string(),
  mapping: described<Mapping>('What has been stated, as in `mapping.schema.json`.'),
  recalled: z.boolean().describe('The mapping began as one that was used for the same headings before.'),
});
export type WaitingFileOutput = z.output<typeof waitingFileOutput>;
