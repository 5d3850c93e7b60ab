// Saves each choice of the mapping step as it is made, and shows its outcome in place. Without this, a button does both.
import { morphdom } from './morphdom/morphdom.js';

type Control = HTMLInputElement | HTMLSelectElement;

/** Arrow keys pass through the options of a closed list, and only the one that is left standing should count. */
const PAUSE = 500;

const step = () => document.querySelector<HTMLElement>('#mapping');
const form = () => document.querySelector<HTMLFormElement>('#mapping-form');

/** The controls that were changed and not sent yet, by name. */
const unsent = new Map<string, Control>();
let timer: ReturnType<typeof setTimeout> | undefined;
let sending: Promise<boolean> | undefined;

function showPage(next: Element): void {
  const page = step();
  if (!page) return;
  const focused = document.activeElement;
  const top = focused?.getBoundingClientRect().top ?? 0;
  const cells = page.querySelector('#cells');
  const { scrollTop = 0, scrollLeft = 0 } = cells ?? {};
  morphdom(page, next, {
    onBeforeElUpdated(from, to) {
      if (from instanceof HTMLDetailsElement && from.open) to.toggleAttribute('open', true);
      // What is being typed or chosen at this moment stays as it is.
      const isInUse = from === document.activeElement && from instanceof HTMLInputElement;
      return !isInUse && !unsent.has(from.getAttribute('name') ?? '') && !from.matches('[data-apply]');
    },
  });
  // A part that comes or goes moves those after it, which would take the user's place from them.
  cells?.scrollTo(scrollLeft, scrollTop);
  if (focused instanceof HTMLElement && page.contains(focused)) {
    focused.focus({ preventScroll: true });
    window.scrollBy(0, focused.getBoundingClientRect().top - top);
  }
}

/** Says whether everything was saved. If not, the whole form is posted, so that the server can say why and keep it. */
async function sendAll(): Promise<boolean> {
  for (let own = form(); own && unsent.size > 0; own = form()) {
    const all = new FormData(own);
    const about = { ...JSON.parse(String(all.get('about'))), shown: {} };
    const body = new URLSearchParams({ _csrf: String(all.get('_csrf')), about: JSON.stringify(about) });
    for (const [name, { value }] of unsent) body.set(name, value);
    unsent.clear();
    const html = await fetch(own.action, { method: 'POST', body }).then(
      (response) => (response.ok ? response.text() : ''),
      () => '',
    );
    const next = new DOMParser().parseFromString(html, 'text/html').querySelector('#mapping');
    if (!next) {
      own.submit();
      return false;
    }
    showPage(next);
    document.querySelector('.error-summary')?.remove();
  }
  return true;
}

function send(): Promise<boolean> {
  clearTimeout(timer);
  sending ??= sendAll().finally(() => {
    sending = undefined;
    step()?.removeAttribute('aria-busy');
  });
  return sending;
}

document.querySelector('[data-apply]')?.setAttribute('hidden', '');

document.addEventListener('change', ({ target }) => {
  const control = target as Control;
  if (control.form !== form()) return;
  unsent.set(control.name, control);
  step()?.setAttribute('aria-busy', 'true');
  clearTimeout(timer);
  timer = setTimeout(send, PAUSE);
});

// A link or a button waits until the choices before it are saved.
document.addEventListener('click', async (event) => {
  const pressed = (event.target as Element).closest<HTMLElement>('a, button');
  if (!pressed || (unsent.size === 0 && !sending)) return;
  event.preventDefault();
  if (await send()) pressed.click();
});
