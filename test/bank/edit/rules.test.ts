import { expect, it } from 'vitest';
import { readBands, renameBand, setBand } from '../../../src/bank/edit/rules/ratings.js';
import {
  RULE_KINDS,
  readKeyAnswers,
  readRule,
  removeKeyAnswer,
  removeRule,
  setKeyAnswers,
  setRule,
} from '../../../src/bank/edit/rules/rule-statements.js';
import { RulesText } from '../../../src/bank/edit/rules/rules-text.js';
import { confirm, readScore, removeScore, setScore, setSectionWeight } from '../../../src/bank/edit/rules/scores.js';
import { Source } from '../../../src/base/source.js';
import { parseRules } from '../../../src/language/parse-rules.js';
import { tokenize } from '../../../src/language/tokens.js';
import { refusal } from '../../support/banks.js';
import { forRandom } from '../../support/dice.js';
import { byTier, SCALED } from '../../support/tiers.js';

const TEXT = `# Points
section main weight 1.0
proposed score backups: yes = 10, no = 0 # Asked first
score kept weight 2:
  up to 30 days = 10, # A month
  more = 0

# Findings
finding no_backups high "No backups"
  when backups is no # Or never tested
    or kept is 0 days
  fix "Make some,"
    "and test them."

verify backups, kept when backups is yes
cap open at fair "A finding is open" when any finding is at least high
rating good from 70 passes
rating fair from 0
`;
const rules = new RulesText(TEXT);
const option = (name, points) => ({ kind: 'name', name, points });
const ruleIn = (text, id) => readRule(text, text.find(id, ...RULE_KINDS));
const finding = ruleIn(rules, 'no_backups');

it.each([
  [setScore(rules, 'backups', { weight: 2.5 }), 'backups:', 'backups weight 2.5:'],
  [setScore(rules, 'backups', { entries: [option('no', 3), option('yes', 10)] }), 'no = 0', 'no = 3'],
  [setScore(rules, 'backups', { entries: [option('no', 0)] }), 'yes = 10, ', ''],
  [setScore(rules, 'backups', { entries: [{ kind: 'by_review' }] }), 'yes = 10, no = 0', 'by review'],
  [setScore(rules, 'new', { entries: [{ kind: 'by_review' }] }, ['backups']), 'first\n', '$&score new: by review\n'],
  [confirm(rules, rules.find('backups', 'score')), 'proposed ', ''],
  [removeScore(rules, 'backups'), /proposed.*\n/, ''],
  [setSectionWeight(rules, 'main', 1), '', ''],
  [setSectionWeight(rules, 'other', 3), '1.0\n', '$&section other weight 3\n'],
  [setRule(rules, 'no_backups', { ...finding, severity: 'low' }), 'high "No', 'low "No'],
  [setRule(rules, 'no_backups', { ...finding, when: 'backups is yes or kept is 0 days' }), 'is no', 'is yes'],
  [setRule(rules, 'no_backups', { ...finding, fix: '' }), /\n {2}fix.*\n.*/, ''],
  [setRule(rules, 'no_backups', { ...finding, clause: 'copies' }), 'them."', '$&\n  clause copies'],
  [removeRule(rules, 'open'), /cap open.*\n/, ''],
  [removeKeyAnswer(rules, 'kept'), ', kept', ''],
  [setKeyAnswers(rules, 0, { questions: ['backups', 'kept'] }), ' when backups is yes', ''],
  [setBand(rules, { id: 'good', from: 75.5, passes: false }), '70 passes', '75.5'],
  [renameBand(rules, 'fair', 'weak'), /fair/g, 'weak'],
])('an edit changes only its own words (%#)', (edited, from, to) => {
  expect(edited.text).toBe(TEXT.replace(from, to));
});

it('refuses what would become another statement, and leaves alone one that cannot be read', async () => {
  const when = 'backups is no\nrating best from 1 passes';
  expect(await refusal(() => setRule(rules, 'no_backups', { ...finding, when }))).toMatchObject([{ code: 'syntax' }]);
  const [problem] = await refusal(() => setScore(new RulesText('score kept weight: yes'), 'kept', { weight: 2 }));
  expect(problem.message).toBe("The statement on `kept` cannot be read. Mend it in the rules' text first.");
});

/** The same statements, with line breaks and numbered comments between any words. */
function scattered(d, lineEnd) {
  const words = tokenize(TEXT, () => undefined).map(({ start, end, isInColumnOne, text }, index) => {
    const gap = text === 'days' ? ' ' : d.pick([' ', ' ', ' ', '  ', '\n  ', ` # c${index}.\n\t`, `\n# c${index}.\n `]);
    return (isInColumnOne ? '\n' : gap) + TEXT.slice(start, end);
  });
  return d.pick(['', '\uFEFF']) + words.join('').slice(1).replaceAll('\n', lineEnd) + d.pick(['', lineEnd]);
}

const TYPED = ['Plain', 'A "quote" # and \\', 'Two\r\nrating x from 1', '“Curly” \\"', 'Long text. '.repeat(30)];
const CONDITIONS = ['backups is no', 'backups is no or kept is 0 days', 'a is b and (c or backups is no)', 'x'];

function meaningOf(text) {
  parseRules(new Source('', text.text).text, (_code, _span, message) => expect.fail(`${message}\n${text.text}`));
  const byKey = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));
  const { weight, entries } = readScore(text, 'kept');
  const { questions, when } = readKeyAnswers(text, text.all('verify')[0]);
  return {
    backups: readScore(text, 'backups').entries.toSorted(byKey),
    kept: { weight, entries },
    rule: ruleIn(text, 'no_backups'),
    keys: { questions: questions.toSorted(), when },
    band: readBands(text)[0],
  };
}

function saved(text, { backups, kept, rule, keys, band }) {
  const scored = setScore(setScore(text, 'backups', { entries: backups }), 'kept', kept);
  return setBand(setKeyAnswers(setRule(scored, 'no_backups', rule), 0, keys), band);
}

it('says what was asked and keeps every comment and line end, in any layout', SCALED, () =>
  forRandom(byTier(40, 1000), (d) => {
    const lineEnd = d.pick(['\n', '\r\n', '\r']);
    const before = new RulesText(scattered(d, lineEnd));
    expect(saved(before, meaningOf(before)).text).toBe(before.text);

    const some = (list) =>
      [d.pick(list), ...list.filter(() => d.chance(40))].filter((x, i, all) => all.indexOf(x) === i);
    const ranges = d.some(0, 3, (i) => ({ kind: 'up_to', amount: i + 0.5, unit: 'days', points: d.int(0, 10) }));
    const kind = d.pick(RULE_KINDS);
    const clause = d.pick([undefined, 'copies']);
    const wanted = {
      backups: some(['no', 'some', 'yes'])
        .sort()
        .map((name) => option(name, d.int(0, 10))),
      kept: { weight: d.pick([1, 2, 0.25]), entries: [...ranges, option('more', 1)] },
      rule: {
        kind,
        title: d.pick(TYPED),
        severity: kind === 'finding' ? 'low' : undefined,
        rating: kind === 'cap' ? 'fair' : undefined,
        when: d.pick(CONDITIONS),
        fix: d.pick([undefined, ...TYPED]),
        clause,
        isSettledByClause: clause && d.pick([undefined, true]),
      },
      keys: { questions: some(['backups', 'kept', 'more']).sort(), when: d.pick([undefined, ...CONDITIONS]) },
      band: { id: 'good', from: d.int(1, 99), passes: d.chance(50) },
    };
    const after = saved(before, wanted);

    const line = (text) => text?.replace(/\s+/g, ' ').trim();
    const { title, fix } = wanted.rule;
    expect(meaningOf(after)).toEqual({ ...wanted, rule: { ...wanted.rule, title: line(title), fix: line(fix) } });
    const comments = ({ text }) => text.match(/# c\d+\./g)?.sort();
    expect(comments(after)).toEqual(comments(before));
    expect(new Set(after.text.match(/\r\n?|\n/g))).toEqual(new Set([lineEnd]));
  }),
);
