// Turns a scoring table into a bank's files.

import { uniqueNamer } from '../../base/ids.js';
import type { BankFile, ContextFact, Question, Section } from '../../generated/bank.js';
import { bestOptions, isProposal, type ScoringRow } from './table.js';

/** An import writes a bank into one file, so none of its parts is the name of another. */
export interface ImportedBank extends Omit<BankFile, 'context' | 'sections'> {
  readonly context?: readonly ContextFact[];
  readonly sections: readonly Section[];
}

const markOf = (row: ScoringRow): string => (isProposal(row) ? 'proposed ' : '');
const comment = (text: string): string => `# ${text.replace(/\s+/g, ' ')}`;

function scoreLines(row: ScoringRow): string[] {
  const { id, text, weight, points, options, doubt, why } = row;
  if (weight === 0 && !isProposal(row)) return [];
  const entries = points ? options.map((option) => `${option.id} = ${points[option.id]}`).join(', ') : 'by review';
  const scoring = weight === 0 ? ': not scored' : `${weight === 1 ? '' : ` weight ${weight}`}: ${entries}`;
  const statement = `${markOf(row)}score ${id}${scoring}`;
  return isProposal(row) && doubt === 'high' ? [comment(`${text.slice(0, 100)} ${why}`), statement] : [statement];
}

/** The context fact in which a person says whether an answer without points meets a knock-out. */
export const metFactOf = ({ id }: ScoringRow): string => `${id}_met`;

function knockOutLine(row: ScoringRow): string {
  const { id, code, points } = row;
  const best = bestOptions(row);
  const title = `${code.replace(/["\\\s]+/g, ' ')} is non-negotiable, and is not met`;
  const missesBest = best.length === 1 ? `${id} is not ${best[0]}` : `${id} is none of (${best.join(', ')})`;
  return `${markOf(row)}knockout ${id}_not_met "${title}" when ${points ? missesBest : `buyer.${metFactOf(row)} is no`}`;
}

const HOW_TO_CONFIRM = [
  '# A statement that starts with `proposed` is our guess. It counts, but blocks approval until a person has checked it',
  '# and removed that word.',
];

const BANDS = [
  '# These are the default bands. You may set your own.',
  'rating strong from 85 passes',
  'rating acceptable from 70 passes',
  'rating conditional from 50',
  'rating unacceptable from 0',
];

export function rulesText(rows: readonly ScoringRow[]): string {
  const sections = new Map<string, string[]>();
  for (const row of rows) {
    if (!sections.get(row.section)?.push(...scoreLines(row))) sections.set(row.section, scoreLines(row));
  }
  const paragraphs = [
    rows.some(isProposal) ? HOW_TO_CONFIRM : [],
    ...[...sections].map(([title, lines]) => (lines.length > 0 ? [comment(title), ...lines] : [])),
    rows.filter(({ knockout }) => knockout).map(knockOutLine),
    BANDS,
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}

function missingQuestion({ id, code, text, options }: ScoringRow): Question {
  if (options.length === 0) return { id, code, type: 'text', text };
  const isYesOrNo = options.length === 2 && options.every((option) => option.id === 'yes' || option.id === 'no');
  return isYesOrNo ? { id, code, type: 'yes_no', text } : { id, code, type: 'choice', text, options: [...options] };
}

/** The bank with what its rules need: the questions that the file lacks, and a fact for each knock-out without points. */
export function withScoringNeeds(bank: ImportedBank, rows: readonly ScoringRow[]): ImportedBank {
  const metFacts = new Set(rows.map(metFactOf));
  const judgedByHand = rows
    .filter(({ knockout, points }) => knockout && !points)
    .map((row) => ({
      id: metFactOf(row),
      type: 'yes_no' as const,
      topic: `${row.code} is met`,
      text: `${row.code} is non-negotiable. Does the answer meet it? “${row.text}”`,
    }));
  const otherFacts = (bank.context ?? []).filter(({ id }) => !metFacts.has(id));
  const context = [...otherFacts, ...judgedByHand];

  const { sections } = bank;
  const asked = new Set(sections.flatMap(({ questions = [] }) => questions.map(({ id }) => id)));
  const questions = rows.filter(({ id }) => !asked.has(id)).map(missingQuestion);
  const claim = uniqueNamer();
  for (const { id } of sections) claim(id);
  const missing = questions.length > 0 ? [{ id: claim('missing'), title: 'Missing from the file', questions }] : [];
  return { ...bank, context: context.length > 0 ? context : undefined, sections: [...sections, ...missing] };
}
