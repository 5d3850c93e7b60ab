import { LineBreaker } from 'linebreak';

/** Latin words and numbers with single spaces, and at most a mark after each: a line may end after any space. */
const ORDINARY = /^[A-Za-z0-9]+(?:[,.:;?]? [A-Za-z0-9]+)*[,.:;?]?$/;

let thaiWords: Intl.Segmenter | undefined;

/** The offsets at which a line may end, in order. The last is the end of the text. */
export function breaksIn(text: string): number[] {
  const breaks: number[] = [];
  if (text.length < 2000 && ORDINARY.test(text)) {
    for (let at = text.indexOf(' '); at >= 0; at = text.indexOf(' ', at + 1)) breaks.push(at + 1);
    breaks.push(text.length);
    return breaks;
  }
  const breaker = new LineBreaker(text);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    // Readers drop a hyphen that ends a line when text is copied, and codes and dates are better whole.
    if (text[next.position - 1] !== '-' || next.position === text.length) breaks.push(next.position);
  }
  if (!/\p{sc=Thai}/u.test(text)) return breaks;

  // Thai has no spaces between words, so its breaks come from a dictionary.
  thaiWords ??= new Intl.Segmenter('th', { granularity: 'word' });
  for (const match of text.matchAll(/\p{sc=Thai}{2,2000}/gu)) {
    for (const { index } of thaiWords.segment(match[0])) if (index > 0) breaks.push(match.index + index);
  }
  return [...new Set(breaks)].sort((a, b) => a - b);
}
