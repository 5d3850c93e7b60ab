// Builds a draft's bank, on a worker thread.
import { posix } from 'node:path';
import type { Bank } from '../../bank/bank.js';
import { buildBank } from '../../bank/build-bank.js';
import type { BankFolder } from '../../bank/folder.js';
import { type StoredBank, storedFolder } from '../../bank/stored-bank.js';
import { attempt, type Diagnostic, inReadingOrder } from '../../base/diagnostic.js';
import { isRecord } from '../../base/read-value.js';
import { Source } from '../../base/source.js';
import { YamlFile } from '../../input/yaml-file.js';
import { analyse } from '../../scoring/analyse.js';
import { fromStoredBank } from '../banks/published.js';
import type { DraftFiles } from './draft.js';
import { parseOnce } from './parse-once.js';
import { type PlacedDiagnostic, withSubjects } from './places.js';

/** The banks that a draft can include, by id. */
export type IncludableBanks = Readonly<Record<string, StoredBank>>;

export interface CheckedDraft {
  /** Absent when any diagnostic is an error. */
  readonly bank?: Bank;
  /** Each `file` is a path among the draft's files. */
  readonly diagnostics: readonly PlacedDiagnostic[];
  /** What bank.yaml says, as far as it can be read. */
  readonly heading: Partial<Pick<Bank, 'id' | 'title' | 'description'>> &
    Pick<Bank, 'respondent'> & { readonly isPolicy: boolean };
}

/** A published bank, which is built once for each thread. */
export function publishedFolder(banks: IncludableBanks, id: string): BankFolder | undefined {
  const stored = Object.hasOwn(banks, id) ? banks[id] : undefined;
  return stored && { ...storedFolder(stored.banks), key: `/${id}`, built: fromStoredBank(stored) };
}

/** As in git, a bank that stands beside the draft's own folder comes before a published one. */
export function draftFolder(files: DraftFiles, banks: IncludableBanks, key = '.'): BankFolder {
  return {
    key,
    parse: parseOnce,
    nameOf: (path) => posix.join(key, path),
    read(path) {
      const name = posix.join(key, path);
      return Object.hasOwn(files, name) ? new Source(name, files[name] ?? '') : 'missing';
    },
    included: (id) =>
      Object.hasOwn(files, `../${id}/bank.yaml`) ? draftFolder(files, banks, `../${id}`) : publishedFolder(banks, id),
  };
}

export function headingOf(files: DraftFiles): CheckedDraft['heading'] {
  const data = attempt(
    [],
    () => new YamlFile(new Source('bank.yaml', files['bank.yaml'] ?? ''), { parse: parseOnce }).data,
  );
  const { id, title, description, respondent, sections } = isRecord(data) ? data : {};
  const textOf = (value: unknown) => (typeof value === 'string' && value.trim() ? value.trim() : undefined);
  return {
    id: textOf(id)?.match(/^[a-z][a-z0-9_-]*$/)?.[0],
    title: textOf(title),
    description: textOf(description),
    respondent: respondent === 'buyer' ? 'buyer' : 'vendor',
    isPolicy: Array.isArray(sections) && sections.some((section) => isRecord(section) && section.as_base === true),
  };
}

export function checkDraftFiles(files: DraftFiles, banks: IncludableBanks): CheckedDraft {
  const { bank, readable, diagnostics } = buildBank(draftFolder(files, banks));
  return { bank, diagnostics: withSubjects(diagnostics, files, readable), heading: headingOf(files) };
}

export function analyseDraftFiles(files: DraftFiles, banks: IncludableBanks): Diagnostic[] {
  const { bank, places, diagnostics } = buildBank(draftFolder(files, banks));
  return inReadingOrder([...diagnostics, ...(bank && places ? analyse(bank, places) : [])]);
}
