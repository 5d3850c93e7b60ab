import { type Diagnostic, InputError } from '../../base/diagnostic.js';
import { listOf } from '../../base/words.js';
import type { Who } from './actor.js';

export interface Problem {
  /** The path of the input that it is about, such as `contacts.0.email`. */
  readonly field?: string;
  readonly message: string;
}

export type RefusalKind = 'invalid' | 'unauthenticated' | 'forbidden' | 'not_found' | 'conflict' | 'too_many';

/** A request that cannot be met, in words for whoever made it. Nothing has changed. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly kind: RefusalKind;
  readonly problems: readonly Problem[];

  constructor(kind: RefusalKind, problems: string | readonly Problem[]) {
    const list = typeof problems === 'string' ? [{ message: problems }] : problems;
    super(list.map(({ message }) => message).join(' '));
    this.kind = kind;
    this.problems = list;
  }
}

export function invalid(field: string | undefined, message: string): never {
  throw new Refusal('invalid', [{ field, message }]);
}

/** Refuses a valid request that the present state does not allow. */
export function conflict(message: string): never {
  throw new Refusal('conflict', message);
}

export function notFound(what: string): never {
  throw new Refusal('not_found', `There is no such ${what}. It may have been deleted.`);
}

export function forbidden(who: Who): Refusal {
  const roles = who.filter((each) => each !== 'respondent');
  const needs = roles.length > 0 ? ` It takes the ${listOf(roles, 'or')} role.` : '';
  return new Refusal('forbidden', `You may not do this.${needs}`);
}

export function problemOf({ file, line, column, message }: Diagnostic, field?: string): Problem {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return { field, message: place ? `${place}: ${message}` : message };
}

/** Runs something that reads a file, and turns the engine's diagnostics into a refusal of one input. */
export async function reading<T>(field: string | undefined, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Refusal(
      'invalid',
      error.diagnostics.map((each) => problemOf(each, field)),
    );
  }
}
