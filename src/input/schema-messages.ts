import type { ErrorObject } from 'ajv';
import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { capitalise, closestMatch, count, listOf, quote, suggest } from '../base/words.js';
import type { Locate, Path } from './origin.js';

/** One error of the validator, with the parts of it that messages use. */
export interface Violation {
  readonly keyword: string;
  readonly path: Path;
  readonly data: unknown;
  readonly params: Readonly<Record<string, unknown>>;
  readonly schema: { description?: string; title?: string; properties?: Record<string, { description?: string }> };
}

export function violationOf({ keyword, instancePath, data, params, parentSchema }: ErrorObject): Violation {
  const steps = instancePath.split('/').slice(1);
  const path = steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  return { keyword, path, data, params, schema: (parentSchema ?? {}) as Violation['schema'] };
}

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  null: 'null',
  array: 'a list (lines that start with `- `, or `[a, b]`)',
  object: 'a set of `key: value` lines',
};

const PATTERNS: Readonly<Record<string, string>> = {
  '^[a-z][a-z0-9_]*$': 'An id starts with a lower-case letter and has only a-z, 0-9 and `_`.',
  '^[a-z][a-z0-9_-]*$': 'This id starts with a lower-case letter and has only a-z, 0-9, `-` and `_`.',
};

function nameOf(path: Path): string {
  const last = String(path.at(-1) ?? '');
  if (last === '') return 'this file';
  return /^\d+$/.test(last) ? `entry ${Number(last) + 1} of ${nameOf(path.slice(0, -1))}` : quote(last);
}

function describeValue(data: unknown): string {
  if (data === null || data === undefined) return 'empty';
  if (typeof data !== 'object') return quote(String(data));
  return Array.isArray(data) ? 'a list' : 'a set of keys';
}

function unknownKey({ path, data, params, schema }: Violation, locate: Locate): Diagnostic {
  const key = String(params.additionalProperty);
  const present = data as Record<string, unknown>;
  const free = Object.keys(schema.properties ?? {}).filter((name) => !Object.hasOwn(present, name));
  const advice =
    present[key] === null && closestMatch(key, free) === undefined
      ? 'Inside { }, a comma ends the text before it. Put the whole text in double quotes.'
      : suggest(
          key,
          free,
          free.length > 0 ? `Remove it, or use one of ${listOf(free.map(quote), 'or')}.` : 'Remove it.',
        );
  const where = schema.title ? `in this ${schema.title.toLowerCase()}` : 'here';
  return diagnostic('unknown-key', locate([...path, key], 'key'), `${quote(key)} is not a key ${where}. ${advice}`);
}

function wrongValue({ keyword, path, data, params, schema }: Violation): string {
  const name = capitalise(nameOf(path));
  switch (keyword) {
    case 'type': {
      const kinds = [params.type].flat().map(String);
      if (kinds.includes('string') && (typeof data === 'number' || typeof data === 'boolean')) {
        return `${name} must be text, but YAML reads this as ${KINDS[typeof data]}. Put it in double quotes.`;
      }
      const wanted = listOf(
        kinds.map((kind) => KINDS[kind] ?? kind),
        'or',
      );
      return `${name} is ${describeValue(data)}. Make it ${wanted}.`;
    }
    case 'enum':
      return `${name} cannot be ${describeValue(data)}. ${suggest(String(data), (params.allowedValues as unknown[]).map(String))}`;
    case 'const':
      return `This release reads ${nameOf(path)} ${params.allowedValue}, not ${describeValue(data)}. Correct it, or upgrade vendorvet.`;
    case 'pattern': {
      if (params.pattern === '\\S') return `${name} is empty. Fill it in.`;
      return `${name} cannot be ${describeValue(data)}. ${PATTERNS[String(params.pattern)] ?? `It should be: ${schema.description}`}`;
    }
    case 'format':
      return `${name} cannot be ${describeValue(data)}. Write a day that exists, as YYYY-MM-DD.`;
    case 'minProperties':
      return `${name} is empty, so it checks nothing. Add at least one key.`;
    case 'minItems':
      return `${name} is an empty list. Add at least one entry.`;
    case 'minimum':
    case 'maximum':
      return `${name} is ${data}. Make it at ${keyword === 'minimum' ? 'least' : 'most'} ${params.limit}.`;
    default:
      return `${name} does not belong here. ${schema.description ?? ''} Remove it.`;
  }
}

/** Puts violations into words. A misspelt key is one problem, not an unknown key and a missing one. */
export function describeViolations(violations: readonly Violation[], locate: Locate): Diagnostic[] {
  const strays = new Map<unknown, string[]>();
  for (const { keyword, data, params } of violations) {
    if (keyword !== 'additionalProperties') continue;
    if (!strays.has(data)) strays.set(data, []);
    strays.get(data)?.push(String(params.additionalProperty));
  }
  return violations.flatMap((violation) => {
    const { keyword, path, data, params, schema } = violation;
    switch (keyword) {
      case 'additionalProperties':
        return unknownKey(violation, locate);
      case 'required': {
        const key = String(params.missingProperty);
        if (strays.get(data)?.some((stray) => closestMatch(stray, [key]) === key)) return [];
        const { id } = data as { id?: unknown };
        const holder = typeof id === 'string' ? quote(id) : capitalise(nameOf(path));
        const meaning = schema.properties?.[key]?.description ?? '';
        const message = `${holder} has no ${quote(key)}. Add it${meaning ? `: ${meaning.replace(/^[A-Z](?=[a-z ])/, (c) => c.toLowerCase())}` : '.'}`;
        return diagnostic('missing-key', locate(path, 'key'), message);
      }
      case 'propertyNames': {
        const key = String(params.propertyName);
        const message = `${quote(key)} cannot be a key of ${nameOf(path)}. ${schema.description ?? ''}`;
        return diagnostic('unknown-key', locate([...path, key], 'key'), message);
      }
      case 'maxLength': {
        const message = `${capitalise(nameOf(path))} is past the limit of ${count(Number(params.limit), 'character')}. Shorten it.`;
        return diagnostic('limit-exceeded', locate(path), message);
      }
      default:
        return diagnostic('wrong-value', locate(path, keyword === 'not' ? 'key' : 'value'), wrongValue(violation));
    }
  });
}
