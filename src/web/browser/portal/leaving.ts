import type { SaveRequest, SectionData } from '../../portal/protocol.js';
import type { Autosave } from './autosave.js';
import type { Connection } from './connection.js';
import type { ServedFiles } from './served-files.js';

/** Browsers send no more than 64 KB for a page that has gone. */
const LARGEST_FAREWELL = 60_000;

/** A browser may have no storage, or no room in it. */
function inStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * A reload can fetch the page before the last words have arrived. The tab's own storage therefore carries whatever is
 * unsaved, and nothing else, from one load of the page to the next.
 */
export function takeUnsaved({ storageKey }: SectionData): SaveRequest | undefined {
  return inStorage((storage) => {
    const stored = storage.getItem(storageKey);
    storage.removeItem(storageKey);
    return stored ? JSON.parse(stored) : undefined;
  });
}

/** Sees to it that nothing typed is lost, by whichever way the page is left. */
export function guardLeaving(autosave: Autosave, files: ServedFiles, connection: Connection, data: SectionData): void {
  let isPosting = false;
  const settle = () => files.finished().then(() => autosave.flush());

  document.addEventListener('submit', async (event) => {
    const form = event.target as HTMLFormElement;
    // Saving may replace the button, along with the conflict that it belongs to.
    const { name = '', value = '' } = (event.submitter as HTMLButtonElement | null) ?? {};
    event.preventDefault();
    await settle();
    if (isPosting || (autosave.hasFailed && form.id === 'section')) return;
    isPosting = true;
    form.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
    form.submit();
  });
  document.addEventListener('click', (event) => {
    const link = (event.target as HTMLElement).closest<HTMLAnchorElement>('a[data-leaves]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void settle().then(() => location.assign(link.href));
  });
  document.addEventListener('visibilitychange', () => document.hidden && !isPosting && autosave.flush());
  window.addEventListener('online', () => autosave.flush());

  window.addEventListener('beforeunload', (event) => {
    const isTooLarge = new Blob([JSON.stringify(autosave.unsaved() ?? '')]).size > LARGEST_FAREWELL;
    const isAtRisk = autosave.hasFailed || autosave.hasRefused || files.isBusy || isTooLarge;
    if (isAtRisk && !isPosting) event.preventDefault();
  });
  window.addEventListener('pagehide', () => {
    const unsaved = isPosting ? undefined : autosave.unsaved();
    if (!unsaved) return;
    inStorage((storage) => storage.setItem(data.storageKey, JSON.stringify(unsaved)));
    connection.send(data.saveUrl, unsaved, true).catch(() => undefined);
  });
  // A page that the browser kept in memory has versions from before it was left.
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
