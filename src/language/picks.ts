// A condition as the console's picker holds it: tests of one question each, of which all or any must hold.

import { parseConditionText } from './parse-condition.js';
import type { ConditionSyntax, TestSyntax } from './syntax.js';

export interface Choice {
  readonly id: string;
  readonly label: string;
}

export interface PickableTest extends Choice {
  /** What completes it: one of the subject's options, some of them, a number or nothing. */
  readonly takes: 'option' | 'options' | 'number' | 'nothing';
  readonly unit?: string;
}

/** A question, a context fact, a definition, a score or the findings. Its id is the words that begin a test of it. */
export interface Pickable extends Choice {
  readonly group: string;
  /** A test's id is the words that follow, with `_` in the place of its value. */
  readonly tests: readonly PickableTest[];
  readonly options: readonly Choice[];
}

export interface PickedTest {
  subject: string;
  test: string;
  values: string[];
}

export interface Picks {
  join: 'and' | 'or';
  tests: PickedTest[];
}

function pickedFrom(test: TestSyntax): Omit<PickedTest, 'subject'> | undefined {
  const words = test.op.replace('_', ' ');
  if ('options' in test) {
    return { test: test.op === 'one_of' ? 'is _' : 'is not _', values: test.options.map(({ text }) => text) };
  }
  if ('option' in test) return { test: `${words} _`, values: [test.option.text] };
  if (!('quantity' in test)) return test.op === 'has_ended' ? { test: words, values: [] } : undefined;
  const values = [test.quantity.number.text];
  const period = /^month/i.test(test.quantity.unit?.text ?? '') ? 'months' : 'days';
  if (test.op === 'ends_within') return { test: `${words} _ ${period}`, values };
  if (test.op === 'within' || test.op === 'older_than') return { test: `is ${words} _ ${period}`, values };
  return { test: test.op === 'equal' ? 'is _' : test.op === 'unequal' ? 'is not _' : `is ${words} _`, values };
}

function pickedTest(syntax: ConditionSyntax): PickedTest | undefined {
  switch (syntax.kind) {
    case 'test': {
      const picked = pickedFrom(syntax.test);
      return picked && { subject: syntax.subject.text, ...picked };
    }
    case 'name':
      return { subject: syntax.name.text, test: '', values: [] };
    case 'no_evidence':
      return { subject: syntax.subject.text, test: 'has no evidence', values: [] };
    case 'score_below': {
      const subject = syntax.section ? `section ${syntax.section.text}` : 'total';
      return { subject: `${subject} scores`, test: 'below _', values: [syntax.edge.text] };
    }
    case 'any_finding':
      return { subject: 'any finding', test: 'is at least _', values: [syntax.severity.text] };
    case 'finding_count':
      return {
        subject: 'at least',
        test: `_ findings are at least ${syntax.severity.text}`,
        values: [syntax.least.text],
      };
    default:
      return undefined;
  }
}

/** Whether the test is one that its subject offers, with all that it takes. */
export function isComplete({ subject, test, values }: PickedTest, pickables: readonly Pickable[]): boolean {
  const pickable = pickables.find(({ id }) => id === subject);
  const takes = pickable?.tests.find(({ id }) => id === test)?.takes;
  if (!pickable || !takes) return false;
  if (takes === 'nothing') return true;
  if (values.length === 0 || (values.length > 1 && takes !== 'options')) return false;
  return values.every((value) =>
    takes === 'number' ? /^-?\d+(\.\d+)?$/.test(value) : pickable.options.some(({ id }) => id === value),
  );
}

/** The picks that say just what a condition does, or `undefined` if there are none. A blank condition has no tests. */
export function readPicks(condition: string, pickables: readonly Pickable[]): Picks | undefined {
  if (condition.trim() === '') return { join: 'and', tests: [] };
  let isSound = true;
  const syntax = parseConditionText(condition, () => {
    isSound = false;
  });
  if (!syntax || !isSound) return undefined;
  const tests = ('parts' in syntax ? syntax.parts : [syntax]).map(pickedTest);
  if (!tests.every((test) => test !== undefined)) return undefined;
  const join = syntax.kind === 'or' ? 'or' : 'and';
  return tests.every((test) => isComplete(test, pickables)) ? { join, tests } : undefined;
}

/** After `is`, these ids of options could be taken for the language's own words, except between parentheses. */
const KEYWORDS = ['and', 'or', 'fix', 'clause', 'group', 'in', 'not', 'within'];

function writeTest({ subject, test, values }: PickedTest): string {
  const [value = '?'] = values;
  const isListed = /^is( not)? _$/.test(test) && (values.length > 1 || KEYWORDS.includes(value));
  if (isListed) return `${subject} is ${test === 'is _' ? 'one' : 'none'} of (${values.join(', ')})`;
  return `${subject} ${test.replace('_', () => value)}`.trim();
}

/** The condition in the rules language. A test that is not complete is a syntax error there, and so is never dropped. */
export const writePicks = ({ join, tests }: Picks, pickables: readonly Pickable[]): string =>
  tests.map((test) => (isComplete(test, pickables) ? writeTest(test) : '?')).join(` ${join} `);
