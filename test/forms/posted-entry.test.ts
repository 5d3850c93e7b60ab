import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formOf } from '../../src/forms/form.js';
import { postedEntry, resolveValueAndStatus } from '../../src/forms/posted-entry.js';
import { typedEntry } from '../../src/forms/typed-entry.js';
import { bankWith } from '../support/banks.js';

const columns = [
  { id: 'name', label: 'Company', type: 'text' },
  { id: 'ai', label: 'Runs models', type: 'yes_no' },
];
const bank = bankWith(
  [
    { id: 'caching' },
    { id: 'guards', type: 'multi_choice', options: ['canary', 'zeroing', 'none'] },
    { id: 'retention', type: 'number', unit: 'days' },
    { id: 'controls', type: 'text' },
    { id: 'suppliers', type: 'table', columns },
  ],
  'score caching: yes = 0, no = 10',
);
const { questions } = formOf(bank, {}).form.sections[0];
const [caching, guards, retention, controls, suppliers] = questions;
const posted = (fields) => new Map(Object.entries(fields).map(([name, value]) => [name, [value].flat()]));

it('reads what was typed, and nothing that the question does not offer', () => {
  const fields = posted({
    'q-caching-value': 'maybe',
    'q-caching-status': 'bored',
    'q-caching-comment': 'One\r\nTwo\0',
    'q-guards-value': ['zeroing', 'canary'],
    'q-retention-value': '0',
    'q-controls-value': '  ',
  });
  expect([caching, guards, retention, controls].map((question) => postedEntry(fields, question))).toEqual([
    { comment: 'One\nTwo\uFFFD' },
    { value: ['canary', 'zeroing'] },
    { value: '0' },
    {},
  ]);
});

it('reads the rows of a table in order, without blank or removed ones', () => {
  const cells = { '10-name': 'Last', '2-name': 'First', '2-ai': 'no', '3-name': '', '4-name': 'Removed' };
  const fields = posted(Object.fromEntries(Object.entries(cells).map(([at, text]) => [`q-suppliers-${at}`, text])));
  expect(postedEntry(fields, suppliers, 4)).toEqual({ value: [{ name: 'First', ai: 'no' }, { name: 'Last' }] });
});

it('shows a value from a file as its inputs would hold it', () => {
  expect(typedEntry({ value: false }, caching)).toEqual({ value: 'no' });
  expect(typedEntry({ value: 1.125 }, retention)).toEqual({ value: '1.1250' });
  expect(typedEntry({ value: [{ Company: 'A' }] }, suppliers)).toEqual({ value: [{ name: 'A' }] });
});

it('changes nothing when it shows an entry a second time', () => {
  const values = fc.oneof(fc.jsonValue(), fc.array(fc.record({ name: fc.jsonValue(), ai: fc.boolean() })));
  const holds = (question, value, comment) => {
    const once = typedEntry({ value, comment }, question);
    expect(typedEntry(once, question)).toEqual(once);
  };
  fc.assert(fc.property(fc.constantFrom(...questions), values, fc.string({ unit: 'binary' }), holds), { seed: 1 });
});

it('lets the later choice win, but never throws text away', () => {
  const both = { value: 'yes', status: 'declined' };
  expect(resolveValueAndStatus(both, { value: 'yes' }, caching)).toEqual({ status: 'declined' });
  expect(resolveValueAndStatus(both, { status: 'declined' }, caching)).toEqual({ value: 'yes' });
  expect(resolveValueAndStatus(both, {}, caching)).toEqual(both);
  expect(resolveValueAndStatus(both, { value: 'yes' }, controls)).toEqual(both);
});
