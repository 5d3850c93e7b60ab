import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 80;
const MOST_LISTED = 12;

/** A user's word or value as messages show it. */
export function quote(text: string): string {
  const line = text.slice(0, LONGEST_QUOTE).replace(/\s+/g, ' ');
  return `\`${line}${text.length > LONGEST_QUOTE ? '…' : ''}\``;
}

export function listOf(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function count(number: number, singular: string, plural = `${singular}s`): string {
  // The first use of a locale costs a command more time than scoring does.
  const digits = Number.isSafeInteger(number)
    ? String(number).replace(/\B(?=(\d{3})+$)/g, ',')
    : number.toLocaleString('en');
  return `${digits} ${number === 1 ? singular : plural}`;
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `needs_work` as "Needs work". */
export const idInWords = (id: string): string => capitalise(id.replaceAll('_', ' '));

/** Ends a text with a full stop unless it has its own. */
export const sentence = (text: string): string => (/[.?!…]$/.test(text) ? text : `${text}.`);

/** The candidate that `word` is most likely a slip for. */
export function closestMatch(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < bestDistance && edits < candidate.length) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** A sentence to follow "there is no such name": the likely spelling, else the choices, else `otherwise`. */
export function suggest(word: string, candidates: Iterable<string>, otherwise = 'Check its spelling.'): string {
  const all = [...candidates];
  const likely = closestMatch(word, all);
  if (likely !== undefined) return `Did you mean ${quote(likely)}?`;
  return all.length > 0 && all.length <= MOST_LISTED ? `Use ${listOf(all.map(quote), 'or')}.` : otherwise;
}
