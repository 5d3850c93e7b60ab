// To try a bank on thousands of responses within a second, none of them can be read again, and all must fit in memory.
// Most answers are alike once the words that no rating depends on are left out, so responses share them.

import type { Field } from '../base/field.js';
import type { ContextFile } from '../generated/context.js';
import type { Evidence, ResponseFile } from '../generated/response.js';
import type { Decision } from '../generated/review.js';
import type { Operand } from '../language/evaluate.js';
import { type Answer, longForm, readAnswer } from './answer.js';
import { type CheckedAnswers, latestDayIn, operandOf } from './checked-answers.js';
import { idFromKey } from './match-ids.js';
import type { Plan } from './plan.js';
import { shapeOf } from './precedent.js';

/** An entry as it was last read. It is read again only for a question that takes its values in another way. */
interface Reading {
  readonly shape: string;
  readonly written: unknown;
  readonly answer: Answer;
  readonly operand: Operand;
  readonly latestDay: string;
  digest: string | undefined;
}

interface Entry {
  /** As JSON, which takes less memory than the data would. Empty for no answer. */
  readonly text: string;
  reading: Reading | undefined;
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

function read({ text }: Entry, field: Field, shape: string): Reading {
  const written: unknown = text === '' ? undefined : JSON.parse(text);
  const answer = readAnswer(written, field);
  return {
    shape,
    written: mayBeReadAgain(field) ? written : undefined,
    answer,
    operand: operandOf(answer),
    latestDay: latestDayIn(answer, field),
    digest: undefined,
  };
}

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
        entry = { text, reading: undefined };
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
    let latestDay = '';
    const readings = slots.map(({ column, field, shape }) => {
      const entry = entries[column.index] ?? column.blank;
      if (entry.reading?.shape !== shape) entry.reading = read(entry, field, shape);
      if (entry.reading.latestDay > latestDay) latestDay = entry.reading.latestDay;
      return entry.reading;
    });
    const digests = readings.map(({ digest }) => digest);
    const output = work({
      plan,
      answers: readings.map(({ answer }) => answer),
      operands: readings.map(({ operand }) => operand),
      entries: readings.map(({ written }) => written),
      latestDay,
      received,
      digests,
    });
    for (let slot = 0; slot < digests.length; slot += 1) (readings[slot] as Reading).digest = digests[slot];
    return output;
  }

  #idOf(key: string): string {
    return this.#columns.has(key) || /^[a-z][a-z0-9_]*$/.test(key) ? key : idFromKey(key);
  }

  #column(name: string): Column {
    let column = this.#columns.get(name);
    if (!column) {
      column = { index: this.#columns.size, blank: { text: '', reading: undefined }, shared: new Map() };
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
