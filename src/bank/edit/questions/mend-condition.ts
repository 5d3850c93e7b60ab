import { type Field, isUnit } from '../../../base/field.js';
import { COMPARISON_WORDS } from '../../../language/condition.js';
import { parseConditionText } from '../../../language/parse-condition.js';
import type { ConditionSyntax, TestSyntax, Word } from '../../../language/syntax.js';
import type { RulesText } from '../rules/rules-text.js';
import { type Changes, columnChange, type FieldChange, isChanged } from './changed-fields.js';

// Rewrites a condition after an edit took away or changed something that it tests.

export interface Mending {
  readonly changes: Changes;
  readonly rules: RulesText;
  /**
   * What becomes of a test that can no longer be made. In a rule it is false, as for a question that is not asked, so
   * that no rule applies to more vendors than it did. Where a condition decides what is asked, the test is left out.
   */
  readonly lostTest: 'is false' | 'is left out';
}

const VERBS: Readonly<Record<TestSyntax['op'], string>> = {
  one_of: 'is one of',
  none_of: 'is none of',
  includes: 'includes',
  lacks: 'lacks',
  in: 'is in',
  not_in: 'is not in',
  ...COMPARISON_WORDS,
  within: 'is within',
  older_than: 'is older than',
  ends_within: 'ends within',
  has_ended: 'has ended',
  not_ended: 'has not ended',
};

function writeTest(test: TestSyntax): string {
  const verb = VERBS[test.op];
  if ('options' in test) {
    const ids = test.options.map(({ text }) => text);
    return ids.length > 1 ? `${verb} (${ids.join(', ')})` : `${test.op === 'one_of' ? 'is' : 'is not'} ${ids[0]}`;
  }
  const rest =
    'quantity' in test
      ? [test.quantity.number, test.quantity.unit]
      : ['option' in test && test.option, 'list' in test && test.list];
  return [verb, ...rest.flatMap((word) => (word ? word.text : []))].join(' ');
}

function write(node: ConditionSyntax): string {
  switch (node.kind) {
    case 'and':
    case 'or':
      return node.parts.map((part) => ('parts' in part ? `(${write(part)})` : write(part))).join(` ${node.kind} `);
    case 'test':
      return `${node.subject.text} ${writeTest(node.test)}`;
    case 'name':
      return node.name.text;
    case 'compare':
      return `${node.subject.text} ${VERBS[node.op]} ${node.other.text}`;
    case 'no_evidence':
      return `${node.subject.text} has no evidence`;
    case 'any_row':
      return `any row of ${node.table.text} has (${write(node.condition)})`;
    case 'score_below':
      return `${node.section ? `section ${node.section.text}` : 'total'} scores below ${node.edge.text}`;
    case 'any_finding':
      return `any finding is at least ${node.severity.text}`;
    case 'finding_count':
      return `at least ${node.least.text} findings are at least ${node.severity.text}`;
  }
}

type TestNode = ConditionSyntax & { readonly kind: 'test' };

const joined = (kind: 'and' | 'or', parts: readonly ConditionSyntax[]): ConditionSyntax | undefined =>
  parts.length > 1 ? { kind, parts } : parts[0];

/** The test on options that the remaining options pass or fail as they did, for one choice or for several. */
function mendOptionTest(node: TestNode, named: readonly Word[], { type, options }: Field, wasSeveral: boolean) {
  const { subject, test } = node;
  const { verb } = test;
  const isNegative = ['none_of', 'not_in', 'lacks'].includes(test.op);
  const left = named.filter(({ text }) => options.some(({ id }) => id === text));
  if (left.length === named.length && wasSeveral === (type === 'multi_choice')) return node;
  // Every answer is other than an option that has gone.
  const isAnyAnswer = isNegative && left.length === 0;
  const words = isAnyAnswer ? options.map(({ id }) => ({ ...subject, text: id })) : left;
  const excludes = isNegative && !isAnyAnswer;
  if (words.length === 0) return undefined;
  if (type !== 'multi_choice')
    return { ...node, test: { verb, op: excludes ? 'none_of' : 'one_of', options: words } } as const;
  const op = excludes ? 'lacks' : 'includes';
  return joined(
    excludes ? 'and' : 'or',
    words.map((option) => ({ ...node, test: { verb, op, option } })),
  );
}

function mendTest(node: TestNode, { before, after }: FieldChange, rules: RulesText): ConditionSyntax | undefined {
  const { test } = node;
  if (!after) return undefined;
  if (before.options.length > 0) {
    const listed = 'list' in test ? rules.find(test.list.text, 'list')?.items : undefined;
    const named = 'options' in test ? test.options : 'option' in test ? [test.option] : listed;
    return named ? mendOptionTest(node, named, after, before.type === 'multi_choice') : node;
  }
  if (before.type !== after.type) return undefined;
  const namesOldUnit = after.type === 'number' && 'quantity' in test && !isUnit(before.unit ?? '', after.unit ?? '');
  return namesOldUnit ? { ...node, test: { ...test, quantity: { number: test.quantity.number } } } : node;
}

/** Gives the same node if nothing that it tests has changed, and `undefined` if nothing is left of it. */
function mend(node: ConditionSyntax, mending: Mending, table?: FieldChange): ConditionSyntax | undefined {
  const { changes, rules, lostTest } = mending;
  const fieldNamed = ({ text }: Word) => (table && columnChange(table, text)) ?? changes.field(text);
  const canCompare = (...names: Word[]) => {
    const fields = names.flatMap((name) => fieldNamed(name) ?? []);
    const unit = fields[0]?.after?.unit ?? '';
    return (
      !fields.some(isChanged) || fields.every(({ after }) => after?.type === 'number' && isUnit(after.unit ?? '', unit))
    );
  };
  switch (node.kind) {
    case 'and':
    case 'or': {
      const parts = node.parts.flatMap((part) => mend(part, mending, table) ?? []);
      if (node.parts.every((part, index) => part === parts[index])) return node;
      const isFalse = node.kind === 'and' && lostTest === 'is false' && parts.length < node.parts.length;
      return isFalse ? undefined : joined(node.kind, parts);
    }
    case 'test': {
      const change = fieldNamed(node.subject);
      // A number has no options, so in `A is B` the B is another number.
      if (change?.before.type === 'number' && 'options' in node.test) {
        return canCompare(node.subject, ...node.test.options) ? node : undefined;
      }
      return change && isChanged(change) ? mendTest(node, change, rules) : node;
    }
    case 'compare':
      return canCompare(node.subject, node.other) ? node : undefined;
    case 'no_evidence':
      return changes.isGone(node.subject.text) ? undefined : node;
    case 'any_row': {
      const change = changes.field(node.table.text);
      if (change?.before.type === 'table' && change.after?.type !== 'table') return undefined;
      const condition = mend(node.condition, mending, change);
      return condition === node.condition ? node : condition && { ...node, condition };
    }
    case 'name':
      return changes.goneDefinitions.has(node.name.text) ? undefined : node;
    case 'score_below':
      return changes.goneSections.has(node.section?.text ?? '') ? undefined : node;
    default:
      return node;
  }
}

/** The condition as it must read after the edit: the same text if it is untouched, and `undefined` if nothing is left. */
export function mendCondition(text: string, mending: Mending): string | undefined {
  const syntax = parseConditionText(text, () => undefined);
  const mended = syntax && mend(syntax, mending);
  return mended === syntax ? text : mended && write(mended);
}
