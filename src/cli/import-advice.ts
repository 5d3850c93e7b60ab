import { InputError } from '../base/diagnostic.js';
import type { UnclearLayout } from '../import/import-questionnaire.js';
import type { Doubt } from '../import/tables/remarks.js';
import { columnName } from '../spreadsheet/sheet.js';

const MOST_ROWS = 5;

/** A whole mapping on one line, which states one thing about the doubt's sheet. */
function inMapping({ sheet }: Doubt, statement: string): string {
  return `sheets: [{ ${sheet ? `name: ${JSON.stringify(sheet)}, ` : ''}${statement} }]`;
}

/** How to answer a doubt on the command line. */
function adviceOn(doubt: Doubt): string[] {
  const { topic, columns = [], rows = [] } = doubt;
  const column = columnName(columns[0] ?? 1);
  switch (topic) {
    case 'questions':
      return ['Say so with --sheet, --header-row and --question-column, or in a file for --mapping.'];
    case 'answers':
      return [
        `Name the column, as in --answer-column ${column}, or give --answer-column none if there are no answers.`,
      ];
    case 'words':
      return [
        `Give their meanings with --yes, --no and --not-applicable. To keep them as typed, give --answer-column ${column};`,
        'if they are no answers, --answer-column none.',
      ];
    case 'sheets':
      return [
        'Name each sheet that counts with --sheet, or say true or false in a file for --mapping:',
        `  ${inMapping(doubt, 'read: true')}`,
      ];
    case 'hidden rows':
      return ['Say read or ignore in a file for --mapping:', `  ${inMapping(doubt, 'hidden_rows: read')}`];
    case 'rows': {
      const stated = rows.slice(0, MOST_ROWS).map((row) => `${row}: question`);
      return [
        'Say question, section or ignore for each in a file for --mapping, or move the headings with --header-row:',
        `  ${inMapping(doubt, `rows: { ${stated.join(', ')} }`)}`,
      ];
    }
    case 'column':
      return [
        'Give the column a role in a file for --mapping:',
        `  ${inMapping(doubt, `tables: [{ columns: { ${column}: comment } }]`)}`,
      ];
    case 'shape':
      return ['If they do run down a column, name it with --question-column.'];
    case 'roles':
      return ['Give all but one of them another role, or ignore.'];
    case 'other file':
      return ["Import it without the mapping, or check the mapping's columns and rows and remove its `made_for`."];
  }
}

/** The same doubts, each followed by how to answer it. */
export function withAdvice({ diagnostics, doubts }: UnclearLayout): InputError {
  return new InputError(
    diagnostics.map((problem, at) => ({ ...problem, excerpt: adviceOn(doubts[at] as Doubt).join('\n') })),
  );
}
