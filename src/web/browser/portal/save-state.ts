import { one, showMessage } from '../../../forms/browser/dom.js';

/** Says in the page's bar whether what is on the screen has been saved. */
export function showSaveState(state: 'saving' | 'saved' | 'unsaved', why?: string, offersRetry = false): void {
  const label = one('#save-state');
  label.dataset.state = state;
  label.textContent = { saving: 'Saving…', saved: 'Saved', unsaved: 'Not saved' }[state];
  // It is an alert, which a screen reader would repeat at each attempt.
  if (one('#save-problem').textContent !== (why ?? '')) showMessage(one('#save-problem'), why);
  one('#save-trouble').hidden = why === undefined;
  one('#save-again').hidden = !offersRetry;
}
