import { LineBreaker } from 'linebreak';

let thaiWords: Intl.Segmenter | undefined;

/** The offsets at which a line may end, in order. The last is the end of the text. */
export function breaksIn(text: string): number[] {
  const breaks: number[] = [];
  const breaker = new LineBreaker(text);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    // Readers drop a hyphen that ends a line when text is copied, and codes and dates are better whole.
    if (text[next.position - 1] !== '-' || next.position === text.length) breaks.push(next.position);
  }
  const thai = [...text.matchAll(/\p{sc=Thai}{2,2000}/gu)];
  if (thai.length === 0) return breaks;

  // Thai has no spaces between words, so its breaks come from a dictionary.
  thaiWords ??= new Intl.Segmenter('th', { granularity: 'word' });
  for (const match of thai) {
    for (const { index } of thaiWords.segment(match[0])) if (index > 0) breaks.push(match.index + index);
  }
  return [...new Set(breaks)].sort((a, b) => a - b);
}
