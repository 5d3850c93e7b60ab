// What the imaginary vendor has answered. Like other typing, it outlasts a reload and goes when its author signs out.
import { isBlank } from '../../../base/read-value.js';
import type { FormQuestion } from '../../../forms/form.js';
import { savedEntry } from '../../../forms/typed-entry.js';
import type { Answer } from '../../../generated/response.js';
import { longForm } from '../../../scoring/answer.js';
import type { FormPage } from '../../console/drafts/tests/form-pages.js';
import { forget, load, update } from '../typing/storage.js';

type Holds = FormPage['pages'][number]['holds'];
type Entries = Record<Holds, Record<string, unknown>>;

/** As `startDraftTrial` gives it. A draft with errors gives nothing. */
export interface Start {
  readonly trial: Entries;
  readonly under: Entries;
}

const ownIn = (entries: Record<string, unknown>, id: string) => (Object.hasOwn(entries, id) ? entries[id] : undefined);

export class TrialAnswers {
  readonly #start: Start;
  readonly #key: string;
  #changes: Entries;

  /** `key` names the draft and what the vendor started from. */
  constructor(start: Start, key: string) {
    this.#start = start;
    this.#key = `imaginary vendor ${key}`;
    this.#changes = JSON.parse(load().forms[this.#key]?.fields.changes?.typed[0] ?? JSON.stringify(start.trial));
  }

  entry(holds: Holds, id: string): Answer {
    const entries = Object.hasOwn(this.#changes[holds], id) ? this.#changes : this.#start.under;
    return longForm(ownIn(entries[holds], id));
  }

  /** An entry that is the example's own again is no change, so the example's decisions on it count again. */
  change(holds: Holds, question: FormQuestion, typed: Answer): void {
    const written = (entry: Answer) => {
      const saved = savedEntry(holds === 'context' ? { value: entry.value } : entry, question);
      return isBlank(saved) ? null : Object.keys(saved).join() === 'value' ? saved.value : saved;
    };
    const original = written(longForm(ownIn(this.#start.under[holds], question.id)));
    if (JSON.stringify(written(typed)) === JSON.stringify(original)) delete this.#changes[holds][question.id];
    else this.#changes[holds][question.id] = written(typed);
    const changes = { shown: [], typed: [JSON.stringify(this.#changes)], words: [] };
    update(({ forms }) => {
      forms[this.#key] = { page: '', fields: { changes } };
    });
  }

  reset(): void {
    forget(this.#key);
    this.#changes = structuredClone(this.#start.trial);
  }

  /** As JSON, without the entries for questions and facts that the draft has lost meanwhile. */
  written(pages: FormPage['pages']): string {
    const present = (holds: Holds) => {
      const ids = new Set(pages.flatMap((page) => (page.holds === holds ? page.ids : [])));
      const isKept = (id: string) => ids.has(id) || Object.hasOwn(this.#start.trial[holds], id);
      return Object.fromEntries(Object.entries(this.#changes[holds]).filter(([id]) => isKept(id)));
    };
    return JSON.stringify({ ...this.#start.trial, context: present('context'), answers: present('answers') });
  }
}
