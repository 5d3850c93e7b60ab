// Brings the page up to date in place. What the user has typed, opened and focused stays as it is.

import { isSame, type Values } from '../../typing/merge.js';
import { morphdom } from '../morphdom/morphdom.js';
import { type Field, fieldsOf, read, write } from '../typing/fields.js';
import { keyOf } from '../typing/form-keys.js';
import { keep } from '../typing/forms.js';
import { isSameIn, mergeField } from '../typing/merge-field.js';
import { forget } from '../typing/storage.js';
import { isAutosaved } from './page.js';
import { showStranded } from './status.js';

/** What a form's fields held when it was sent, by their keys. */
export type Sent = ReadonlyMap<string, Values>;

export interface Unconfirmed {
  /** The last sending that the server accepted. */
  accepted?: Sent;
  /** Those that had no answer, and so may or may not have been saved. */
  readonly unanswered: Sent[];
}

/** Names each form and control by its record. The ids of fields count from the top, and shift when one is added. */
function keysIn(page: Element): Map<Node, string> {
  const keys = new Map<Node, string>();
  const seen = new Map<string, number>();
  for (const node of page.querySelectorAll('[id]:not([id^=field-]), form, form [name], form button')) {
    // What a script has put into its own element must not be taken for one of the server's buttons.
    if (node.parentElement?.closest('[data-own]')) continue;
    const form = node.closest('form');
    const value = node.matches('button, [type=checkbox], [type=radio]') ? node.getAttribute('value') : '';
    const isNamed = node.hasAttribute('id') && !node.matches('[id^=field-]');
    const key = isNamed
      ? node.getAttribute('id')
      : [node.tagName, form && keyOf(form), node.getAttribute('name'), value];
    const times = seen.get(`${key}`) ?? 0;
    seen.set(`${key}`, times + 1);
    keys.set(node, `${key} ${times}`);
  }
  return keys;
}

function morph(page: Element, next: Element): void {
  const keys = new Map([...keysIn(page), ...keysIn(next)]);
  // The script's own notes are taken out, and put back beside the same controls.
  const notes = [...page.querySelectorAll('[data-added]')].map((note) => {
    const control = note.parentElement?.querySelector('[name]:not([type=hidden])');
    note.remove();
    return { note, control };
  });
  morphdom(page, next, {
    getNodeKey: (node) => keys.get(node),
    onBeforeElUpdated(from, to) {
      if (from instanceof HTMLDetailsElement) to.toggleAttribute('open', from.open);
      if (from.hasAttribute('data-own') && to.hasAttribute('data-own')) return false;
      if (from.matches('input:not([type=hidden]), textarea') && from.tagName === to.tagName) {
        // Only what is saved changes here. Setting the value would move the caret and empty the browser's own undo.
        for (const { name } of [...from.attributes]) if (!to.hasAttribute(name)) from.removeAttribute(name);
        for (const { name, value } of to.attributes)
          if (from.getAttribute(name) !== value) from.setAttribute(name, value);
        if (from.textContent !== to.textContent) from.textContent = to.textContent;
        return false;
      }
      return true;
    },
  });
  for (const { note, control } of notes) (control?.closest('.field') ?? control?.parentElement)?.append(note);
}

/** Gives the fields in which a colleague's value now stands against the user's. */
export function refreshPage(next: Element, sendings: ReadonlyMap<HTMLFormElement, Unconfirmed>) {
  const page = document.querySelector('main .page');
  const focused = document.activeElement;
  const card = focused?.closest('.card');
  const before = [...document.forms].map((form) => ({
    form,
    key: keyOf(form),
    fields: fieldsOf(form).map((field) => ({
      key: field.key,
      saved: field.saved,
      typed: read(field),
      isText: field.controls[0].matches('textarea, [type=text]'),
    })),
  }));
  if (page) morph(page, next);

  const rivals: [HTMLFormElement, Field, shown: Values][] = [];
  const stranded: string[] = [];
  for (const { form, key, fields } of before) {
    const { accepted, unanswered = [] } = sendings.get(form) ?? {};
    const present = new Map(form.isConnected ? fieldsOf(form).map((field) => [field.key, field]) : []);
    for (const { key: name, saved, typed, isText } of fields) {
      const field = present.get(name);
      const arrived =
        field && unanswered.map((sent) => sent.get(name)).find((sent) => sent && isSameIn(field, sent, field.saved));
      const shown = arrived ?? accepted?.get(name) ?? saved;
      if (!field) {
        if (isText && !isSame(shown, typed)) stranded.push(...typed.filter(Boolean));
        continue;
      }
      const versions = { shown, typed, saved: field.saved };
      const { values, change } = mergeField(field, versions);
      if (JSON.stringify(read(field)) !== JSON.stringify(values)) write(field, values);
      if (change === 'rival' && isAutosaved(form)) rivals.push([form, field, shown]);
    }
    // Kept typing goes on remembering the value that it was typed over, while that matters.
    if (key && !rivals.some(([each]) => each === form) && !form.querySelector('[data-added=rival]')) forget(key);
    if (key && form.isConnected) keep(form, key);
  }
  if (stranded.length > 0) showStranded(stranded);
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    // If its control has gone, the focus stays as near as it can, so that nobody must tab through the whole page again.
    const heading = card?.isConnected ? card.querySelector('h2') : null;
    if (heading) heading.tabIndex = -1;
    const target =
      focused.isConnected && !focused.matches(':disabled')
        ? focused
        : (heading ?? document.querySelector<HTMLElement>('.tabs [aria-current]'));
    target?.focus({ preventScroll: true });
  }
  document.dispatchEvent(new Event('draft-refreshed'));
  return rivals;
}
