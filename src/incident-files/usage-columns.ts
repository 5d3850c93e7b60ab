import { refuse } from '../language/diagnostic.js';
import { fold } from '../language/spellings.js';
import { quote } from '../language/words.js';
import { type Cell, placeOf, type Row } from '../spreadsheet/sheet.js';

/** The headings of each column, the surest first. */
const HEADINGS = {
  system: [
    'system',
    'system name',
    'application',
    'app',
    'use case',
    'anwendung',
    'service',
    'name',
    'tool',
    'product',
  ],
  provider: ['provider', 'model provider', 'ai provider', 'provider name', 'anbieter', 'vendor', 'supplier'],
  model: ['model', 'models', 'model id', 'model name', 'ai model', 'modell', 'llm'],
  first_used: [
    'first used',
    'first use',
    'used from',
    'in use since',
    'start date',
    'start',
    'since',
    'from',
    'beginn',
    'von',
  ],
  last_used: ['last used', 'last use', 'used until', 'in use until', 'end date', 'end', 'until', 'to', 'ende', 'bis'],
  data: [
    'data',
    'data sent',
    'kind of data',
    'data type',
    'data category',
    'data classification',
    'classification',
    'daten',
  ],
};

export type ColumnName = keyof typeof HEADINGS;
export const COLUMN_NAMES = Object.keys(HEADINGS) as ColumnName[];
export type Columns = Partial<Record<ColumnName, number>>;

/** Without spaces, a note in brackets, or the mark of a required column. */
export const headingKey = (text: string): string => fold(text.replace(/[([].*/s, '')).replace(/[^\p{L}\p{N}]/gu, '');

/** The cells that could head a column: those with its surest heading. */
function candidates({ cells }: Row, name: ColumnName): Cell[] {
  const keyed = [...cells.values()].map((cell) => ({ cell, key: headingKey(cell.text) }));
  const best = HEADINGS[name].map(headingKey).find((heading) => keyed.some(({ key }) => key === heading));
  return keyed.flatMap(({ cell, key }) => (key === best ? cell : []));
}

/** The columns of a register, if this is its row of headings. */
export function columnsIn(row: Row): Columns | undefined {
  const found = COLUMN_NAMES.map((name) => [name, candidates(row, name)] as const).filter(
    ([, cells]) => cells.length > 0,
  );
  const columns: Columns = Object.fromEntries(found.map(([name, cells]) => [name, cells[0]?.column]));
  if (found.length < 2 || (columns.provider ?? columns.model) === undefined) return undefined;
  for (const [, [, second]] of found) {
    if (second)
      refuse('unclear-layout', placeOf(second), `Two columns are headed ${quote(second.text)}. Rename or remove one.`);
  }
  return columns;
}
