import type { Values } from '../../typing/merge.js';
import { type Field, fieldsOf, labelOf, write } from '../typing/fields.js';
import { theirSideOf } from '../typing/merge-field.js';
import { element, quoted, reveal } from '../typing/notes.js';
import { button, clearNotice, showNotice } from './status.js';

/** A form is not saved while its author has yet to choose between their value and a colleague's. */
export const isHeld = (form: HTMLFormElement): boolean => form.querySelector('[data-added=rival]') !== null;

/** Shows a colleague's value beside what the user typed over `shown`, and asks which is to stay. */
export function holdRival(form: HTMLFormElement, field: Field, shown: Values, resume: () => void): void {
  const [control] = field.controls;
  const holder = control.closest('.field') ?? control.parentElement;
  const settle = (useTheirs: boolean) => () => {
    const present = fieldsOf(form).find(({ key }) => key === field.key);
    if (useTheirs && present) write(present, theirSideOf(present, shown).values);
    note.remove();
    if (!isHeld(form)) clearNotice(form);
    control.focus();
    // Whatever shows the field in a way of its own hears of the new value, and so does the script that keeps typing.
    control.dispatchEvent(new Event('input', { bubbles: true }));
    resume();
  };
  const theirs = theirSideOf(field, shown)
    .rivals.map((value) => labelOf(field, value))
    .join(', ');
  const note = element(
    'div',
    'change-note',
    element('p', '', 'Someone else changed this meanwhile, to:'),
    quoted(theirs || '(nothing)'),
    element('div', 'buttons', button('Keep mine', settle(false)), button('Use theirs', settle(true))),
  );
  note.dataset.added = 'rival';
  holder?.querySelector('[data-added=rival]')?.remove();
  holder?.append(note);
  reveal(control);
  showNotice(
    form,
    element('p', '', 'Someone else changed a field that you were editing. Choose beside it which to keep.'),
  );
}
