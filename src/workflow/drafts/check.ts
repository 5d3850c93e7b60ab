import { toStoredBank } from '../../bank/stored-bank.js';
import type { Diagnostic } from '../../base/diagnostic.js';
import { sha256 } from '../../input/digest.js';
import type { Db } from '../../store/store.js';
import { selectLatestBanks } from '../banks/list.js';
import { publishedBank } from '../banks/published.js';
import type { ReadContext } from '../kernel/change.js';
import { offThread, ownThread } from '../kernel/off-thread.js';
import type { CheckedDraft, IncludableBanks } from './check-work.js';
import type { DraftFiles } from './draft.js';

/** The latest version of each published bank. With `files`, only of those whose id is written somewhere in them. */
export async function loadIncludableBanks(db: Db, files?: DraftFiles): Promise<IncludableBanks> {
  const including = Object.values(files ?? {}).filter((text) => text.includes('include'));
  const banks = [];
  for (const { id, digest } of await selectLatestBanks(db).orderBy('id').execute()) {
    if (files && !including.some((text) => text.includes(id))) continue;
    banks.push([id, toStoredBank(await publishedBank(db, digest))] as const);
  }
  return Object.fromEntries(banks);
}

/** Keeps the last few outcomes of slow work. A key must hold all that its outcome rests on, so that none can go stale. */
export function remembered<T>(most = 16) {
  const outcomes = new Map<string, Promise<T>>();
  return (restsOn: readonly unknown[], work: () => Promise<T>): Promise<T> => {
    const key = sha256(JSON.stringify(restsOn));
    const outcome = outcomes.get(key) ?? work();
    outcomes.delete(key);
    outcomes.set(key, outcome);
    for (const oldest of [...outcomes.keys()].slice(0, -most)) outcomes.delete(oldest);
    outcome.catch(() => outcomes.delete(key));
    return outcome;
  };
}

/** The same for work on the files of a draft. */
export function cached<T>(work: (reader: ReadContext, files: DraftFiles, banks: IncludableBanks) => Promise<T>) {
  const outcomeOf = remembered<T>();
  return async (reader: ReadContext, { files }: { readonly files: DraftFiles }): Promise<T> => {
    const banks = await loadIncludableBanks(reader.db, files);
    return outcomeOf([files, Object.values(banks).map(({ digest }) => digest)], () => work(reader, files, banks));
  };
}

/** A draft's bank and its diagnostics. Each revision is built once, on another thread, so call it freely. */
export const checkDraft = cached<CheckedDraft>((reader, files, banks) =>
  offThread(reader, 'checkDraftFiles', files, banks),
);

/** The search can take seconds. It has a thread to itself, so that it delays no quick check and nobody else's work. */
const onSearchThread = ownThread(300_000);

/** The diagnostics of `checkDraft`, with those of the slower search that `vendorvet check` makes. */
export const analyseDraft = cached<readonly Diagnostic[]>((_reader, files, banks) =>
  onSearchThread('analyseDraftFiles', files, banks),
);
