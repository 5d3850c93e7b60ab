import { element } from '../typing/notes.js';
import { button, type Problem } from './status.js';

/** Lists what else an edit would change, and asks whether to make it. */
export function askToConfirm(consequences: readonly Problem[]): Promise<boolean> {
  const heading = Object.assign(element('h2', '', 'This also changes other things'), { id: 'confirm-heading' });
  const list = element('ul', '', ...consequences.map(({ message }) => element('li', '', message)));
  Object.assign(list, { id: 'confirm-list', tabIndex: 0, autofocus: true });
  const agree = button('Make these changes', () => dialog.close('yes'));
  agree.classList.add('primary');
  const buttons = element(
    'div',
    'buttons',
    agree,
    button('Cancel', () => dialog.close()),
  );
  const dialog = element('dialog', 'card confirm', heading, list, buttons);
  dialog.setAttribute('aria-labelledby', heading.id);
  dialog.setAttribute('aria-describedby', list.id);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    });
  });
}
