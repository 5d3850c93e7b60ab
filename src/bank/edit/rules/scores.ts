import { refuse } from '../../../base/diagnostic.js';
import type { Span } from '../../../base/source.js';
import { quote } from '../../../base/words.js';
import type { EntrySyntax, Word } from '../../../language/syntax.js';
import type { Located, RulesText } from './rules-text.js';
import { setNumber, writeName, writeNumber } from './write-words.js';

/** One entry of a `score` statement. A `name` is an option's id, or `more`, `older` or `later`. */
export type Entry =
  | { readonly kind: 'by_review' }
  | { readonly kind: 'not_asked'; readonly points: number }
  | { readonly kind: 'name'; readonly name: string; readonly points: number }
  | {
      readonly kind: 'up_to' | 'within' | 'ends_within';
      readonly amount: number;
      readonly unit?: string;
      readonly points: number;
    };

/** What a `score` statement says. */
export interface Score {
  readonly weight: number;
  readonly entries: readonly Entry[];
}

export function readEntry(entry: EntrySyntax): Entry {
  if (entry.kind === 'by_review') return { kind: entry.kind };
  const points = Number(entry.points.text);
  if ('quantity' in entry) {
    return { kind: entry.kind, amount: Number(entry.quantity.number.text), unit: entry.quantity.unit?.text, points };
  }
  return entry.kind === 'name' ? { kind: entry.kind, name: entry.key.text, points } : { kind: entry.kind, points };
}

export function readScore(rules: RulesText, question: string): (Score & { isProposed: boolean }) | undefined {
  const score = rules.find(question, 'score');
  return (
    score && {
      weight: Number(score.weight?.text ?? 1),
      entries: score.entries.map(readEntry),
      isProposed: score.proposed !== undefined,
    }
  );
}

export function writeEntry(entry: Entry): string {
  const key = entry.kind === 'name' ? writeName(entry.name) : entry.kind.replace('_', ' ');
  if (entry.kind === 'by_review') return key;
  // A unit may be left out, and one such as `€` must be.
  const unit = 'amount' in entry && /^(?!(and|or|fix|clause|group)$)[\p{L}%]+$/u.test(entry.unit ?? '') && entry.unit;
  const words = 'amount' in entry ? [key, writeNumber(entry.amount), unit] : [key];
  return `${words.filter(Boolean).join(' ')} = ${writeNumber(entry.points)}`;
}

/** An entry is known by its name, and a range by its place among the ranges. */
function keysOf(entries: readonly Entry[]): string[] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const key = entry.kind === 'name' ? `name ${entry.name}` : entry.kind;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key} ${seen.get(key)}`;
  });
}

const spanOf = (entry: EntrySyntax): Span => ({
  start: entry.key.start,
  end: ('points' in entry ? entry.points : entry.key).end,
});

function updateEntry(rules: RulesText, old: EntrySyntax, entry: Entry): RulesText {
  if (old.kind === 'by_review' || entry.kind === 'by_review') return rules;
  // From right to left, so that the offsets of what is still to be changed hold.
  const pointed = setNumber(rules, old.points, entry.points);
  if (!('quantity' in old && 'amount' in entry)) return pointed;
  const { number, unit } = old.quantity;
  const isMonths = (text = '') => /^month/i.test(text);
  const changesUnit = entry.kind !== 'up_to' && (!unit || isMonths(unit.text) !== isMonths(entry.unit));
  const afterNumber = { start: number.end, end: (unit ?? number).end };
  const measured = changesUnit ? pointed.replace(afterNumber, isMonths(entry.unit) ? ' months' : ' days') : pointed;
  return setNumber(measured, number, entry.amount);
}

/** Takes an item out of a list, with one of the commas beside it. The list has another item. */
export function cutItem(rules: RulesText, items: readonly Span[], index: number): RulesText {
  const [previous, item, next] = [items[index - 1], items[index], items[index + 1]];
  if (!item) return rules;
  const gap = next ? { start: item.end, end: next.start } : { start: previous?.end ?? 0, end: item.start };
  const [comma = item] = rules.tokensIn(gap);
  return next ? rules.cut({ start: item.start, end: comma.end }) : rules.cut(item).cut(comma);
}

/** Gives a statement these entries. Those that it has already keep their order and their spelling. */
export function setEntries(
  original: RulesText,
  entriesIn: (rules: RulesText) => readonly EntrySyntax[],
  wanted: readonly Entry[],
): RulesText {
  if (wanted.length === 0) refuse('missing-points', {}, 'Give points for at least one answer.');
  const keys = keysOf(wanted);
  const keysIn = (rules: RulesText) => keysOf(entriesIn(rules).map(readEntry));
  let rules = original;
  for (const [index, entry] of wanted.entries()) {
    const [present, presentKeys] = [entriesIn(rules), keysIn(rules)];
    const old = present[presentKeys.indexOf(keys[index] ?? '')];
    const previous = present[presentKeys.indexOf(keys[index - 1] ?? '')];
    if (old) rules = updateEntry(rules, old, entry);
    else if (previous) rules = rules.insert(spanOf(previous).end, `, ${writeEntry(entry)}`);
    else rules = rules.insert(present[0]?.key.start ?? 0, `${writeEntry(entry)}, `);
  }
  for (const [index, key] of [...keysIn(rules).entries()].reverse()) {
    if (!keys.includes(key)) rules = cutItem(rules, entriesIn(rules).map(spanOf), index);
  }
  return rules;
}

/**
 * Scores a question, or changes the weight or entries that are given. A proposal stays one: see `confirm`.
 * A new statement follows that of the last question in `after` that has one.
 */
export function setScore(
  original: RulesText,
  question: string,
  { weight, entries }: Partial<Score>,
  after: readonly string[] = [],
): RulesText {
  original.checkReadable(question, 'score');
  const old = original.find(question, 'score');
  if (!old) {
    if (!entries?.length) refuse('missing-points', {}, `${quote(question)} earns no points yet. Give it some first.`);
    const weighed = weight === undefined || weight === 1 ? '' : ` weight ${writeNumber(weight)}`;
    const statement = `score ${writeName(question)}${weighed}: ${entries.map(writeEntry).join(', ')}`;
    const unscored = original.find(question, 'unscored');
    if (unscored) return original.rewrite(unscored, (unscored.proposed ? 'proposed ' : '') + statement);
    const scores = new Map(original.all('score').map((score) => [score.name.text, score]));
    const neighbour = scores.get(after.findLast((id) => scores.has(id)) ?? '') ?? original.all('score').at(-1);
    return original.add(statement, neighbour);
  }
  const entriesIn = (rules: RulesText) => rules.find(question, 'score')?.entries ?? [];
  const rules = entries ? setEntries(original, entriesIn, entries) : original;
  if (weight === undefined) return rules;
  if (old.weight) return setNumber(rules, old.weight, weight);
  return weight === 1 ? rules : rules.insert(old.name.end, ` weight ${writeNumber(weight)}`);
}

export function removeScore(rules: RulesText, question: string): RulesText {
  rules.checkReadable(question, 'score');
  const score = rules.find(question, 'score', 'unscored');
  return score ? rules.remove(score) : rules;
}

/** Takes the word `proposed` from a `score` statement or a knock-out. */
export function confirm(rules: RulesText, statement?: Located & { readonly proposed?: Word }): RulesText {
  if (!statement?.proposed) return rules;
  const [, keyword = statement] = rules.tokensIn(statement);
  return rules.cut(keyword).replace(statement.proposed, rules.read(keyword));
}

/** Weighs a section or, without a weight, removes its statement. */
export function setSectionWeight(rules: RulesText, section: string, weight: number | undefined): RulesText {
  rules.checkReadable(section, 'section');
  const old = rules.find(section, 'section');
  if (weight === undefined) return old ? rules.remove(old) : rules;
  if (old) return setNumber(rules, old.weight, weight);
  return rules.add(`section ${writeName(section)} weight ${writeNumber(weight)}`, rules.all('section').at(-1));
}
