import { element, quoted } from '../typing/notes.js';

export interface Problem {
  readonly field?: string;
  readonly message: string;
}

export function showState(text: string, isFailing = false): void {
  const state = document.getElementById('save-state');
  if (state?.textContent !== text) state?.replaceChildren(text);
  state?.classList.toggle('is-failing', isFailing);
}

export function button(label: string, act: () => void): HTMLButtonElement {
  const made = Object.assign(element('button', 'button small', label), { type: 'button' });
  made.addEventListener('click', act);
  return made;
}

/** The notice that is on show for each form, or for the connection. */
const notices = new Map<unknown, HTMLElement>();

export function clearNotice(about: unknown): void {
  notices.get(about)?.remove();
  notices.delete(about);
}

export function showNotice(about: unknown, ...content: Node[]): void {
  const notice = element('div', 'callout warn', ...content);
  // A screen reader would read the same words out again at every try.
  if (notices.get(about)?.textContent === notice.textContent) return;
  clearNotice(about);
  notices.set(about, notice);
  document.getElementById('save-problems')?.append(notice);
}

const closer = (about: unknown) => button('Close', () => clearNotice(about));

/** Says what a button did, where that may be out of sight, as on another tab. */
export function showDone(text: string): void {
  showNotice('done', element('p', '', text.replaceAll('`', '')), element('div', 'buttons', closer('done')));
  notices.get('done')?.classList.replace('warn', 'info');
}

const inWords = ({ message }: Problem): string => message.replaceAll('`', '');

/** Says why a form was refused, at the foot of the window and beside each field that is at fault. */
export function showProblems(form: HTMLFormElement, problems: readonly Problem[], ...buttons: HTMLElement[]): void {
  const lines = problems.map((problem) => element('p', '', inWords(problem)));
  showNotice(form, ...lines, element('div', 'buttons', ...buttons, closer(form)));
  for (const problem of problems) {
    const control = form.querySelector(`[name="${CSS.escape(problem.field ?? '')}"]:not([type=hidden])`);
    control?.setAttribute('aria-invalid', 'true');
    const note = element('p', 'problem', inWords(problem));
    note.dataset.added = 'problem';
    control?.closest('.field')?.append(note);
  }
}

export function clearProblems(form: HTMLFormElement): void {
  clearNotice(form);
  for (const note of form.querySelectorAll('[data-added=problem]')) note.remove();
  for (const control of form.querySelectorAll('[aria-invalid]')) control.removeAttribute('aria-invalid');
}

/** Offers the text of fields that have left the page, as when a colleague removed their question. */
export function showStranded(texts: readonly string[]): void {
  const heading = element(
    'p',
    '',
    'What you were editing has gone, so this was not saved. Copy it if you still need it:',
  );
  showNotice(texts, heading, ...texts.map(quoted), element('div', 'buttons', closer(texts)));
}
