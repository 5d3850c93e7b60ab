import type { Status } from '../../scoring/answer.js';

// Forms that vendors already hold are read by these headings and marks, so none of them may ever change.

export const HEADINGS = {
  code: 'Code',
  question: 'Question',
  options: 'Options',
  proposed: 'Proposed answer',
  source: 'Proposed from',
  confirm: 'Confirm',
  answer: 'Answer',
  status: 'No answer because',
  comment: 'Comment',
  guidance: 'Guidance',
  id: 'ID',
} as const;

export type Heading = keyof typeof HEADINGS;

/** The workbook's hidden sheet, which holds the code of each question id and the label of each option id. */
export const KEY_HEADINGS = { key: 'Key', shown: 'Shown as' } as const;

/** The answer in the row `_format`. */
export const FORMAT_MARK = 'vendorvet form 1';

/** The ids of the rows that are about the response as a whole. No question's id starts with an underscore. */
export type DetailId =
  `_${'vendor' | 'service' | 'name' | 'role' | 'email' | 'date' | 'bank' | 'questions' | 'format'}`;

export const STATUS_LABELS: Readonly<Record<Status, string>> = {
  dont_know: "Don't know",
  not_applicable: 'Not applicable',
  declined: 'Declined',
};

/** Ends the heading of a column on a table's own sheet. */
export const columnMark = (id: string, column: string, isProposed: boolean): string =>
  `[${isProposed ? 'proposed ' : ''}${id}.${column}]`;
export const COLUMN_MARK = /\[(proposed )?([a-z]\w*)\.([a-z]\w*)\]$/i;

/** The code of one table cell in a CSV form. `row` starts at 1. */
export const cellCode = (code: string, row: number, column: string): string => `${code}[${row}].${column}`;
export const CELL_CODE = /^(.*)\[(\d+)\]\.([a-z]\w*)$/i;

/** One line of the column Options in a CSV form. */
export const optionLine = (label: string, id: string): string => `${label} [${id}]`;
export const OPTION_LINE = /^(.*) \[([a-z]\w*)\]$/i;

/** Whether a text has the format mark in a field of its own, and is not YAML or JSON that happens to quote it. */
export const looksLikeCsvForm = (text: string): boolean =>
  !/^[{ ]*["']?bank["']? *:/im.test(text) &&
  /(?:^|[,;\t|])[ "]{0,9}vendorvet form \d+[ "]{0,9}(?:[,;\t|]|$)/im.test(text);
