// Saves the forms of the bank editor without leaving the page, and keeps the page up to date.
// docs/development.md says what a tab must do to use it.

import { showEffects } from './editor/effects.js';
import { draftState, isAutosaved, isEditorForm, isTyped, unsavedForms, unsentForms } from './editor/page.js';
import { holdRival } from './editor/rivals.js';
import { enqueue, hasWork, refreshSoon, save, showWhatIsSaved } from './editor/saving.js';
import { showNotice, showState } from './editor/status.js';
import './picker/condition-picker.js';
import { fieldsOf } from './typing/fields.js';
import { keyOf } from './typing/form-keys.js';
import { element } from './typing/notes.js';
import { load } from './typing/storage.js';

const PAUSE = 400;
const LOOK_EVERY = 5000;
/** Asking keeps the session alive, so an editor that was left alone stops asking. */
const IDLE_AFTER = 5 * 60_000;

const pauses = new Map<HTMLFormElement, ReturnType<typeof setTimeout>>();
let activeAt = Date.now();

function saveNow(form: HTMLFormElement): void {
  clearTimeout(pauses.get(form));
  pauses.delete(form);
  save(form);
}

const autosavedFormOf = ({ target }: Event) => {
  const form = (target as Element).closest('form');
  return form && isAutosaved(form) ? form : undefined;
};

document.addEventListener('input', (event) => {
  const form = autosavedFormOf(event);
  if (!form) return showWhatIsSaved();
  showState('Saving…');
  clearTimeout(pauses.get(form));
  pauses.set(form, setTimeout(saveNow, PAUSE, form));
});

document.addEventListener('change', (event) => {
  const form = autosavedFormOf(event);
  if (form) saveNow(form);
});

// This runs before the script that keeps typing, which would take the page to be leaving.
document.addEventListener(
  'submit',
  (event) => {
    const form = event.target as HTMLFormElement;
    if (!isEditorForm(form)) return;
    event.preventDefault();
    for (const waiting of pauses.keys()) saveNow(waiting);
    save(form, { submitter: event.submitter });
  },
  { capture: true },
);

// A link is followed once what was typed before it has been saved.
document.addEventListener('click', (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href]:not([target])');
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!link || !isPlain || (pauses.size === 0 && !hasWork())) return;
  event.preventDefault();
  for (const waiting of pauses.keys()) saveNow(waiting);
  enqueue(async () => location.assign(link.href));
});

window.addEventListener('beforeunload', (event) => {
  if ([...unsavedForms(), ...unsentForms()].length > 0) event.preventDefault();
});

for (const type of ['keydown', 'pointermove']) {
  document.addEventListener(type, () => {
    activeAt = Date.now();
  });
}

async function lookForOthers(): Promise<void> {
  if (document.hidden || hasWork() || Date.now() - activeAt > IDLE_AFTER) return;
  const shown = draftState();
  const response = await fetch(`${shown.href}/state`, { headers: { accept: 'application/json' }, redirect: 'error' });
  if (response.status === 404)
    return showNotice(
      'page',
      element('p', '', 'This draft has been published or discarded, so it cannot be changed here.'),
    );
  const { revision, others }: { revision: number; others: string[] } = await response.json();
  if (revision !== shown.revision || others.length !== shown.others) refreshSoon();
  else await showEffects();
}

// A look that fails needs no notice, since the next save says what is wrong.
setInterval(() => lookForOthers().catch(() => undefined), LOOK_EVERY);

document.addEventListener('draft-refreshed', showEffects);
void showEffects();

showWhatIsSaved();
// Typing that was put back is discarded with a button.
document.addEventListener('click', () => setTimeout(showWhatIsSaved));
if (document.querySelector('[data-refresh-soon]')) refreshSoon();

// Typing that an earlier page could not save has been put back. It is saved unless somebody changed the same field.
for (const form of unsavedForms()) {
  for (const field of fieldsOf(form).filter(isTyped)) {
    const note = field.controls[0].closest('.field')?.querySelector('.change-note');
    note?.remove();
    const shown = load().forms[keyOf(form) ?? '']?.fields[field.key]?.shown ?? [];
    if (note) holdRival(form, field, shown, () => save(form));
  }
  save(form);
}
