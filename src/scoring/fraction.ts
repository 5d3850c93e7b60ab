/** An exact number, in lowest terms and never negative. A score a hair under an edge must stay under it. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

function lowest(top: bigint, bottom: bigint): Fraction {
  let a = top;
  let b = bottom;
  while (b !== 0n) [a, b] = [b, a % b];
  return { top: top / a, bottom: bottom / a };
}

export const fraction = (top: number, bottom = 1): Fraction => lowest(BigInt(top), BigInt(bottom));
export const plus = (a: Fraction, b: Fraction): Fraction =>
  lowest(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
export const times = (a: Fraction, b: Fraction): Fraction => lowest(a.top * b.top, a.bottom * b.bottom);
export const exactly = ({ top, bottom }: Fraction): string => `${top}/${bottom}`;

/** Whole tenths, rounded down. Band edges are whole tenths too, so comparing these is exact. */
export const tenths = ({ top, bottom }: Fraction): number => Number((top * 10n) / bottom);

/** As scores are shown: rounded down to one decimal. */
export const shown = (score: Fraction): number => tenths(score) / 10;

/** The least number that makes all of them whole. */
export function commonDenominator(fractions: Iterable<Fraction>): bigint {
  return [...fractions].reduce((multiple, { bottom }) => multiple * lowest(multiple, bottom).bottom, 1n);
}
