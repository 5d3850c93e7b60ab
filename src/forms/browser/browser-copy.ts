import type { Form } from '../form.js';
import type { OfflineDraft } from './offline-draft.js';

const STORE = 'drafts';

interface Stored {
  readonly revision: number;
  readonly entered: OfflineDraft;
}

/** A copy of the answers in this browser's own storage, kept only if the respondent asks for it. */
export class BrowserCopy {
  readonly #key: string;
  /** The revision that this page last read or wrote. */
  #revision: number | undefined;
  #database: Promise<IDBDatabase> | undefined;

  constructor({ bank, vendor, service }: Form) {
    // Browsers may give all local files one storage, so the path keeps two buyers' forms apart.
    this.#key = JSON.stringify([location.pathname, bank.id, bank.version, vendor, service]);
  }

  async load(): Promise<OfflineDraft | undefined> {
    const exists = (await indexedDB.databases()).some(({ name }) => name === 'vendorvet');
    const stored: Stored | undefined = exists ? await this.#use((store) => store.get(this.#key)) : undefined;
    this.#revision = stored?.revision;
    return stored?.entered;
  }

  /** Says whether it was saved: a copy that another tab has written since is never overwritten. */
  async save(entered: OfflineDraft): Promise<boolean> {
    let isOurs = false;
    await this.#use((store) => {
      const reading: IDBRequest<Stored | undefined> = store.get(this.#key);
      reading.onsuccess = () => {
        isOurs = !reading.result || reading.result.revision === this.#revision;
        if (!isOurs) return;
        this.#revision = Math.random();
        store.put({ revision: this.#revision, entered }, this.#key);
      };
      return reading;
    });
    return isOurs;
  }

  erase(): Promise<unknown> {
    return this.#use((store) => store.delete(this.#key));
  }

  async #use<T>(action: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
    this.#database ??= new Promise((resolve, reject) => {
      const opening = indexedDB.open('vendorvet');
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    const transaction = (await this.#database).transaction(STORE, 'readwrite');
    const request = action(transaction.objectStore(STORE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
