import { posix } from 'node:path';
import type { Code } from '../base/codes.js';
import { attempt, type Diagnostic, diagnostic, type Place } from '../base/diagnostic.js';
import type { Source } from '../base/source.js';
import { quote } from '../base/words.js';
import type { BankFile, ContextFact, Section } from '../generated/bank.js';
import { type Salvaged, salvage } from '../input/check-shape.js';
import type { Path } from '../input/origin.js';
import { YamlFile } from '../input/yaml-file.js';
import type { BankFolder } from './folder.js';

/** Something written in one of a bank's YAML files, with its position there. Parts that broke the schema are missing. */
export interface Written<T> {
  readonly data: Salvaged<T>;
  readonly file: YamlFile;
  readonly path: Path;
}

export const placeOf = ({ file, path }: Written<unknown>, ...within: Path): Place => file.locate([...path, ...within]);

/** The entries of a list inside `holder`, without those that broke the schema. */
export function entriesOf<T>(
  holder: Pick<Written<unknown>, 'file' | 'path'>,
  within: Path,
  list: readonly (Salvaged<T> | undefined)[] = [],
): Written<T>[] {
  const { file, path } = holder;
  return list.flatMap((data, index) => (data === undefined ? [] : [{ data, file, path: [...path, ...within, index] }]));
}

/** Reads the files of one bank, collecting their text and their problems. */
export class BankFiles {
  readonly folder: BankFolder;
  readonly problems: Diagnostic[];
  readonly texts = new Map<string, string>();
  /** False once something could not be read. A name that seems unknown may then be declared in that part. */
  isComplete = true;

  constructor(folder: BankFolder, problems: Diagnostic[]) {
    this.folder = folder;
    this.problems = problems;
  }

  report(code: Code, place: Place, message: string): void {
    this.problems.push(diagnostic(code, place, message));
  }

  /** Reads a file by its path as written. `namedAt` is where a missing file is reported. Without it the file is optional. */
  source(written: string, namedAt?: Place): Source | undefined {
    const path = posix.normalize(written.replaceAll('\\', '/'));
    const source = attempt(this.problems, () => this.folder.read(path));
    if (typeof source === 'object') {
      this.texts.set(path, source.text);
      return source;
    }
    if (source === 'missing' && !namedAt) return undefined;
    this.isComplete = false;
    const place = namedAt ?? { file: this.folder.nameOf(path) };
    if (source === 'missing') {
      this.report('unreadable-file', place, `The bank has no file ${quote(path)}. Add it, or check the name.`);
    } else if (source === 'outside') {
      this.report('outside-folder', place, `${quote(path)} is outside the folder that holds the banks. Move it in.`);
    }
    return undefined;
  }

  yaml<Shape extends 'bank' | 'bankPart' | 'clauses'>(shape: Shape, path: string, namedAt?: Place) {
    const source = this.source(path, namedAt);
    if (!source) return undefined;
    const file = attempt(this.problems, () => new YamlFile(source, { parse: this.folder.parse }));
    for (const warning of file?.warnings ?? []) this.problems.push(warning);
    const data = file && salvage(shape, file, this.problems);
    if (file && data) return { data, file, path: [] };
    this.isComplete = false;
    return undefined;
  }

  facts(main: Written<BankFile>): Written<ContextFact>[] {
    const { context } = main.data;
    const entries: Written<string | ContextFact>[] =
      typeof context === 'string'
        ? [{ ...main, data: context, path: ['context'] }]
        : entriesOf(main, ['context'], context);
    return entries.flatMap((entry) => {
      if (typeof entry.data !== 'string') return { ...entry, data: entry.data };
      const part = this.yaml('bankPart', entry.data, placeOf(entry));
      if (part && Array.isArray(part.data))
        return entriesOf<ContextFact>(part, [], part.data as Salvaged<ContextFact>[]);
      return part ? this.#wrongPart(entry, 'a list of context facts, each starting with `- id:`') : [];
    });
  }

  sections(main: Written<BankFile>): Written<Section>[] {
    const named = new Set<string>();
    if (!main.data.sections) this.isComplete = false;
    return entriesOf<string | Section>(main, ['sections'], main.data.sections).flatMap((entry) => {
      if (typeof entry.data !== 'string') return { ...entry, data: entry.data };
      if (named.has(entry.data)) {
        this.report('duplicate-id', placeOf(entry), `${quote(entry.data)} is listed twice. Keep one of them.`);
        return [];
      }
      named.add(entry.data);
      const part = this.yaml('bankPart', entry.data, placeOf(entry));
      if (part && !Array.isArray(part.data)) return { ...part, data: part.data };
      return part ? this.#wrongPart(entry, 'one section, with `id`, `title` and `questions`') : [];
    });
  }

  #wrongPart(entry: Written<unknown>, wanted: string): [] {
    this.isComplete = false;
    this.report('wrong-value', placeOf(entry), `The file named here must hold ${wanted}.`);
    return [];
  }
}
