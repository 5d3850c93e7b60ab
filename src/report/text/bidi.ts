import { createRequire } from 'node:module';
import type { Bidi } from 'bidi-js';

let loaded: Bidi | undefined;

export function bidi(): Bidi {
  loaded ??= (createRequire(import.meta.url)('bidi-js') as () => Bidi)();
  return loaded;
}

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/g;

/**
 * The embedding level of each code unit, unless all run left to right. Most letters decide the direction of the whole,
 * not the first: an English sentence may start with a vendor's Arabic name.
 */
export function directionOf(text: string): { levels: Uint8Array; base: number } | undefined {
  const against = text.match(RIGHT_TO_LEFT)?.length ?? 0;
  if (against === 0) return undefined;
  const base = against * 2 > (text.match(/[\p{L}\p{M}]/gu)?.length ?? 0) ? 1 : 0;
  return { levels: bidi().getEmbeddingLevels(text, base ? 'rtl' : 'ltr').levels, base };
}

/** Rule L2 of the Unicode bidirectional algorithm, on the runs of one line. */
export function inVisualOrder<Run extends { readonly level: number }>(runs: readonly Run[]): Run[] {
  const ordered = [...runs];
  for (let level = Math.max(0, ...runs.map((run) => run.level)); level > 0; level -= 1) {
    for (let start = 0; start < ordered.length; start += 1) {
      let end = start;
      while ((ordered[end]?.level ?? 0) >= level) end += 1;
      ordered.splice(start, end - start, ...ordered.slice(start, end).reverse());
      start = end;
    }
  }
  return ordered;
}
