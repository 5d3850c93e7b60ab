import { z } from 'zod';
import type { ImportOptions } from '../../import/options.js';
import { line, text, whole } from '../kernel/fields.js';

const several = (what: string) => text(what, 2000).optional().describe('One to a line.');

/** Shorthand for a mapping, as the flags of `vendorvet import` are. */
export const layoutInput = z.strictObject({
  sheet: several('the sheets'),
  header_row: whole('the header row', 0, 1_048_576).optional(),
  question_column: line('the question column').optional(),
  code_column: line('the code column').optional(),
  answer_column: several('the answer columns'),
  comment_column: several('the comment columns'),
  yes: several('the words for yes'),
  no: several('the words for no'),
  framework: line('the framework').optional(),
  framework_version: line("the framework's version").optional(),
});

const linesOf = (typed?: string) => typed?.split('\n').flatMap((each) => each.trim() || []);

export const importOptions = (layout: z.output<typeof layoutInput>): ImportOptions => ({
  sheet: linesOf(layout.sheet),
  headerRow: layout.header_row,
  questionColumn: layout.question_column,
  codeColumn: layout.code_column,
  answerColumn: linesOf(layout.answer_column),
  commentColumn: linesOf(layout.comment_column),
  yes: linesOf(layout.yes),
  no: linesOf(layout.no),
  framework: layout.framework,
  frameworkVersion: layout.framework_version,
});
