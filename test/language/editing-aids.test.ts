import { describe, expect, it } from 'vitest';
import { buildBank } from '../../src/bank/build-bank.js';
import { vocabularyOf } from '../../src/bank/edit/vocabulary.js';
import { diskFolder, findBank } from '../../src/bank/folder.js';
import { completeRules } from '../../src/language/complete.js';
import { highlightRules } from '../../src/language/highlight.js';

describe('highlighting', () => {
  const shown = (text) => highlightRules(text).map(({ role, start, end }) => `${role} ${text.slice(start, end)}`);

  it('takes a word for a keyword only where the parser does', () => {
    expect(shown('knockout fix "A # b" # why\n  when score is within or age is at least 3 days')).toEqual([
      'statement knockout',
      'text "A # b"',
      'comment # why',
      ...['when', 'is', 'or', 'is', 'at', 'least'].map((word) => `keyword ${word}`),
      'number 3',
    ]);
  });

  it('goes on after an error', () => {
    expect(shown('scor "open\nrating good from 5')).toEqual([
      'text "open',
      'statement rating',
      'keyword from',
      'number 5',
    ]);
  });
});

describe('completion', () => {
  const vocabulary = vocabularyOf(buildBank(diskFolder(findBank('vendor-standard'))).readable);
  const ids = (terms) => terms.map(({ id }) => id);
  const EARLIER = 'define risky: oops is\nlist eu: DE,\nrating good from 50 passes\nscore ((\n';
  const at = (typed) => completeRules(EARLIER + typed, EARLIER.length + typed.length, vocabulary);
  const namesAt = (typed) => ids(at(typed).names);
  const scope = ids(vocabulary.questions.find(({ id }) => id === 'cache_scope').options);
  const table = vocabulary.questions.find(({ columns }) => columns.some(({ type }) => type === 'country'));
  const country = table.columns.find(({ type }) => type === 'country').id;
  const RULE = 'finding f high "F"\n  when ';

  it.each([
    ['score cache_', 'cache_scope'],
    ['verify cache_scope, ', 'cyber_insurance'],
    ['section ', 'security'],
    ['adjust section ', vocabulary.includedSections[0].id],
    ['adjust finding ', vocabulary.includedFindings[0].id],
    ['finding f ', 'critical'],
    ['cap c at ', 'good'],
    ['list l: ', 'FR'],
    [RULE, 'risky'],
    [`${RULE}buyer.cr`, 'buyer.criticality'],
    [`${RULE}buyer.criticality is not `, 'high'],
    [`${RULE}risky\n  clause `, vocabulary.clauses[0].id],
    [`${RULE}any row of `, table.id],
    [`${RULE}any row of ${table.id} has (`, country],
    [`${RULE}any row of ${table.id} has (${country} is `, 'FR'],
    [`${RULE}any row of ${table.id} has (${country} is in `, 'eu'],
    [`${RULE}any row of ${table.id} has (${country} is FR) and `, 'cache_scope'],
  ])('offers after %j the name %s, among statements with errors', (typed, name) => {
    expect(namesAt(typed)).toContain(name);
  });

  it("offers just the options of an included bank's question, and in a score those that have no points yet", () => {
    expect(scope.length).toBeGreaterThan(2);
    expect(namesAt(`${RULE}risky and cache_scope is `)).toEqual(scope);
    expect(namesAt(`${RULE}cache_scope is one of (${scope[0]}, `)).toEqual(scope);
    expect(namesAt(`adjust score cache_scope weight 2: ${scope[0]} = 1, `)).toEqual(scope.slice(1));
  });

  it('offers the keywords that the parser would take, and nothing in a comment or a text', () => {
    expect(at('kno')).toMatchObject({ from: EARLIER.length, keywords: expect.arrayContaining(['knockout']) });
    expect(at(`${RULE}cache_scope is none `).keywords).toContain('of');
    expect(at(`${RULE}cache_scope is ${scope[0]} `).keywords).toEqual(['and', 'or', 'when', 'fix', 'clause', 'group']);
    expect([at('# score '), at('finding f low "sco')]).toEqual([undefined, undefined]);
  });
});
