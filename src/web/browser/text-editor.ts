// Shows a file of a draft in CodeMirror. The form's own box of text holds a copy, which editor.ts saves like any field.
// In a shadow root CodeMirror uses constructed style sheets, which the content policy allows.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintGutter, nextDiagnostic } from '@codemirror/lint';
import { Transaction } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { changesBetween } from '../../base/lines.js';
import { one } from '../../forms/browser/dom.js';
import { checking } from './text-editor/checking.js';
import { findWith, goToPlace } from './text-editor/finding.js';
import { rulesLanguage } from './text-editor/rules.js';
import { theme } from './text-editor/theme.js';
import { hiddenValue } from './typing/fields.js';

const form = one<HTMLFormElement>('#text-form');
const box = one<HTMLTextAreaElement>('textarea', form);
const findBox = one<HTMLInputElement>('#text-find');
const holder = one('#text-editor');
const root = holder.attachShadow({ mode: 'open', delegatesFocus: true });
const path = hiddenValue(form, 'path') ?? '';

const copyToBox = EditorView.updateListener.of(({ docChanged, state }) => {
  if (!docChanged || box.value === state.doc.toString()) return;
  box.value = state.doc.toString();
  box.dispatchEvent(new Event('input', { bubbles: true }));
});

function startFinding(): boolean {
  findBox.focus();
  findBox.select();
  return true;
}

holder.hidden = false;
const view = new EditorView({
  root,
  parent: root,
  doc: box.value,
  extensions: [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    drawSelection(),
    history(),
    EditorView.lineWrapping,
    // Tab has no binding, so it moves on as it does from any other field.
    keymap.of([
      { key: 'F8', run: nextDiagnostic },
      { key: 'Mod-f', run: startFinding },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({ 'aria-label': `The text of ${path}`, tabindex: '0' }),
    path.endsWith('.rules') ? rulesLanguage : [],
    checking(form, one('#text-status')),
    theme,
    copyToBox,
  ],
});

/** Takes in a colleague's lines, an undo or kept typing. The caret stays at its word, and Ctrl+Z leaves them alone. */
function copyFromBox(): void {
  const changes = changesBetween(view.state.doc.toString(), box.value);
  if (changes.length === 0) return;
  view.dispatch({
    changes: changes.map(({ start, end, text }) => ({ from: start, to: end, insert: text })),
    annotations: Transaction.addToHistory.of(false),
  });
}

document.addEventListener('draft-refreshed', () => {
  copyFromBox();
  if (document.activeElement === holder && !view.hasFocus) view.focus();
});

// The form's buttons settle a clash or discard kept typing. They remove themselves, and the box cannot take the focus.
form.addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  copyFromBox();
  view.focus();
});

one('#text-problems').addEventListener('click', (event) => {
  const link = (event.target as Element).closest('a');
  const isHere = link && new URLSearchParams(link.search).get('file_id') === path;
  if (isHere && goToPlace(view, link.hash)) event.preventDefault();
});

findWith(findBox, view);
goToPlace(view, location.hash);
