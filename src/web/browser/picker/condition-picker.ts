// Builds a condition by picking questions and answers. The form's own field holds it, in the rules language, and is
// written only when something is picked. So a condition that nobody touches is posted just as it came.

import { isComplete, type Pickable, type Picks, readPicks, writePicks } from '../../../language/picks.js';
import { element, menu, testRow } from './test-row.js';

class ConditionPicker extends HTMLElement {
  readonly #problem = element('p', { className: 'problem', role: 'status' });
  #pickables: readonly Pickable[] = [];
  #picks: Picks | undefined;
  /** The text that the controls stand for. */
  #shown: string | undefined;
  #offered: string | undefined;

  constructor() {
    super();
    for (const type of ['input', 'change']) {
      this.addEventListener(type, (event) => {
        if (event.target === this.#field) return this.follow();
        event.stopPropagation();
        this.#write(type);
      });
    }
  }

  get #field(): HTMLTextAreaElement {
    return this.querySelector('textarea') as HTMLTextAreaElement;
  }

  get #controls(): HTMLElement {
    return this.querySelector('.picker-controls') as HTMLElement;
  }

  connectedCallback(): void {
    this.follow();
  }

  /** Shows what the field holds, if something else has changed it. */
  follow(): void {
    if (this.#field.value === this.#shown && this.dataset.pickables === this.#offered) return;
    this.#shown = this.#field.value;
    this.#offered = this.dataset.pickables;
    this.#pickables = JSON.parse(this.#offered ?? '[]');
    this.#picks = readPicks(this.#shown, this.#pickables);
    if (this.#picks?.tests.length === 0 && !this.hasAttribute('data-optional')) this.#addTest();
    this.#show();
  }

  /** Says whether every test has its answer, and leads to the first that lacks one. */
  checkComplete(): boolean {
    const index = this.#firstIncomplete();
    if (index < 0) return true;
    this.#problem.textContent = `Pick a question and an answer for condition ${index + 1}, or remove it.`;
    this.#focusTest(index);
    return false;
  }

  #firstIncomplete(): number {
    return this.#picks?.tests.findIndex((test) => !isComplete(test, this.#pickables)) ?? -1;
  }

  #focusTest(index: number): void {
    this.#controls.querySelectorAll('li')[index]?.querySelector('select')?.focus();
  }

  #addTest(): void {
    this.#picks ??= { join: 'and', tests: [] };
    this.#picks.tests.push({ subject: '', test: '', values: [] });
  }

  /** A form that saves by itself hears of a change only once the condition is whole. */
  #write(...events: string[]): void {
    if (!this.#picks) return;
    this.#shown = writePicks(this.#picks, this.#pickables);
    this.#field.value = this.#shown;
    if (this.#firstIncomplete() >= 0) return;
    this.#problem.textContent = '';
    for (const type of events) this.#field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  #show(): void {
    const tests = this.#picks?.tests ?? [];
    const label = !this.#picks
      ? 'Replace this condition'
      : tests.length > 0
        ? 'Add another condition'
        : 'Add a condition';
    const add = element('button', { type: 'button', className: 'button small' }, label);
    add.onclick = () => {
      this.#addTest();
      this.#show();
      this.#focusTest(this.#firstIncomplete());
    };
    const rows = tests.map((test, index) =>
      testRow(test, this.#pickables, index + 1, () => {
        tests.splice(index, 1);
        this.#show();
        this.#controls.querySelector<HTMLElement>(':scope > button')?.focus();
        this.#write('input', 'change');
      }),
    );
    const list = rows.length > 0 ? element('ol', { className: 'plain-list' }, ...rows) : '';
    this.#controls.classList.toggle('is-picked', this.#picks !== undefined);
    this.#controls.replaceChildren(
      this.#picks && rows.length > 1 ? joinMenu(this.#picks) : '',
      list,
      this.#problem,
      add,
    );
  }
}

function joinMenu(picks: Picks): HTMLElement {
  const options = [
    element('option', { value: 'and' }, 'All of these hold'),
    element('option', { value: 'or' }, 'Any of these holds'),
  ];
  return menu('How the conditions are joined', options, picks.join, (join) => {
    picks.join = join === 'or' ? 'or' : 'and';
  });
}

const pickersIn = (root: ParentNode) => [...root.querySelectorAll<ConditionPicker>('condition-picker')];

function refreshPickers(): void {
  for (const picker of pickersIn(document)) picker.follow();
}

customElements.define('condition-picker', ConditionPicker);
// Kept typing is put back as the page loads, and is discarded with a button.
for (const type of ['DOMContentLoaded', 'click', 'draft-refreshed']) document.addEventListener(type, refreshPickers);
// On the window, this runs before the script that saves the form.
window.addEventListener(
  'submit',
  (event) => {
    if (pickersIn(event.target as HTMLFormElement).every((picker) => picker.checkComplete())) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
