import type { RulesText } from './rules-text.js';
import { setNumber, writeName, writeNumber } from './write-words.js';

/** What a `rating` statement says. */
export interface Band {
  readonly id: string;
  readonly from: number;
  readonly passes: boolean;
}

/** The bands, best first. */
export const readBands = (rules: RulesText): Band[] =>
  rules
    .all('rating')
    .map(({ name, edge, passes }) => ({ id: name.text, from: Number(edge.text), passes }))
    .sort((a, b) => b.from - a.from);

/** Adds a band, or changes it. */
export function setBand(rules: RulesText, { id, from, passes }: Band): RulesText {
  rules.checkReadable(id, 'rating');
  const old = rules.find(id, 'rating');
  const mark = passes ? ' passes' : '';
  if (old) return setNumber(rules.rewrite({ start: old.edge.end, end: old.end }, mark), old.edge, from);
  const above = rules.all('rating').findLast(({ edge }) => Number(edge.text) > from);
  return rules.add(`rating ${writeName(id)} from ${writeNumber(from)}${mark}`, above ?? rules.all('rating').at(-1));
}

export function removeBand(rules: RulesText, id: string): RulesText {
  const band = rules.find(id, 'rating');
  return band ? rules.remove(band) : rules;
}

/** A band's id is its name, so the caps that name it change with it. */
export function renameBand(original: RulesText, id: string, newId: string): RulesText {
  const names = original.statements.flatMap((each) =>
    each.kind === 'rating' ? each.name : each.kind === 'cap' ? (each.rating ?? []) : [],
  );
  return names
    .filter(({ text }) => text === id)
    .reduceRight((rules, name) => rules.rewrite(name, writeName(newId)), original);
}
