import type { ChangeNote } from '../../typing/merge.js';
import type { Field } from './fields.js';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...content: (Node | string)[]
) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

export const quoted = (text: string) => Object.assign(element('blockquote', '', text), { dir: 'auto' });

function keptNote(text: string, discard: () => void): HTMLElement {
  const button = Object.assign(element('button', 'button link', 'Discard'), { type: 'button' });
  const note = element('div', 'kept-note', element('p', '', `${text} `, button));
  button.addEventListener('click', () => {
    discard();
    note.remove();
  });
  return note;
}

/** Says that a form holds typing that is not saved. */
export function showKept(form: HTMLFormElement, text: string, discard: () => void): void {
  const note = keptNote(text, discard);
  const heading = form.querySelector(':scope > :is(header, h2)');
  if (heading) heading.after(note);
  else form.prepend(note);
}

/** Marks a field that was filled in again, and opens the panels around it. */
export function reveal(control: Element): void {
  control.closest('.field')?.classList.add('is-kept');
  for (let panel = control.closest('details'); panel; panel = panel.parentElement?.closest('details') ?? null) {
    panel.open = true;
  }
}

/** The same note as the server puts beside a field of a refused form. */
export function showChange({ controls: [control] }: Field, { heading, other }: ChangeNote): void {
  const note = element('div', 'change-note', element('p', '', heading), quoted(other));
  const group = control.closest('fieldset.field');
  const described = group ?? control;
  note.id = `${control.id}-change`;
  described.setAttribute('aria-describedby', `${described.getAttribute('aria-describedby') ?? ''} ${note.id}`.trim());
  (group?.querySelector('.choices') ?? control).before(note);
}

export function removeNotes(form: HTMLFormElement): void {
  for (const note of form.querySelectorAll('.change-note, .kept-ticks')) note.remove();
  for (const field of form.querySelectorAll('.is-kept')) field.classList.remove('is-kept');
}

/** Adds boxes for records that were ticked in another search, or on another page of the list. */
export function showOtherTicks(form: HTMLFormElement, name: string, ticks: readonly (readonly [string, string])[]) {
  const boxes = ticks.map(([value, label]) => {
    const box = Object.assign(element('input', ''), { type: 'checkbox', id: `kept-${value}`, name, value });
    return element('div', 'choice', box, Object.assign(element('label', '', label), { htmlFor: box.id }));
  });
  const legend = element('legend', 'label', 'Ticked earlier, and not in this list');
  const group = element('fieldset', 'kept-ticks', legend, element('div', 'choices', ...boxes));
  const buttons = form.querySelector(':scope > .buttons');
  if (buttons) buttons.before(group);
  else form.append(group);
}

/** Offers the text of a form that the page does not have any more. */
export function showStranded(texts: readonly string[], discard: () => void): void {
  const note = keptNote('You typed this in a form that is not on the page now. It was not saved.', discard);
  note.append(...texts.map(quoted));
  document.querySelector('main .page, main.column')?.prepend(note);
}
