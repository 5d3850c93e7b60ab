import { isSame, noteOn } from '../../typing/merge.js';
import { followRows, isSameRows } from '../../typing/rows.js';
import {
  type Field,
  fieldsOf,
  hasTicks,
  isProposed,
  isRefused,
  labelOf,
  optionsOf,
  read,
  rowsOf,
  write,
} from './fields.js';
import { isPosted, namesRecords, recordAt } from './form-keys.js';
import { mergeField } from './merge-field.js';
import { removeNotes, reveal, showChange, showKept, showOtherTicks } from './notes.js';
import { forget, type KeptField, type KeptForm, load, update } from './storage.js';

const isTyped = ({ shown, typed }: KeptField): boolean => !isSame(shown, typed);

function keptField(field: Field, earlier?: KeptField): KeptField {
  const typed = read(field);
  if (!hasTicks(field)) {
    // Typing stays the rival of a value that was saved meanwhile, however often the page is loaded.
    const shown = earlier && isTyped(earlier) && !isSame(typed, field.saved) ? earlier.shown : field.saved;
    const isText = field.controls[0].matches('textarea, input:not([type=radio])');
    return { shown, typed, words: isText && !isSame(shown, typed) ? typed : [] };
  }
  const options = optionsOf(field);
  const isElsewhere = (value: string) => !options.includes(value);
  const ticked = [...typed, ...(earlier?.typed.filter(isElsewhere) ?? [])];
  return {
    shown: [...field.saved, ...(earlier?.shown.filter(isElsewhere) ?? [])],
    typed: ticked,
    words: [],
    labels: ticked.map((value) => labelOf(field, value) ?? earlier?.labels?.[earlier.typed.indexOf(value)] ?? value),
  };
}

/** Keeps what a form holds, along with what was typed into fields that it lacks at present. */
export function keep(form: HTMLFormElement, key: string): void {
  update(({ forms }) => {
    // A step that was taken has passed its values on, so there is nothing earlier to carry.
    const earlier = forms[key]?.isStep && isPosted(form) ? undefined : forms[key];
    const present = fieldsOf(form).map((field) => [field.key, keptField(field, earlier?.fields[field.key])] as const);
    const fields = { ...earlier?.fields, ...Object.fromEntries(present) };
    // A refused form is shown at the address to which it was posted, and not at its page's own.
    const page = (document.querySelector('[data-refused]') && earlier?.page) || recordAt(location.href);
    if (Object.values(fields).some(isTyped)) forms[key] = { page, fields, rows: rowsOf(form) ?? earlier?.rows };
    else delete forms[key];
  });
}

function addOtherTicks(form: HTMLFormElement, { fields }: KeptForm): void {
  const present = fieldsOf(form);
  for (const [key, { typed, labels }] of Object.entries(fields)) {
    const [name = ''] = key.split(' ');
    const options = present.filter((field) => field.key === key).flatMap(optionsOf);
    const others = typed.flatMap((value, index) =>
      options.includes(value) ? [] : [[value, labels?.[index] ?? value] as const],
    );
    if (labels && namesRecords(name) && others.length > 0) showOtherTicks(form, name, others);
  }
}

function discard(form: HTMLFormElement, key: string): void {
  forget(key);
  removeNotes(form);
  for (const field of fieldsOf(form)) write(field, field.saved);
}

/** Moves kept typing along with its rows. That of a removed row is kept apart, and so is offered to copy. */
function moveWithRows(form: HTMLFormElement, key: string): void {
  const rows = rowsOf(form);
  if (!rows) return;
  update(({ forms }) => {
    const kept = forms[key];
    if (!kept?.rows || isSameRows(kept.rows, rows)) return;
    const { moved, gone } = followRows(kept.fields, kept.rows, rows);
    forms[key] = { ...kept, rows, fields: moved };
    if (Object.values(gone).some(isTyped)) forms[`${key} ${kept.rows}`] = { page: kept.page, fields: gone };
  });
}

/** Puts kept typing back into a form, and says beside each field if its saved value has changed meanwhile. */
export function restore(form: HTMLFormElement, key: string): void {
  moveWithRows(form, key);
  const kept = load().forms[key];
  if (!kept) return;
  if (!isPosted(form)) addOtherTicks(form, kept);
  const merges = fieldsOf(form).flatMap((field) => {
    const earlier = kept.fields[field.key];
    // A form that only asks must show what its address asked, if that is something new.
    if (!earlier || (!isPosted(form) && !isSame(earlier.shown, field.saved))) return [];
    const versions = { ...earlier, saved: field.saved };
    const merged = mergeField(field, versions);
    const isOffered = merged.values.every((value) => value === '' || labelOf(field, value) !== undefined);
    return isOffered ? [{ field, versions, merged, isUnsaved: !isSame(merged.values, field.saved) }] : [];
  });
  for (const { field, merged } of merges) write(field, merged.values);
  // The server has written the notes of a refused form.
  if (!isRefused(form) && merges.some(({ isUnsaved }) => isUnsaved)) {
    for (const { field, versions, merged, isUnsaved } of merges) {
      const note = isProposed(field) ? undefined : noteOn(merged, versions, (value) => labelOf(field, value));
      if (note) showChange(field, note);
      if (note || isUnsaved) for (const control of changedControls(field)) reveal(control);
    }
    const text = isPosted(form) ? 'What you entered here earlier is not saved yet.' : 'Your earlier choices were kept.';
    showKept(form, text, () => discard(form, key));
  }
  // Typing that has come to equal the saved value is dropped, or it would return after the next change.
  if (!kept.isStep) keep(form, key);
}

/** Boxes that share a name can stand in many panels, and only those with a changed box should open. */
function changedControls(field: Field): readonly Element[] {
  if (!hasTicks(field)) return field.controls;
  const ticked = read(field);
  return field.controls.filter(({ value }) => ticked.includes(value) !== field.saved.includes(value));
}
