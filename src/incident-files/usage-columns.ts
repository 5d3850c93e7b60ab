import type { RegisterLayout } from '../spreadsheet/register.js';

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

export const USAGE_LAYOUT: RegisterLayout<ColumnName> = {
  headings: HEADINGS,
  isEnough: (columns) => Object.keys(columns).length > 1 && (columns.provider ?? columns.model) !== undefined,
};
