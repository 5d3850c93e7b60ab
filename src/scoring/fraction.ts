/** An exact number, in lowest terms and never negative. A score a hair under a band's edge must stay under it. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

const greatestCommonDivisor = (a: bigint, b: bigint): bigint => {
  let divisor = a;
  let remainder = b;
  while (remainder !== 0n) [divisor, remainder] = [remainder, divisor % remainder];
  return divisor;
};

function inLowestTerms(numerator: bigint, denominator: bigint): Fraction {
  const divisor = greatestCommonDivisor(numerator, denominator);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

export const fraction = (numerator: number, denominator = 1): Fraction =>
  inLowestTerms(BigInt(numerator), BigInt(denominator));

export const plus = (a: Fraction, b: Fraction): Fraction =>
  inLowestTerms(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator);

export const times = (a: Fraction, b: Fraction): Fraction =>
  inLowestTerms(a.numerator * b.numerator, a.denominator * b.denominator);

export const formatFraction = ({ numerator, denominator }: Fraction): string => `${numerator}/${denominator}`;

/** Whole tenths, rounded down. Band edges are whole tenths too, so comparing these is exact. */
export const wholeTenths = ({ numerator, denominator }: Fraction): number => Number((numerator * 10n) / denominator);

/** Rounded down to one decimal, which is how scores are shown. */
export const roundedDown = (score: Fraction): number => wholeTenths(score) / 10;

/** The least number that makes all of the fractions whole when they are multiplied by it. */
export function commonDenominator(fractions: Iterable<Fraction>): bigint {
  let multiple = 1n;
  for (const { denominator } of fractions) multiple *= denominator / greatestCommonDivisor(multiple, denominator);
  return multiple;
}
