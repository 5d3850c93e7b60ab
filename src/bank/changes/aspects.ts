import { shortened } from '../../base/words.js';
import { digestOf } from '../../input/digest.js';
import type { Condition } from '../../language/condition.js';
import type { Bank, Fact } from '../bank.js';
import { conditionInWords } from '../condition-words.js';

export type Topic = 'bank' | 'questions' | 'scoring' | 'rules' | 'clauses';

export interface Aspect {
  /** What is compared. A rule has not changed just because the question that it reads was reworded. */
  readonly identity: unknown;
  /** Absent for an aspect that has no short wording. */
  words?(): string;
}

export interface Part {
  readonly key: string;
  readonly topic: Topic;
  /** Such as "the knock-out “No backups”". */
  readonly name: string;
  /** The key of the part that holds it. When that is added or removed, this one goes unmentioned. */
  readonly within?: string;
  readonly aspects: Readonly<Record<string, Aspect>>;
  /** What to say of it when it is new. */
  gist?(): string;
}

export const quoted = (text: string): string => `“${shortened(text, 120)}”`;
export const plain = (value: string | number | undefined): Aspect => ({
  identity: value,
  words: () => String(value ?? 'None'),
});
export const flag = (value: boolean | undefined): Aspect => plain(value ? 'Yes' : 'No');

export const nameOfAsked = ({ id, code, text, topic }: Fact): string =>
  code === id ? quoted(text) : `${code} ${quoted(topic ?? text)}`;

const digests = new WeakMap<Condition, string>();

/** Each definition is digested once, however often it is used. */
function conditionDigest(condition: Condition): string {
  const known = digests.get(condition);
  if (known) return known;
  const inner =
    'parts' in condition
      ? { parts: condition.parts.map(conditionDigest) }
      : 'condition' in condition && { condition: conditionDigest(condition.condition) };
  const digest = digestOf(
    condition.kind === 'score_below' ? [condition.section?.id ?? '', condition.tenths] : { ...condition, ...inner },
  );
  digests.set(condition, digest);
  return digest;
}

export const when = (condition: Condition | undefined, bank: Bank): Aspect => ({
  identity: condition && conditionDigest(condition),
  words() {
    if (!condition) return 'Always';
    return condition.kind === 'or' && condition.parts.length === 0
      ? 'Never'
      : `When ${conditionInWords(condition, bank)}`;
  },
});
