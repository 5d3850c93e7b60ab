// To try a bank on thousands of responses within a second, none of them can be read again, and all must fit in memory.
// Most answers are alike once the words that no rating depends on are left out, so responses share them.

import type { Field } from '../base/field.js';
import type { ContextFile } from '../generated/context.js';
import type { Evidence, ResponseFile } from '../generated/response.js';
import type { Decision } from '../generated/review.js';
import { OPEN, type Operand } from '../language/evaluate.js';
import { type Answer, BLANK, longForm, readAnswer } from './answer.js';
import { type CheckedAnswers, latestDayIn, operandOf } from './checked-answers.js';
import { idFromKey } from './match-ids.js';
import type { Plan } from './plan.js';
import { shapeOf } from './precedent.js';

/** One answer or fact, as it was last read. It is read again only for a question that takes its values in another way. */
class Entry {
  shape = '';
  written: unknown;
  answer: Answer = BLANK;
  operand: Operand = OPEN;
  latestDay = '';
  digest: string | undefined;

  /** `text` is JSON, which takes less memory than the data would. It is empty for no answer. */
  constructor(readonly text: string) {}

  read(field: Field, shape: string): void {
    const written: unknown = this.text === '' ? undefined : JSON.parse(this.text);
    this.shape = shape;
    this.written = mayBeReadAgain(field) ? written : undefined;
    this.answer = readAnswer(written, field);
    this.operand = operandOf(this.answer);
    this.latestDay = latestDayIn(this.answer, field);
    this.digest = undefined;
  }
}

/** One question or context fact, in every response. */
interface Column {
  readonly index: number;
  readonly blank: Entry;
  /** By their text. */
  readonly shared: Map<string, Entry>;
}

/** A response and its context, good for any bank but only for evaluating: it cannot be explained. */
export interface CompactAnswers {
  /** By the index of their column. */
  readonly entries: readonly (Entry | undefined)[];
  readonly received: ReadonlySet<string>;
  /** Roughly the memory that it takes once it is read, without what it shares. */
  readonly bytes: number;
}

export interface WrittenAnswers {
  readonly response: ResponseFile;
  readonly context: ContextFile;
  readonly decisions: readonly Decision[];
  /** The digests of the evidence files that we hold, in lower case. */
  readonly received: readonly string[];
}

/** A longer entry is unlikely to be anybody else's too. */
const MOST_SHARED = { characters: 120, ofOneColumn: 100 };
const BYTES = { slot: 8, entry: 320, character: 2.5, digest: 100 };

/** These stand in for the digest of any file that we hold, and of any that we do not. */
const [RECEIVED, MISSING] = ['received', 'missing'];
const ONLY_STAND_IN: ReadonlySet<string> = new Set([RECEIVED]);

/** An entry without its comment, and with only whether each of its files was received. */
function withoutWords(entry: unknown, received: readonly string[]): unknown {
  const written = longForm(entry);
  if (written.comment === undefined && written.evidence === undefined) return written;
  const standIn = ({ size: _size, type: _type, ...file }: Evidence) => ({
    ...file,
    name: 'file',
    sha256: received.includes(file.sha256.toLowerCase()) ? RECEIVED : MISSING,
  });
  // Something must stay, or an entry that had only a comment would be taken for a value.
  return { value: null, ...written, comment: undefined, evidence: written.evidence?.map(standIn) };
}

/** An evaluation goes back to what was written only for a date that may be in the future, or a decision on a country. */
const mayBeReadAgain = ({ type, columns }: Field): boolean =>
  type === 'date' || type === 'country' || columns.some(mayBeReadAgain);

/** What the responses to one bank, at any version, have in common. */
export class AnswerColumns {
  readonly #columns = new Map<string, Column>();
  /** One copy of each shape, so that two are compared at once and not letter by letter. */
  readonly #shapes = new Map<string, string>();
  readonly #slots = new WeakMap<Plan, readonly { column: Column; field: Field; shape: string }[]>();

  compact({ response, context, decisions, received }: WrittenAnswers): CompactAnswers {
    // A decision is bound to the whole of an answer, and a waiver to every answer that its rule may come to read.
    const bound = decisions.filter(({ on }) => on !== undefined);
    const hasBoundWaiver = bound.some(({ action }) => action === 'waive');
    const judged = new Set(bound.map(({ question }) => question));
    const entries = new Array<Entry | undefined>(this.#columns.size);
    let bytes = received.length * BYTES.digest;
    const add = (name: string, written: unknown) => {
      const { index, shared } = this.#column(name);
      const text = JSON.stringify(written);
      let entry = shared.get(text);
      if (!entry) {
        entry = new Entry(text);
        if (text.length <= MOST_SHARED.characters && shared.size < MOST_SHARED.ofOneColumn) shared.set(text, entry);
        else bytes += BYTES.entry + text.length * BYTES.character;
      }
      entries[index] = entry;
    };
    for (const [key, entry] of Object.entries(response.answers ?? {})) {
      const id = this.#idOf(key);
      add(id, hasBoundWaiver || judged.has(id) ? entry : withoutWords(entry, received));
    }
    for (const [key, entry] of Object.entries(context)) add(`buyer.${this.#idOf(key)}`, entry);
    return {
      entries,
      received: bound.length > 0 && received.length > 0 ? new Set([RECEIVED, ...received]) : ONLY_STAND_IN,
      bytes: bytes + entries.length * BYTES.slot,
    };
  }

  /** Gives `work` the answers as a bank reads them, and keeps the digests that it needed. */
  withChecked<Output>(plan: Plan, { entries, received }: CompactAnswers, work: (checked: CheckedAnswers) => Output) {
    const slots = this.#slotsOf(plan);
    const { length } = slots;
    const checked = {
      plan,
      answers: new Array<Answer>(length),
      operands: new Array<Operand>(length),
      entries: new Array<unknown>(length),
      digests: new Array<string | undefined>(length),
      latestDay: '',
      received,
    };
    const used = slots.map(({ column, field, shape }, slot) => {
      const entry = entries[column.index] ?? column.blank;
      if (entry.shape !== shape) entry.read(field, shape);
      checked.answers[slot] = entry.answer;
      checked.operands[slot] = entry.operand;
      checked.entries[slot] = entry.written;
      checked.digests[slot] = entry.digest;
      if (entry.latestDay !== '' && entry.latestDay > checked.latestDay) checked.latestDay = entry.latestDay;
      return entry;
    });
    const output = work(checked);
    for (let slot = 0; slot < length; slot += 1) {
      if (checked.digests[slot] !== undefined) (used[slot] as Entry).digest = checked.digests[slot];
    }
    return output;
  }

  #idOf(key: string): string {
    return this.#columns.has(key) || /^[a-z][a-z0-9_]*$/.test(key) ? key : idFromKey(key);
  }

  #column(name: string): Column {
    let column = this.#columns.get(name);
    if (!column) {
      column = { index: this.#columns.size, blank: new Entry(''), shared: new Map() };
      this.#columns.set(name, column);
    }
    return column;
  }

  #slotsOf(plan: Plan) {
    const slots =
      this.#slots.get(plan) ??
      plan.fields.map((field, slot) => {
        const text = shapeOf(field);
        const shape = this.#shapes.get(text) ?? text;
        this.#shapes.set(shape, shape);
        return { field, shape, column: this.#column(slot < plan.questions.length ? field.id : `buyer.${field.id}`) };
      });
    this.#slots.set(plan, slots);
    return slots;
  }
}
