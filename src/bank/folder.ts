import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import type { Source } from '../base/source.js';
import { quote, suggest } from '../base/words.js';
import { packaged } from '../input/packaged.js';
import { readSource } from '../input/read-file.js';
import type { parseDocument } from '../input/yaml-syntax.js';
import type { Bank } from './bank.js';

/** Where a bank's files come from. Paths are from the bank's own folder, with forward slashes. */
export interface BankFolder {
  /** Identifies the folder, by whatever path or link it was reached. */
  readonly key: string;
  /** The bank in this folder, if it has been built already. An include then takes it as it is. */
  readonly built?: Bank;
  /** The path as messages show it. */
  nameOf(path: string): string;
  read(path: string): Source | 'missing' | 'outside';
  /** Takes the place of `parseDocument` for its YAML files. */
  readonly parse?: typeof parseDocument;
  /** The folder of the bank that `include: id` means. */
  included(id: string): BankFolder | undefined;
  /** Its bank is being tried in the place of another, whatever id and version the include names. */
  readonly isStandIn?: boolean;
}

const isBankFolder = (folder: string): boolean => existsSync(join(folder, 'bank.yaml'));

export function shippedBankIds(): string[] {
  return readdirSync(packaged('questionnaires'))
    .filter((id) => isBankFolder(packaged(`questionnaires/${id}`)))
    .sort();
}

function isInside(folder: string, path: string): boolean {
  const relativePath = relative(folder, path);
  return relativePath.split(sep)[0] !== '..' && !isAbsolute(relativePath);
}

export function diskFolder(folder: string): BankFolder {
  const key = realpathSync(folder);
  const parent = dirname(key);
  return {
    key,
    nameOf: (path) => join(folder, path),
    read(path) {
      const file = resolve(key, path);
      if (isAbsolute(path) || !isInside(parent, file)) return 'outside';
      if (!existsSync(file)) return 'missing';
      if (!isInside(parent, realpathSync(file))) return 'outside';
      return readSource(resolve(folder, path) === file ? join(folder, path) : file, LIMITS.bankFileBytes);
    },
    included(id) {
      const found = [join(folder, '..', id), join(parent, id), packaged(`questionnaires/${id}`)].find(isBankFolder);
      return found === undefined ? undefined : diskFolder(found);
    },
  };
}

/** The path of the folder that BANK means on the command line: a folder, its bank.yaml, or a shipped bank's id. */
export function findBank(name: string): string {
  if (isBankFolder(name)) return name;
  if (basename(name) === 'bank.yaml' && existsSync(name)) return dirname(name);
  const shipped = shippedBankIds();
  if (shipped.includes(name)) return packaged(`questionnaires/${name}`);
  const message = !existsSync(name)
    ? `There is no folder or shipped bank called ${quote(basename(name))}. ${suggest(name, shipped)}`
    : statSync(name).isDirectory()
      ? 'This folder has no bank.yaml, so it is not a bank. Give the folder that holds one.'
      : 'This is a file, and a bank is a folder. Give the folder that holds bank.yaml.';
  return refuse('unreadable-file', { file: name }, message);
}
