import { posix } from 'node:path';
import { refuse } from '../../../base/diagnostic.js';
import type { Path } from '../../../input/origin.js';
import { type BuiltBank, buildBank, type ReadableBank } from '../../build-bank.js';
import type { BankFolder } from '../../folder.js';
import { RULES_FILE, RulesText } from '../rules/rules-text.js';
import { YamlText } from '../yaml-text.js';
import { isList, isYamlMap, type YamlMap, type YamlValue } from '../yaml-writing.js';

/** The text of each of a bank's files, by its path from the bank's folder. */
export type Files = Readonly<Record<string, string>>;

/** Where something is written. */
export interface Spot {
  readonly file: string;
  readonly path: Path;
}

/** A map as it is written, which may break the schema. */
export interface Item extends Spot {
  readonly data: YamlMap;
  /** Its entry in its list. For a section in a file of its own, that is the file's name in bank.yaml. */
  readonly entry: Spot;
}

export const MAIN_FILE = 'bank.yaml';

export const within = ({ file, path }: Spot, ...steps: Path): Spot => ({ file, path: [...path, ...steps] });
export const listOfEntry = ({ file, path }: Spot): Spot => ({ file, path: path.slice(0, -1) });
export const indexOfEntry = ({ path }: Spot): number => Number(path.at(-1));
export const textIn = ({ data }: Pick<Item, 'data'>, key: string): string | undefined =>
  typeof data[key] === 'string' ? data[key] : undefined;
export const idOf = (item: Item): string => textIn(item, 'id') ?? '';

/** Refuses an edit that the bank as it stands does not allow. */
export const cannot = (message: string): never => refuse('wrong-value', {}, message);

/**
 * A bank's files while one edit is made to them. An `Item` describes them at the time when it was found, so find it
 * again after a change to its list.
 */
export class BankText {
  files: Files;
  /** What the edit does besides what was asked for, in sentences. */
  readonly consequences = new Set<string>();
  readonly folderOf: (files: Files) => BankFolder;
  readonly #yamls = new Map<string, YamlText>();
  #rules?: RulesText;
  #built?: BuiltBank;

  constructor(files: Files, folderOf: (files: Files) => BankFolder) {
    this.files = files;
    this.folderOf = folderOf;
  }

  get built(): BuiltBank {
    this.#built ??= buildBank(this.folderOf(this.files));
    return this.#built;
  }

  get readable(): ReadableBank {
    return this.built.readable;
  }

  get rules(): RulesText {
    this.#rules ??= new RulesText(this.files[RULES_FILE] ?? '');
    return this.#rules;
  }

  set rules(rules: RulesText) {
    if (rules.text !== this.rules.text) this.#write(RULES_FILE, rules.text);
    this.#rules = rules;
  }

  has(file: string): boolean {
    return Object.hasOwn(this.files, file);
  }

  get({ file, path }: Spot): YamlValue | undefined {
    return this.has(file) ? this.#yaml(file).get(path) : undefined;
  }

  set(spot: Spot, value: YamlValue | undefined, keyOrder?: readonly string[]): void {
    this.#edit(spot.file, (yaml) => yaml.set(spot.path, value, keyOrder));
  }

  /** Without an index, the item goes last. */
  insert(list: Spot, value: YamlValue, index = Infinity): void {
    this.#edit(list.file, (yaml) => yaml.insert(list.path, index, value));
  }

  /** `index` counts the items of `list` without the one that is moved. */
  move(entry: Spot, list: Spot, index: number): void {
    const { rest, clipping } = this.#yaml(entry.file).cut(entry.path);
    this.#edit(entry.file, () => rest);
    this.#edit(list.file, (yaml) => yaml.paste(list.path, index, clipping));
  }

  createFile(file: string, text: string): void {
    this.#write(file, text);
  }

  deleteFile(file: string): void {
    this.files = Object.fromEntries(Object.entries(this.files).filter(([name]) => name !== file));
    this.#built = undefined;
  }

  /** The map at a spot, if there is one. */
  itemAt(spot: Spot, entry = spot): Item[] {
    const data = this.get(spot);
    return isYamlMap(data) ? [{ ...spot, data, entry }] : [];
  }

  entriesOf(list: Spot): Spot[] {
    const values = this.get(list);
    return isList(values) ? values.map((_, index) => within(list, index)) : [];
  }

  itemsOf(holder: Spot, key: string): Item[] {
    return this.entriesOf(within(holder, key)).flatMap((entry) => this.itemAt(entry));
  }

  get main(): Item {
    return this.itemAt({ file: MAIN_FILE, path: [] })[0] ?? cannot('The bank cannot be read. Mend its text first.');
  }

  /** The top of the file that is named at a spot, if a file is named there. */
  fileNamedAt(spot: Spot): Spot | undefined {
    const name = this.get(spot);
    return typeof name === 'string' ? { file: posix.normalize(name.replaceAll('\\', '/')), path: [] } : undefined;
  }

  get sections(): Item[] {
    const entries = this.entriesOf(within(this.main, 'sections'));
    return entries.flatMap((entry) => this.itemAt(this.fileNamedAt(entry) ?? entry, entry));
  }

  get questions(): Item[] {
    return this.sections.flatMap((section) => this.itemsOf(section, 'questions'));
  }

  get facts(): Item[] {
    const context = within(this.main, 'context');
    return (this.fileNamedAt(context) ? [context] : this.entriesOf(context)).flatMap((entry) => {
      const file = this.fileNamedAt(entry);
      return (file ? this.entriesOf(file) : [entry]).flatMap((each) => this.itemAt(each));
    });
  }

  #yaml(file: string): YamlText {
    const yaml = this.#yamls.get(file) ?? new YamlText(file, this.files[file] ?? '');
    this.#yamls.set(file, yaml);
    return yaml;
  }

  #edit(file: string, edit: (yaml: YamlText) => YamlText): void {
    const yaml = edit(this.#yaml(file));
    if (yaml.text !== this.files[file]) this.#write(file, yaml.text);
    this.#yamls.set(file, yaml);
  }

  #write(file: string, text: string): void {
    this.files = { ...this.files, [file]: text };
    this.#built = undefined;
  }
}
