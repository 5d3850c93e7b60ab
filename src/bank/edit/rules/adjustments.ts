import type { RulesText } from './rules-text.js';
import { type Score, setEntries, writeEntry } from './scores.js';
import { setNumber, writeName, writeNumber } from './write-words.js';

const add = (rules: RulesText, words: string): RulesText =>
  rules.add(`adjust ${words}`, rules.all('adjust_score', 'adjust_section', 'adjust_finding').at(-1));

/** Makes a question's `adjust score` say just this. With no weight and no entries, it is removed. */
export function adjustScore(
  original: RulesText,
  question: string,
  { weight, entries = [] }: Partial<Score>,
): RulesText {
  original.checkReadable(question, 'adjust');
  const old = original.find(question, 'adjust_score');
  if (weight === undefined && entries.length === 0) return old ? original.remove(old) : original;
  const weighed = weight === undefined ? '' : ` weight ${writeNumber(weight)}`;
  const pointed = entries.length === 0 ? '' : `: ${entries.map(writeEntry).join(', ')}`;
  if (!old) return add(original, `score ${writeName(question)}${weighed}${pointed}`);

  const head = { start: old.name.end, end: (old.weight ?? old.name).end };
  const rules =
    old.entries.length > 0 && entries.length > 0
      ? setEntries(original, (each) => each.find(question, 'adjust_score')?.entries ?? [], entries)
      : original.rewrite({ start: head.end, end: old.end }, pointed);
  return old.weight && weight !== undefined ? setNumber(rules, old.weight, weight) : rules.rewrite(head, weighed);
}

/** Without a weight, the section gets back the one that its own bank gives it. */
export function adjustSection(rules: RulesText, path: string, weight: number | undefined): RulesText {
  rules.checkReadable(path, 'adjust');
  const old = rules.find(path, 'adjust_section');
  if (weight === undefined) return old ? rules.remove(old) : rules;
  return old
    ? setNumber(rules, old.weight, weight)
    : add(rules, `section ${writeName(path)} weight ${writeNumber(weight)}`);
}

/** Without a severity, the finding gets back the one that its own bank gives it. */
export function adjustFinding(rules: RulesText, id: string, severity: string | undefined): RulesText {
  rules.checkReadable(id, 'adjust');
  const old = rules.find(id, 'adjust_finding');
  if (severity === undefined) return old ? rules.remove(old) : rules;
  return old
    ? rules.rewrite(old.severity, writeName(severity))
    : add(rules, `finding ${writeName(id)} to ${writeName(severity)}`);
}
