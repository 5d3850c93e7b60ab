import { diagnostic } from '../../base/diagnostic.js';
import type { Field } from '../../base/field.js';
import { fold, readTick } from '../../base/spellings.js';
import { quote } from '../../base/words.js';
import type { Answer } from '../../generated/response.js';
import { parseStatus } from '../../scoring/answer.js';
import { readCellValue, whyUnreadable } from '../../spreadsheet/cell-value.js';
import { type Cell, placeOf } from '../../spreadsheet/sheet.js';
import type { Slot, Slots } from './find-slots.js';
import { HEADINGS } from './layout.js';

/** The slots of one question: its own row, and those of its options or table cells. */
export interface QuestionSlots {
  readonly id: string;
  own?: Slot;
  readonly parts: Slot[];
}

/** In the column for statuses, no option of the question can be meant. */
const NO_OPTIONS: Field = { id: 'status', type: 'choice', options: [], columns: [] };

/** Labels become ids where the form has them, so that an answer outlives a rewording. The rest stays as typed. */
function valueIn(cell: Cell, field: string, slots: Slots): unknown {
  const typed = readCellValue(cell);
  if (typeof typed !== 'string') return typed;
  const whole = slots.optionId(field, typed);
  const ids = typed.split(/\r?\n/).map((line) => slots.optionId(field, line.trim()));
  return whole ?? (ids.includes(undefined) ? typed : ids);
}

/** The rows of a table that hold something, in order, each with its cells by column id. */
export function tableCells({ parts }: QuestionSlots, heading: 'answer' | 'proposed'): Map<string, Cell>[] {
  const rows = new Map<number, Map<string, Cell>>();
  for (const { index, part = '', [heading]: cell } of parts) {
    if (index === undefined || !cell) continue;
    rows.set(index, (rows.get(index) ?? new Map()).set(part, cell));
  }
  return [...rows].sort(([a], [b]) => a - b).map(([, cells]) => cells);
}

function tableIn(question: QuestionSlots, heading: 'answer' | 'proposed', slots: Slots): unknown[] | undefined {
  const rows = tableCells(question, heading).map((cells) =>
    Object.fromEntries([...cells].map(([part, cell]) => [part, valueIn(cell, `${question.id}.${part}`, slots)])),
  );
  return rows.length > 0 ? rows : undefined;
}

/** The ticked options. What is neither a yes nor a no goes in as typed, and so makes the answer invalid. */
function ticksIn({ parts }: QuestionSlots): string[] | undefined {
  const ticks = parts.flatMap(({ index, part = '', answer }) => {
    if (index !== undefined || !answer) return [];
    const isTicked = readTick(answer.text);
    return isTicked === undefined ? `${part}: ${answer.text.trim()}` : isTicked ? part : [];
  });
  return ticks.length > 0 ? ticks : undefined;
}

/** Whether a list holds all that was proposed, so that adding it to the proposal and replacing that come to the same. */
function includesProposal(list: readonly unknown[], proposed: unknown): boolean {
  const given = new Set(list.map((item) => JSON.stringify(item)));
  return [proposed ?? []].flat().every((item) => given.has(JSON.stringify(item)));
}

/** A remark beside an option or a table cell joins the question's comment. */
function commentIn({ own, parts }: QuestionSlots): string {
  const remarks = parts.flatMap(({ part, index, status, comment }) =>
    [status, comment].flatMap((cell) => (cell ? `${index ? `Row ${index}, ` : ''}${part}: ${cell.text.trim()}` : [])),
  );
  return [own?.comment?.text.trim(), ...remarks].filter(Boolean).join('\n');
}

/** What the form says to one question, as a YAML response would say it. `undefined` when it says nothing. */
export function readEntry(question: QuestionSlots, slots: Slots): Answer | undefined {
  const { id, own, parts } = question;
  const warn = (cell: Cell, message: string) => slots.warnings.push(diagnostic('unread-cell', placeOf(cell), message));
  for (const cell of [own, ...parts].flatMap((slot) => [slot?.answer ?? [], slot?.comment ?? []].flat())) {
    const why = whyUnreadable(cell);
    if (why) warn(cell, why);
  }

  const typed = own?.answer && valueIn(own.answer, id, slots);
  const table = tableIn(question, 'answer', slots);
  const ticks = ticksIn(question);
  const given = [typed, table, ticks].filter((value) => value !== undefined);
  const statusText = own?.status?.text.trim();
  const status = parseStatus(statusText, NO_OPTIONS);
  const proposed = tableIn(question, 'proposed', slots) ?? (own?.proposed && valueIn(own.proposed, id, slots));
  const isConfirmed = own?.confirm && readTick(own.confirm.text);
  if (own?.confirm && isConfirmed === undefined) {
    warn(
      own.confirm,
      `${quote(own.confirm.text)} is not a plain Yes, so it confirms nothing. Put Yes, or give an answer.`,
    );
  }

  // An answer beside a proposal replaces it. Anything else that says two things is kept whole, and fits no question.
  let value: unknown = given.length > 1 ? { [HEADINGS.answer]: given } : given[0];
  if (ticks && !table && typed !== undefined && !Array.isArray(typed)) value = [typed, ...ticks].join('\n');
  if (own?.confirm && isConfirmed) {
    if (parts.some(({ answer }) => answer) && !includesProposal(table ?? ticks ?? [], proposed)) {
      const message = `The proposal for ${quote(id)} is confirmed, and other rows or options are given too. They could add to it or replace it: clear this cell, and give the whole answer.`;
      warn(own.confirm, message);
      value = { [HEADINGS.proposed]: proposed, [HEADINGS.answer]: value ?? '' };
    }
    value ??= proposed;
  }
  if (own?.status && !status) {
    warn(
      own.status,
      `${quote(statusText ?? '')} is not Don't know, Not applicable or Declined. Put it under ${HEADINGS.comment}.`,
    );
    value = { [HEADINGS.answer]: value ?? '', [HEADINGS.status]: statusText };
  }
  if (status && typeof value === 'string' && fold(value) === fold(statusText ?? '')) value = undefined;

  const isOpen = value === undefined && !status;
  const firstNo = isOpen ? parts.find(({ answer }) => answer)?.answer : undefined;
  if (firstNo) warn(firstNo, `No option of ${quote(id)} is chosen, so it stays open. Choose Yes beside at least one.`);
  const entry: Answer = {
    value,
    status,
    comment: commentIn(question) || undefined,
    ...(isOpen && proposed !== undefined && { proposed, source: own?.source?.text.trim() }),
  };
  const stated = Object.entries(entry).filter(([, part]) => part !== undefined);
  return stated.length > 0 ? Object.fromEntries(stated) : undefined;
}
