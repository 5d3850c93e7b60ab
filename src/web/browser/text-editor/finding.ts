// Moves about in the text. The browser's own search would miss the lines that CodeMirror has not drawn.
import { EditorView } from '@codemirror/view';
import { offsetOf } from './checking.js';

function select(view: EditorView, anchor: number, head = anchor): void {
  view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
}

/** Goes to the line and column in an address's fragment, and says whether it has them. */
export function goToPlace(view: EditorView, fragment: string): boolean {
  const [, line, column] = /^#at-(\d+)-(\d+)$/.exec(fragment) ?? [];
  if (!line) return false;
  select(view, offsetOf(view.state.doc, Number(line), Number(column)));
  view.focus();
  return true;
}

/** Typing in the box shows the nearest match, Enter the next one, and Escape returns to the text there. */
export function findWith(box: HTMLInputElement, view: EditorView): void {
  const findFrom = (offset: number) => {
    const pattern = new RegExp(
      box.value.replace(/[^\p{L}\p{N}\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`),
      'giu',
    );
    const matches = box.value ? [...view.state.doc.toString().matchAll(pattern)] : [];
    const match = matches.find(({ index }) => index >= offset) ?? matches[0];
    box.setAttribute('aria-invalid', String(box.value !== '' && !match));
    if (match) select(view, match.index, match.index + match[0].length);
  };
  box.hidden = false;
  box.addEventListener('input', () => findFrom(view.state.selection.main.from));
  box.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter') findFrom(view.state.selection.main.to);
    if (key === 'Escape') view.focus();
  });
}
