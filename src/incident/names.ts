import { distance } from 'fastest-levenshtein';
import { companyKey, nameTokens } from '../base/company-names.js';
import { type Advisory, spellingsOf } from './advisory.js';

/** Only `other` can clear a record, so every doubt is `similar` or `unknown`. */
export type Match = 'same' | 'similar' | 'unknown' | 'other';

const STRONGEST_FIRST: readonly Match[] = ['same', 'similar', 'unknown', 'other'];
const strongest = (matches: readonly Match[]): Match =>
  STRONGEST_FIRST.find((match) => matches.includes(match)) ?? 'unknown';

const isNumber = (token: string): boolean => /^\p{N}/u.test(token);
const setOf = (words: string) => new Set(words.split(' '));

/** Any of these words shows that a cell does not hold the whole answer. */
const DOUBTS = setOf(
  'unknown unbekannt inconnu unclear unsure tbd tbc todo pending undisclosed confidential various varies several ' +
    'multiple diverse verschiedene auto automatic dynamic etc others see ask later newer not dont',
);
/** A cell of nothing but these names nothing. */
const GENERIC = setOf(
  'n a k na none null nil no x ai llm llms model models default standard latest current all any other open source ' +
    'weights chat text large language provider providers vendor third party external cloud api the mixed',
);

function saysNothing(typed: string, alsoGeneric: readonly string[] = []): boolean {
  const tokens = nameTokens(typed);
  const isGeneric = (token: string) => GENERIC.has(token) || isNumber(token) || alsoGeneric.includes(token);
  return /[?…]|\.\.\./.test(typed) || tokens.some((token) => DOUBTS.has(token)) || tokens.every(isGeneric);
}

const sortedLetters = (word: string) => [...word].sort().join('');

function isTypoOf(typed: string, word: string): boolean {
  const most = word.length >= 8 ? 2 : 1;
  if (word.length < 3 || Math.abs(typed.length - word.length) > most) return false;
  return (
    distance(typed, word) <= most || (typed.length === word.length && sortedLetters(typed) === sortedLetters(word))
  );
}

function providerMatch(tokens: readonly string[], spelling: string): Match {
  const wanted = nameTokens(spelling).join('');
  let match: Match = wanted.length >= 5 && tokens.join('').includes(wanted) ? 'similar' : 'other';
  for (const start of tokens.keys()) {
    let run = '';
    for (let at = start; at < tokens.length && run.length <= wanted.length; at += 1) {
      run += tokens[at];
      if (run === wanted) return 'same';
      if (wanted.length >= 5 && isTypoOf(run, wanted)) match = 'similar';
    }
  }
  return match;
}

/** The provider counts wherever it stands in the text, as in "Cloudflare, Inc." or "a router, via Cloudflare". */
function providerIn({ provider }: Advisory, typed: string): Match {
  const tokens = nameTokens(typed);
  const keys = spellingsOf(provider).map(companyKey);
  const match = strongest(keys.map((key) => providerMatch(tokens, key)));
  if (match !== 'other') return match;
  if (saysNothing(typed)) return 'unknown';
  // "Example" may be short for "Example Cloud".
  return keys.some((key) => ` ${key} `.includes(` ${companyKey(typed)} `)) ? 'similar' : 'other';
}

function isSubsequence(few: readonly string[], many: readonly string[]): boolean {
  return many.reduce((found, token) => found + Number(token === few[found]), 0) === few.length;
}

const endsWith = (tokens: readonly string[], end: readonly string[]): boolean =>
  end.length > 0 && ` ${tokens.join(' ')}`.endsWith(` ${end.join(' ')}`);

/** What comes before the last slash says who hosts or made the model, and differs from one provider to the next. */
const modelNameTokens = (spelling: string): string[] =>
  nameTokens(spelling.split('/').findLast((part) => part.trim()) ?? '');

function modelMatch(tokens: readonly string[], spelling: string): Match {
  const wanted = modelNameTokens(spelling);
  if (endsWith(tokens, wanted)) return 'same';
  const family = wanted.find((token) => !isNumber(token)) ?? '';
  const numbers = tokens.filter(isNumber);
  const version = wanted.filter(isNumber);
  const isVersion = numbers.join('') === version.join('');
  // "glm 5" leaves the version open, and "GLM-5.3-Flash" may be a variant. "GLM-5.2" is neither.
  const mayBeVersion = isVersion || isSubsequence(numbers, version) || isSubsequence(version, numbers);
  if (tokens.join('').includes(family)) return mayBeVersion ? 'similar' : 'other';
  return isVersion && tokens.some((token) => isTypoOf(token, family)) ? 'similar' : 'other';
}

/** A comma between digits is a decimal comma. */
const SEPARATOR = /[;|\n&]|(?<!\d),|,(?!\d)|\s(?:and|or|und|oder|\+|\/)\s/i;
const RANGE = /\d\s*\+\s*$|\d\s+(?:to|bis|[–-])\s+\D*\d+\.\d/i;

/** A cell may list several models. Where the advisory names none, every model is the same. */
function modelIn({ provider, models = [], unaffected_models = [] }: Advisory, typed: string): Match {
  if (models.length === 0) return 'same';
  const spellings = models.flatMap(spellingsOf);
  // The host's or the maker's name alone names no model.
  const owners = [...spellingsOf(provider), ...spellings.map((name) => name.replace(/[^/]*$/, ''))].flatMap(nameTokens);
  const matchOne = (part: string): Match => {
    const tokens = nameTokens(part);
    const match = strongest(spellings.map((spelling) => modelMatch(tokens, spelling)));
    const isRuledOut = unaffected_models.some((name) => endsWith(tokens, modelNameTokens(name)));
    if (match === 'same' || (match === 'similar' && !isRuledOut)) return match;
    return saysNothing(part, owners) || RANGE.test(part) ? 'unknown' : 'other';
  };
  return strongest(
    typed
      .split(SEPARATOR)
      .filter((part) => part.trim() !== '')
      .map(matchOne),
  );
}

/** Matches are cached, since thousands of services name the same few providers and models. */
function memoised(match: (advisory: Advisory, typed: string) => Match): typeof match {
  const byAdvisory = new WeakMap<Advisory, Map<string, Match>>();
  return (advisory, typed) => {
    const known = byAdvisory.get(advisory) ?? new Map<string, Match>();
    const found = known.get(typed) ?? match(advisory, typed);
    byAdvisory.set(advisory, known.set(typed, found));
    return found;
  };
}

export const matchProvider = memoised(providerIn);
export const matchModel = memoised(modelIn);

export const isNamed = (match: Match): boolean => match === 'same' || match === 'similar';
