import fc from 'fast-check';
import { LineBreaker } from 'linebreak';
import { expect, it } from 'vitest';
import { breaksIn } from '../../src/report/text/breaks.js';
import { byTier, SCALED } from '../support/tiers.js';

it('ordinary sentences break where the Unicode algorithm breaks them', SCALED, () => {
  const unit = fc.constantFrom('a', 'Z', 'word', '7', '30', ' ', ' ', ' ', ', ', '. ', '? ', ...',.:;?');
  const agrees = fc.property(fc.string({ unit, maxLength: 8 }), (text) => {
    const expected = [];
    const breaker = new LineBreaker(text);
    for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) expected.push(next.position);
    expect(breaksIn(text)).toEqual(expected);
  });
  fc.assert(agrees, { numRuns: byTier(500, 5000), seed: 1 });
});
