import { type Alias, isAlias, isMap, isScalar, isSeq, type Pair, type ParsedNode, type Scalar } from 'yaml';
import { type Diagnostic, diagnostic, InputError, isError, refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import type { ReportProblem, Source, Span } from '../base/source.js';
import { quote } from '../base/words.js';
import type { Locate, Path } from './origin.js';
import { parseDocument } from './yaml-syntax.js';

type Entry = Pair<ParsedNode | null, ParsedNode | null>;

const spanOf = (node: ParsedNode | null | undefined): Span => ({
  start: node?.range[0] ?? 0,
  end: node?.range[1] ?? 0,
});

/** A YAML or JSON file as plain data that knows the position of each of its values. */
export class YamlFile {
  readonly source: Source;
  readonly data: unknown;
  readonly warnings: Diagnostic[] = [];
  readonly root: ParsedNode | null;
  /** Each alias in the file, with the value that it stands for. */
  readonly aliases = new Map<Alias, ParsedNode>();
  readonly #keepsSpelling: boolean;
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #entries = new Map<ParsedNode, Map<string, Entry>>();
  #aliasedValues = 0;

  /** With `keepSpelling`, a bare `007`, `1.10` or `TRUE` stays the text that was typed. */
  constructor(source: Source, { keepSpelling = false, parse = parseDocument } = {}) {
    this.source = source;
    this.#keepsSpelling = keepSpelling;
    this.root = parse(source).contents;
    this.data = this.#toData(this.root, 0);
    if (this.warnings.some(isError)) throw new InputError(this.warnings.filter(isError));
  }

  readonly locate: Locate = (path, part = 'value') => this.source.place(this.#span(path, part));

  /** Reports problems at offsets into the text value at `path`, however it is quoted or folded in the file. */
  reporterWithin(path: Path, value: string, problems: Diagnostic[]): ReportProblem {
    const report = this.source.reporter(problems);
    return (code, { start, end }, message) => {
      const { text } = this.source;
      const written = this.#span(path, 'value');
      const opener = /^(?:[|>].*\n|["'])?/.exec(text.slice(written.start, written.end))?.[0] ?? '';
      const offsets: number[] = [];
      for (let index = 0, at = written.start + opener.length; index < Math.max(end, start + 1); index += 1) {
        const found = /\S/.test(value.charAt(index)) ? text.indexOf(value.charAt(index), at) : -1;
        if (found >= 0 && found < written.end) at = found + 1;
        offsets.push(Math.max(at - 1, written.start));
      }
      report(code, { start: offsets[start] ?? written.start, end: (offsets.at(-1) ?? written.end) + 1 }, message);
    };
  }

  #span(path: Path, part: 'key' | 'value'): Span {
    let node = this.root;
    let key: ParsedNode | null | undefined;
    for (const step of path) {
      const holder = isAlias(node) ? this.aliases.get(node) : node;
      const entry = holder ? this.#entries.get(holder)?.get(String(step)) : undefined;
      const item = isSeq(holder) ? holder.items[Number(step)] : undefined;
      if (!entry && !item) break;
      [key, node] = entry ? [entry.key, entry.value] : [undefined, item as ParsedNode];
    }
    const { start, end } = spanOf(node);
    return key && (part === 'key' || start === end) ? spanOf(key) : { start, end };
  }

  #toData(node: ParsedNode | null, depth: number, via?: Alias.Parsed): unknown {
    if (node === null) return null;
    if (via) this.#countAliasedValue(via, node, depth);
    else if (!isAlias(node) && node.anchor) this.#anchors.set(node.anchor, node);

    if (isAlias(node)) return this.#toData(this.#target(node), depth, via ?? node);
    if (isScalar(node)) return this.#scalar(node, via === undefined);
    if (!isMap(node)) return node.items.map((item) => this.#toData(item, depth + 1, via));

    const entries = new Map<string, Entry>();
    this.#entries.set(node, entries);
    return Object.fromEntries(
      node.items.map((entry) => {
        const name = this.#keyName(entry);
        const first = entries.get(name);
        if (first) {
          const { line } = this.source.place(spanOf(first.key));
          const message = `${quote(name)} is given twice, first on line ${line}. Keep one of them.`;
          this.warnings.push(diagnostic('duplicate-key', this.source.place(spanOf(entry.key)), message));
        } else entries.set(name, entry);
        return [name, this.#toData(entry.value, depth + 1, via)];
      }),
    );
  }

  #keyName({ key, value }: Entry): string {
    if (isScalar(key)) return key.source;
    const message = 'A key must be a plain word. If this is text that starts with { or [, put it in double quotes.';
    return refuse('malformed-yaml', this.source.place(spanOf(key ?? value)), message);
  }

  #scalar(node: Scalar.Parsed, warns: boolean): unknown {
    const { value, source } = node;
    if (warns && node.type === 'PLAIN') {
      const after = this.source.text.slice(node.range[1], node.range[1] + 3);
      if (/^ ?#[^\s#]/.test(after)) {
        const message = 'YAML ignores everything from this # to the end of the line. To keep it, quote the whole text.';
        const start = node.range[1] + after.indexOf('#');
        this.warnings.push(diagnostic('text-cut-by-comment', this.source.place({ start, end: start + 1 }), message));
      }
    }
    if (value === null || typeof value === 'string') return value;
    return this.#keepsSpelling && String(value) !== source ? source : value;
  }

  #target(alias: Alias.Parsed): ParsedNode {
    const target = this.aliases.get(alias) ?? this.#anchors.get(alias.source);
    if (!target) {
      const message = 'A value that starts with * is read as a YAML alias. If this is text, put it in double quotes.';
      refuse('malformed-yaml', this.source.place(spanOf(alias)), message);
    }
    this.aliases.set(alias, target);
    return target;
  }

  #countAliasedValue(alias: Alias.Parsed, node: ParsedNode, depth: number): void {
    this.#aliasedValues += 1 + (isScalar(node) ? Math.floor(node.source.length / 100) : 0);
    if (this.#aliasedValues <= LIMITS.aliasedValues && depth <= LIMITS.depth) return;
    const limit = `${LIMITS.aliasedValues.toLocaleString('en')} values or ${LIMITS.depth} levels`;
    const message = `YAML aliases expand past the limit of ${limit} here. Write the values out, or use fewer aliases.`;
    refuse('limit-exceeded', this.source.place(spanOf(alias)), message);
  }
}
