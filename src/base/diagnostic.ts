import { type Code, SEVERITIES } from './codes.js';

/** Where a problem is. Lines and columns start at 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** The source line, and under it a line that marks the offending word. */
  readonly excerpt?: string;
}

/** One problem, in words for the person who wrote the file. */
export interface Diagnostic extends Place {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly message: string;
}

export function diagnostic(code: Code, place: Place, message: string): Diagnostic {
  const { file, line, column, excerpt } = place;
  return { severity: SEVERITIES[code], code, file, line, column, message, excerpt };
}

export const isError = (problem: Diagnostic): boolean => problem.severity === 'error';

/** Input that cannot be used. `diagnostics` holds every problem that was found. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(formatDiagnostic).join('\n'));
    this.diagnostics = diagnostics;
  }
}

/** Throws an `InputError` with one problem. */
export function refuse(code: Code, place: Place, message: string): never {
  throw new InputError([diagnostic(code, place, message)]);
}

/** Runs `read`; if it refuses its input, adds the reasons to `problems` so that checking can go on. */
export function attempt<T>(problems: Diagnostic[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.diagnostics) problems.push(problem);
    return undefined;
  }
}

export function formatDiagnostic({ file, line, column, severity, code, message, excerpt }: Diagnostic): string {
  const where = [file, line, column].filter((part) => part !== undefined).join(':');
  const body = [message, ...(excerpt?.split('\n') ?? [])].map((text) => `  ${text}`);
  return [`${where} ${severity} ${code}`.trimStart(), ...body].join('\n');
}

/** Sorts by file, in the order in which the files first appear, and then by position. Exact repeats are dropped. */
export function inReadingOrder(problems: readonly Diagnostic[]): Diagnostic[] {
  const files = new Map([...new Set(problems.map(({ file }) => file))].map((file, index) => [file, index]));
  const distinct = new Map(problems.map((p) => [`${p.file}:${p.line}:${p.column}:${p.message}`, p]));
  return [...distinct.values()].sort(
    (a, b) =>
      (files.get(a.file) ?? 0) - (files.get(b.file) ?? 0) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}
