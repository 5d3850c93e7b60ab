import { describe, expect, it } from 'vitest';
import { questionsOf } from '../../../src/bank/bank.js';
import { editQuestions } from '../../../src/bank/edit/questions/edit-questions.js';
import { namesUsedBy } from '../../../src/bank/edit/questions/new-ids.js';
import { folderOf, RATINGS, scored, sound } from '../../support/banks.js';

const FILES = {
  'bank.yaml': `format: 1
id: hosting-checks
version: "1"
title: Hosting
roles:
  uses_ai: [copied]
  lists_incomplete: [{ question: site, option: abroad }]
context: context.yaml
sections:
  - id: sites
    title: Sites
    questions:
      - { id: copied, code: H-01, type: yes_no, text: Is it copied? }
      # The follow-up.
      - id: site
        code: H-02
        type: choice
        text: Where to?
        show_if: copied is yes
        options:
          - { id: nearby, label: Nearby }
          - { id: far, label: Far away }
          - { id: abroad, label: Abroad }
        equivalents:
          - { framework: CAIQ, version: "4", id: X-1, answers: { no: abroad } }
      - { id: failover, type: number, unit: hours, text: How long?, ask_when: critical }
  - sections/staff.yaml
`,
  'context.yaml': '- { id: vital, type: yes_no, text: Is it vital? }\n',
  'sections/staff.yaml': `id: staff
title: Staff
questions:
  - id: firms
    type: table
    text: Which firms?
    columns: [{ id: name, type: text }, { id: vetted, type: yes_no }]
`,
  'clauses.yaml':
    'clauses:\n  - { id: fast, title: Failover, when: site is far, text: "Within {{answers.failover}}." }\n',
  'scoring.rules': `define critical: buyer.vital is yes
define distant: site is one of (far, abroad)
section sites weight 30
score copied: yes = 10, no = 0
score site weight 2: nearby = 4, far = 10, abroad = 2, not asked = 0
score failover: up to 4 hours = 10, more = 0
knockout exported "Data goes abroad"
  when critical and site is abroad
finding slow high "Slow or distant"
  when failover is more than 8 hours or distant
finding unvetted low "A firm is not vetted"
  when any row of firms has (vetted is no)
verify site, firms${RATINGS}`,
  'tests.yaml': `as_of: "2027-01-01"
tests:
  - name: Abroad
    answers: { copied: yes, site: abroad }
    expect: { rules: { exported: confirmed } }
  - name: Near
    answers: { site: nearby, firms: [{ name: A, vetted: yes }] }
    expect: { rules: { exported: clear, slow: clear } }
`,
  'examples/a/response.yaml': 'bank: x\nanswers:\n  copied: yes\n  site: { value: abroad, comment: Sorry }\n',
  '../inner/bank.yaml': `{ format: 1, id: inner, version: "2", title: Inner, sections: [{ id: a, title: A, questions: [
    { id: encrypted, type: yes_no, text: Encrypted? }] }] }`,
  '../inner/scoring.rules': `score encrypted: yes = 10, no = 0\nfinding plain low "Plain" when encrypted is no${RATINGS}`,
};

const edit = (change, files = FILES, published = []) => editQuestions(files, change, { folderOf, published });
const remove = (at, files) => edit({ kind: 'remove', at }, files);
const retype = (at, answer) => edit({ kind: 'retype', at, answer });
const add = (text, files, published) =>
  edit({ kind: 'add_question', section: 'sites', question: { text, type: 'yes_no' } }, files, published);

describe('adding', () => {
  it('makes an id and the next code, which rewording leaves alone', () => {
    const { files, made } = add('Do you test your backups: #1, "daily"?');
    expect(made).toBe('test_backups_1_daily');
    const reworded = edit({ kind: 'reword', at: { question: made }, wording: { text: 'true' } }, files);
    expect(questionsOf(sound(reworded.files))[3]).toMatchObject({ id: made, code: 'H-03', text: 'true' });
    expect([add('日本語').made, add('Not?').made, add('Distant').made]).toEqual(['question', 'not_2', 'distant_2']);
  });

  it('lets a plain "None" exclude the other answers, where several can be ticked', () => {
    const exclusiveIn = (type) => {
      const question = { text: 'Which?', type, labels: ['None but ISO', 'None of these'] };
      const { files } = edit({ kind: 'add_question', section: 'sites', question });
      return questionsOf(sound(files))[3].options.flatMap(({ label, exclusive }) => (exclusive ? label : []));
    };
    expect([exclusiveIn('multi_choice'), exclusiveIn('choice')]).toEqual([['None of these'], []]);
  });

  it('gives out no id or code that a published bank has had, nor one that has a role by default', () => {
    const published = namesUsedBy(sound(FILES));
    const { files } = remove({ question: 'site' });
    expect(questionsOf(sound(add('Site?', files, published).files))[2]).toMatchObject({ id: 'site_2', code: 'H-03' });
    const fewer = remove({ question: 'site', option: 'far' }).files;
    const option = { kind: 'add_option', at: { question: 'site' }, label: 'Far', points: 1 };
    expect(edit(option, fewer, published).made).toBe('far_2');
    expect(add('Subprocessors?').made).toBe('subprocessors_2');
  });

  it('asks for the points of a new option, and of a follow-up that is not asked', () => {
    const option = { kind: 'add_option', at: { question: 'site' }, label: 'In space' };
    expect(() => edit(option)).toThrow('how many points the new option earns');
    expect(edit({ ...option, points: 7 }).files['scoring.rules']).toContain('abroad = 2, in_space = 7, not asked = 0');

    const follow = (conditions, files) => edit({ kind: 'conditions', at: { question: 'failover' }, conditions }, files);
    expect(() => follow({ show_if: 'copied is yes' })).toThrow('who is not asked it');
    const { files } = follow({ show_if: 'copied is yes', not_asked_points: 3 });
    expect(files['scoring.rules']).toContain('more = 0, not asked = 3');
    expect(follow({ show_if: null }, files).files).toEqual(FILES);
  });

  it('refuses what would break a sound bank', () => {
    const limits = { kind: 'reword', at: { question: 'failover' }, wording: { min: 5, max: 1 } };
    expect(() => edit(limits)).toThrow('no answer fits');
    expect(() => edit({ kind: 'reword', at: { question: 'site' }, wording: { code: 'H-01' } })).toThrow('already used');
  });
});

describe('removing', () => {
  it('an option takes it out of scores, rules, roles, equivalents, tests and examples, and says so', () => {
    const { files, consequences } = remove({ question: 'site', option: 'abroad' });
    expect(consequences).toEqual([
      'The named condition “Distant” is changed to match, for all that use it.',
      'The knock-out “Data goes abroad” is removed, since it could never apply.',
      'Incidents and the portfolio no longer read it as “Lists incomplete”.',
      'An answer in CAIQ no longer settles H-02 “Where to?”.',
      expect.stringContaining('2 tests and 1 example'),
    ]);
    expect(files['scoring.rules']).toContain('define distant: site is far\n');
    expect(files['scoring.rules']).toContain('nearby = 4, far = 10, not asked = 0');
    expect(sound(files).roles.listsIncomplete).toEqual([]);
    expect(files['tests.yaml']).not.toMatch(/abroad|exported/i);
    expect(files['tests.yaml']).toContain('expect: { rules: { slow: clear } }');
    expect(files['examples/a/response.yaml']).toBe('bank: x\nanswers:\n  copied: yes\n');
  });

  it('a question takes its score along, and frees its follow-up', () => {
    const { files, consequences } = remove({ question: 'copied' });
    expect(consequences[0]).toMatch(/^H-02 “Where to\?” is no longer a follow-up/);
    expect(files['scoring.rules']).toBe(
      FILES['scoring.rules'].replace(/score copied.*\n/, '').replace(', not asked = 0', ''),
    );
    expect(files['bank.yaml']).toContain('# The follow-up.');
  });

  it('a fact takes the rule that needs it, and frees the question that it scoped', () => {
    const bank = sound(remove({ fact: 'vital' }).files);
    expect(bank.rules.map(({ id }) => id)).toEqual(['slow', 'unvetted']);
    expect(questionsOf(bank)[2].askWhen).toBeUndefined();
  });

  it('a column takes its rule and its cells, and the last question its section and file', () => {
    const { files } = remove({ question: 'firms', column: 'vetted' });
    expect(files['scoring.rules']).not.toContain('unvetted');
    expect(files['tests.yaml']).toContain('firms: [{ name: A }]');
    const emptied = remove({ question: 'firms' });
    expect(emptied.consequences[0]).toBe('The section “Staff” has no other question, and is removed.');
    expect(emptied.files).not.toHaveProperty(['sections/staff.yaml']);
    expect(() => remove({ section: 'sites' }, emptied.files)).toThrow('at least one question');
  });

  it('is refused while a clause quotes the answer', () => {
    expect(() => remove({ question: 'failover' })).toThrow('The clause “Failover” quotes an answer');
  });
});

describe('another kind of answer', () => {
  it('keeps the outcome of each option when several can be chosen', () => {
    const several = sound(retype({ question: 'site' }, { type: 'multi_choice' }).files);
    const outcomes = (bank, site) => {
      const { score, rules } = scored(bank, { copied: 'yes', site, failover: 1 }, { context: { vital: 'yes' } });
      return [score, rules.map(({ id, outcome }) => [id, outcome])];
    };
    for (const site of ['nearby', 'far', 'abroad'])
      expect(outcomes(several, [site])).toEqual(outcomes(sound(FILES), site));
  });

  it('says what is lost', () => {
    const { files, consequences } = retype({ question: 'site' }, { type: 'text' });
    expect(consequences).toContain('H-02 “Where to?” earns no points until you score it again.');
    expect(consequences).toContain('The clause “Failover” then applies only where a rule names it.');
    expect(files['scoring.rules']).toContain('when failover is more than 8 hours\n');
  });

  it('never changes a unit unseen', () => {
    const { files, consequences } = retype({ question: 'failover' }, { type: 'number', unit: 'days' });
    expect(consequences.join(' ')).toMatch(/not converted.*“Slow or distant” stays.*keep their numbers/);
    expect(files['scoring.rules']).toContain('up to 4 = 10');
  });
});

describe('moving', () => {
  it('explains why a follow-up cannot pass its parent', () => {
    const explained = 'H-02 “Where to?” is a follow-up of H-01 “Is it copied?”, so it must come after it';
    expect(() => edit({ kind: 'move', at: { question: 'site' }, position: 1 })).toThrow(explained);
    expect(() => edit({ kind: 'move', at: { question: 'copied' }, section: 'staff' })).toThrow(explained);
  });

  it('takes comments to another file, and weighs a section that starts to score', () => {
    const { files, consequences } = edit({ kind: 'move', at: { question: 'site' }, section: 'staff' });
    expect(files['sections/staff.yaml']).toContain('  # The follow-up.\n  - id: site\n    code: H-02\n');
    expect(files['scoring.rules']).toContain('section staff weight 15\n');
    expect(consequences).toEqual([expect.stringContaining('“Staff” then counts for about 33% of the score')]);
  });
});

it('includes a bank, leaves a question out, and takes both back', () => {
  const { files, made: section, consequences } = edit({ kind: 'include', bank: 'inner' });
  expect(consequences).toEqual([expect.stringContaining('“Inner” then counts for about 50%')]);
  expect(() => edit({ kind: 'include', bank: 'inner' }, files)).toThrow('already has questions of “Inner”');
  expect(add('Encrypted?', files).made).toBe('encrypted_2');

  const omission = { kind: 'leave_out', section, question: 'encrypted' };
  const without = edit({ ...omission, isLeftOut: true }, files);
  expect(without.consequences).toEqual(['The finding “Plain” can no longer go by this answer.']);
  expect(scored(sound(without.files), {}).questions.at(-1).state).toBe('out_of_scope');
  expect(edit({ ...omission, isLeftOut: false }, without.files).files).toEqual(files);
  const adjusted = { ...files, 'scoring.rules': `adjust finding plain to high\n${files['scoring.rules']}` };
  expect(remove({ section }, adjusted).files).toEqual(FILES);
});
