import { type Bank, type DefinedTerm, familyOf } from '../../bank/bank.js';
import { listOf, sentence } from '../../base/words.js';
import type { Say } from '../wording.js';

export interface AnnexTerm extends DefinedTerm {
  /** The numbers of the clauses that use this meaning, if others use the same term with another. */
  readonly onlyIn?: readonly string[];
}

interface ClauseText {
  readonly bank: string;
  readonly label: string;
  readonly paragraphs: readonly string[];
}

const singleSpaced = (text: string): string => text.replace(/\s+/g, ' ');

/** A term in its own letter case, in the singular or the plural. */
function patternOf(term: string): string {
  const escaped = singleSpaced(term).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const [, stem] = /^(.*)(?:y|ies)$/.exec(escaped) ?? [];
  return stem ? `${stem}(?:ys?|ies)` : `${escaped.replace(/(?<=\p{Ll})s$/u, 's?')}(?:e?s)?`;
}

/** Finds the terms in a text. "Customer Data" is no use of "Customer", so the longest that fits is taken. */
function termFinder(terms: readonly DefinedTerm[]): (text: string) => DefinedTerm[] {
  if (terms.length === 0) return () => [];
  const longestFirst = terms.toSorted((a, b) => b.term.length - a.term.length);
  const choices = longestFirst.map(({ term }) => `(${patternOf(term)})`).join('|');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) =>
    [...singleSpaced(text).matchAll(pattern)].flatMap(
      ([, ...groups]) => longestFirst[groups.findIndex((group) => group !== undefined)] ?? [],
    );
}

/**
 * The definitions that the clauses use, directly or through other definitions, in alphabetical order. A term has the
 * meaning that the clause's own bank gives it, and otherwise that of the first bank to define it.
 */
export function termsUsed(clauses: readonly ClauseText[], banks: readonly Bank[]): AnnexTerm[] {
  const all = banks.flatMap(({ terms }) => terms);
  // Sorting is stable, so of two definitions of one term the finder takes the earlier.
  const finders = new Map(banks.map((bank) => [familyOf(bank), termFinder([...bank.terms, ...all])]));
  const used = new Map<string, DefinedTerm & { labels: Set<string> }>();
  for (const { bank, label, paragraphs } of clauses) {
    const find = finders.get(bank) ?? (() => []);
    // A set is iterated to its end, past what is added on the way.
    const found = new Set(paragraphs.flatMap(find));
    for (const each of found) {
      for (const inner of find(each.meaning)) found.add(inner);
      const meaning = singleSpaced(each.meaning);
      const key = `${each.term}\n${meaning}`;
      const labels = (used.get(key)?.labels ?? new Set<string>()).add(label);
      used.set(key, { term: each.term, meaning, labels });
    }
  }
  const terms = [...used.values()];
  return terms
    .map(({ term, meaning, labels }): AnnexTerm => {
      const isAmbiguous = terms.some((other) => other.term === term && other.meaning !== meaning);
      return { term, meaning, onlyIn: isAmbiguous ? [...labels] : undefined };
    })
    .sort((a, b) => a.term.localeCompare(b.term, 'en'));
}

/** The term in quotes, and the rest of the sentence that defines it. */
export const definitionInWords = ({ term, meaning, onlyIn }: AnnexTerm, say: Say): [term: string, rest: string] => [
  say('annex.term', { term }),
  say('annex.meaning', { meaning: sentence(meaning), clauses: onlyIn ? listOf(onlyIn, 'and') : null }),
];
