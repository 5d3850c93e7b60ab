import { expect, it } from 'vitest';
import { compareValues } from '../../src/scoring/compare-values.js';
import { planOf } from '../../src/scoring/plan.js';
import { AS_OF, bankWith } from '../support/banks.js';

const number = (id) => ({ id, type: 'number', min: 0 });
const { questionsById } = planOf(
  bankWith(
    [
      ...['hours', 'testers', 'days', 'unscored'].map(number),
      { id: 'scope', options: ['ours', 'team', 'all'] },
      { id: 'guards', type: 'multi_choice', options: ['canary', 'zeroing', 'logo'] },
      { id: 'tested', type: 'date' },
      { id: 'design', type: 'text' },
    ],
    `score hours: up to 24 = 10, up to 72 = 7, more = 0
score testers: up to 0 = 0, up to 5 = 5, more = 10
score days: up to 6 = 3, up to 30 = 10, more = 0
score scope: ours = 10, team = 10, all = 0
score guards: canary = 5, zeroing = 5, logo = 0
score tested: within 12 months = 10, older = 0
score design: by review`,
  ),
);

it.each([
  ['hours', 48, 48, 'same'],
  ['hours', 24, 25, 'worse'],
  ['hours', 48, 70, 'worse'],
  ['hours', 70, 48, 'better'],
  ['testers', 4, 2, 'worse'],
  ['days', 10, 20, 'changed'],
  ['days', 10, 2, 'worse'],
  ['unscored', 1, 2, 'changed'],
  ['scope', 'ours', 'team', 'changed'],
  ['scope', 'ours', 'all', 'worse'],
  ['guards', ['canary'], ['zeroing'], 'worse'],
  ['guards', ['canary', 'logo'], ['canary', 'zeroing'], 'better'],
  ['tested', '2026-10-01', '2026-09-01', 'worse'],
  ['design', 'One way.', 'Another.', 'changed'],
])('%s from %j to %j is %s', (id, old, now, direction) => {
  expect(compareValues(questionsById.get(id), old, now, AS_OF)).toBe(direction);
});
