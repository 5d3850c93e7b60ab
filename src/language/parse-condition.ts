import { LIMITS } from '../base/limits.js';
import type { ReportProblem, Span } from '../base/source.js';
import { Cursor } from './cursor.js';
import type { ConditionSyntax, Quantity, TestSyntax, Word } from './syntax.js';
import { tokenize } from './tokens.js';

const QUANTITY_TESTS = [
  ['at least', 'at_least'],
  ['at most', 'at_most'],
  ['more than', 'more_than'],
  ['less than', 'less_than'],
  ['older than', 'older_than'],
] as const;

/** Words that may follow a condition, and so cannot be a unit. */
const AFTER_CONDITION = ['and', 'or', 'fix', 'clause'];

/** Parses a condition that stands alone, such as a `show_if`. */
export function parseConditionText(text: string, report: ReportProblem): ConditionSyntax | undefined {
  return new Cursor(tokenize(text, report), report).parseAll((cursor) => parseCondition(cursor));
}

export function parseCondition(cursor: Cursor, depth = 1): ConditionSyntax {
  const first = parseTerm(cursor, depth);
  const kind = cursor.isAt('and') ? 'and' : 'or';
  const parts = [first];
  for (;;) {
    const joiner = cursor.accept('and') ?? cursor.accept('or');
    if (!joiner) return parts.length === 1 ? first : { kind, parts };
    if (joiner.text !== kind) {
      const message = 'Mixing `and` with `or` needs parentheses: write `(a and b) or c`, or `a and (b or c)`.';
      cursor.report('mixed-and-or', joiner, message);
    }
    parts.push(parseTerm(cursor, depth));
  }
}

function parseTerm(cursor: Cursor, depth: number): ConditionSyntax {
  const open = cursor.accept('(');
  if (open) {
    if (depth > LIMITS.depth) {
      cursor.fail(
        'limit-exceeded',
        open,
        `Parentheses nest past the limit of ${LIMITS.depth}. Simplify the condition.`,
      );
    }
    const inner = parseCondition(cursor, depth + 1);
    cursor.expect(')', '`and`, `or` or a closing `)`');
    return inner;
  }

  const span = cursor.accept('any finding');
  if (span) {
    for (const word of ['is', 'at', 'least']) cursor.expect(word, '`is at least` and a severity');
    return { kind: 'any_finding', span, severity: cursor.take('word', 'a severity, such as `high`') };
  }

  const subject = cursor.take('word', 'a question, a `buyer.` fact or a definition');
  const test = parseTest(cursor);
  if (test) return { kind: 'test', subject, test };
  if (endsTerm(cursor, 0)) return { kind: 'name', name: subject };
  if (subject.text === 'not') {
    const message = 'There is no general `not`, as it would reward silence. Use `is not`, `is none of` or `lacks`.';
    cursor.fail('syntax', subject, message);
  }
  return cursor.failExpecting('`is`, `includes` or `lacks`');
}

function endsTerm(cursor: Cursor, ahead: number): boolean {
  const next = cursor.peek(ahead);
  return !next || next.text === ')' || AFTER_CONDITION.includes(next.text);
}

function parseTest(cursor: Cursor): TestSyntax | undefined {
  for (const op of ['includes', 'lacks'] as const) {
    const verb = cursor.accept(op);
    if (verb) return { op, verb, option: parseOption(cursor) };
  }
  const is = cursor.accept('is');
  if (!is) return undefined;
  const verb = (): Span => ({ start: is.start, end: cursor.previous().end });

  for (const [phrase, op] of QUANTITY_TESTS) {
    if (cursor.accept(phrase)) return { op, verb: verb(), quantity: parseQuantity(cursor) };
  }
  // With nothing after it, `within` or `not` is the id of an option.
  if (!endsTerm(cursor, 1) && cursor.accept('within')) {
    return { op: 'within', verb: verb(), quantity: parseQuantity(cursor) };
  }
  if (cursor.accept('one of')) return { op: 'one_of', verb: verb(), options: parseOptions(cursor) };
  if (cursor.accept('none of')) return { op: 'none_of', verb: verb(), options: parseOptions(cursor) };
  const misworded = cursor.accept('not one of');
  if (misworded) cursor.fail('syntax', misworded, 'Write `is none of (…)` for this.');

  const negated = !endsTerm(cursor, 1) && cursor.accept('not');
  if (cursor.peek()?.kind === 'number') {
    return { op: negated ? 'unequal' : 'equal', verb: verb(), quantity: parseQuantity(cursor) };
  }
  return { op: negated ? 'none_of' : 'one_of', verb: verb(), options: [parseOption(cursor)] };
}

const parseOption = (cursor: Cursor): Word => cursor.take('word', "an option's id, without quotes");

function parseOptions(cursor: Cursor): Word[] {
  cursor.expect('(', '`(` and a list of options');
  const options = cursor.commaSeparated(() => parseOption(cursor));
  cursor.expect(')', 'a comma or a closing `)`');
  return options;
}

export function parseQuantity(cursor: Cursor): Quantity {
  const number = cursor.take('number', 'a number');
  if (cursor.isAt(',') && cursor.peek(1)?.kind === 'number' && cursor.peek(1)?.start === number.end + 1) {
    cursor.fail('bad-number', cursor.current(), 'Write numbers without commas, such as 1000 or 2.5.');
  }
  const words: Word[] = [];
  while (cursor.peek()?.kind === 'word' && !cursor.peek()?.startsLine && !endsTerm(cursor, 0)) {
    words.push(cursor.take('word', 'a unit'));
  }
  const [first] = words;
  if (!first) return { number };
  return {
    number,
    unit: { text: words.map(({ text }) => text).join(' '), start: first.start, end: cursor.previous().end },
  };
}
