import { type Field, fieldsOf, read } from '../typing/fields.js';
import { isSameIn } from '../typing/merge-field.js';

/** The draft as the page shows it. */
export function draftState() {
  const { href, revision, others } = document.getElementById('draft')?.dataset ?? {};
  return { href, revision: Number(revision), others: Number(others) };
}

export const isAutosaved = (form: HTMLFormElement): boolean => form.classList.contains('autosave');
export const isEditorForm = (form: HTMLFormElement): boolean => form.matches('.autosave, .edit');

export const isTyped = (field: Field): boolean => !isSameIn(field, read(field), field.saved);

export const unsavedForms = (): HTMLFormElement[] =>
  [...document.forms].filter((form) => isAutosaved(form) && fieldsOf(form).some(isTyped));

/** Forms that show a saved value and wait for their button. Among those that save themselves, that is easily missed. */
export const unsentForms = (): HTMLFormElement[] =>
  [...document.forms].filter((form) => form.matches('.reminds') && fieldsOf(form).some(isTyped));
