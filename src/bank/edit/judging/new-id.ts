import { idFrom, uniqueNamer } from '../../../base/ids.js';
import type { BankText } from '../questions/bank-text.js';

/** An id from a title. That of a policy starts with `our_`, so that no later version of its base can have it too. */
export function newId(bank: BankText, title: string, fallback: string, taken: Iterable<string>): string {
  const claim = uniqueNamer();
  for (const id of new Set(taken)) claim(id);
  const words = title.split(/\s+/).slice(0, 6).join(' ');
  return claim(idFrom(bank.readable.base ? `our ${words}` : words, fallback));
}
