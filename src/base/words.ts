import { distance } from 'fastest-levenshtein';

const MAX_QUOTE_LENGTH = 80;
const MAX_LISTED = 12;

/** A user's word or value as messages show it. */
export function quote(text: string): string {
  const line = text.slice(0, MAX_QUOTE_LENGTH).replace(/\s+/g, ' ');
  return `\`${line}${text.length > MAX_QUOTE_LENGTH ? '…' : ''}\``;
}

export function listOf(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** A number with its noun, such as "1,000 rows". */
export function count(number: number, singular: string, plural = `${singular}s`): string {
  // `toLocaleString` loads locale data on first use, which would take a short command longer than scoring does.
  const digits = Number.isSafeInteger(number)
    ? String(number).replace(/\B(?=(\d{3})+$)/g, ',')
    : number.toLocaleString('en');
  return `${digits} ${number === 1 ? singular : plural}`;
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Turns an id such as `needs_work` into "Needs work". */
export const idInWords = (id: string): string => capitalise(id.replaceAll('_', ' '));

/** Ends a text with a full stop unless it has its own. */
export const sentence = (text: string): string => (/[.?!…]$/.test(text) ? text : `${text}.`);

/** The candidate that `word` is most likely a misspelling of, if any is close enough. */
export function closestMatch(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < bestDistance && edits < candidate.length) {
      best = candidate;
      bestDistance = edits;
    }
  }
  return best;
}

/** A sentence to follow "there is no such name": the likely spelling, else the choices, else `otherwise`. */
export function suggest(word: string, candidates: Iterable<string>, otherwise = 'Check its spelling.'): string {
  const all = [...candidates];
  const likely = closestMatch(word, all);
  if (likely !== undefined) return `Did you mean ${quote(likely)}?`;
  return all.length > 0 && all.length <= MAX_LISTED ? `Use ${listOf(all.map(quote), 'or')}.` : otherwise;
}

const MOST_LISTED = 8;

export function listFirstFew(items: readonly (string | number)[], separator = ', '): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(separator) + (more > 0 ? ` and ${more} more` : '');
}

/** What follows a bank's title. A whole number alone would read as a part of the title. */
export const versionAfterTitle = (version: string): string =>
  /^\d+$/.test(version) ? `, version ${version}` : ` ${version}`;

/** The start of a text that is given in full elsewhere. It never ends in half a character. */
export const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
