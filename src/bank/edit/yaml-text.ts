import { isDeepStrictEqual } from 'node:util';
import { isAlias, isCollection, isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import { attempt, refuse } from '../../base/diagnostic.js';
import { Source } from '../../base/source.js';
import type { Path } from '../../input/origin.js';
import { YamlFile } from '../../input/yaml-file.js';
import { applySplices, type Splice } from './splice.js';
import { type Collection, type Entry, entriesIn, shifted } from './yaml-layout.js';
import { type Clipping, clipItem, insertEntry, removeEntry, replaceValue, type Site } from './yaml-splices.js';
import { isList, isYamlMap, type Style, writeInline, writeItem, writePair, type YamlValue } from './yaml-writing.js';

/** A copy that shares nothing and has no `undefined`. */
const plainCopy = (value: unknown): YamlValue => JSON.parse(JSON.stringify(value));

const valueAt = (data: unknown, path: Path): YamlValue | undefined =>
  path.reduce<unknown>(
    (held, step) =>
      typeof held === 'object' && held && Object.hasOwn(held, step) ? Reflect.get(held, step) : undefined,
    data,
  ) as YamlValue | undefined;

const positionIn = (collection: Collection, step: string | number | undefined): number =>
  isMap(collection) ? collection.items.findIndex(({ key }) => isScalar(key) && key.source === step) : Number(step);

/**
 * A YAML file that is edited in place. Each edit gives a new one in which only the smallest range of text differs, so
 * comments, order, quoting and line ends stay. An edit that changes no value gives the same file back.
 *
 * Every edit is read back, and is refused with an `InputError` unless exactly the intended value changed. An alias that
 * an edit would change or strand is first written out.
 */
export class YamlText {
  readonly name: string;
  /** The text as it is saved. */
  readonly text: string;
  readonly #file: YamlFile;

  constructor(name: string, text: string) {
    this.name = name;
    this.text = text;
    this.#file = new YamlFile(new Source(name, text));
  }

  get(path: Path = []): YamlValue | undefined {
    return valueAt(this.#file.data, path);
  }

  /**
   * Makes the value at `path` equal to `value`, changing only the parts that differ. `undefined` removes it. A new key
   * goes after the nearest that precedes it in `keyOrder`, or else last.
   */
  set(path: Path, value: YamlValue | undefined, keyOrder: readonly string[] = []): YamlText {
    if (value === undefined) return this.remove(path);
    const old = this.get(path);
    if (isDeepStrictEqual(old, plainCopy(value))) return this;
    if (isYamlMap(old) && isYamlMap(value)) {
      const keys = [...new Set([...Object.keys(value), ...Object.keys(old)])];
      return keys.reduce<YamlText>((yaml, key) => yaml.set([...path, key], value[key], Object.keys(value)), this);
    }
    if (isList(old) && isList(value)) return this.#setItems(path, old, value);

    const parent = path.slice(0, -1);
    const step = path.at(-1) ?? this.#refuse(path);
    if (old === undefined && typeof step === 'number') return this.insert(parent, step, value);
    if (!this.get(parent)) return this.set(parent, { [step]: value });
    const yaml = this.#unshared(parent, old === undefined ? undefined : path);
    const site = yaml.#site(parent);
    const change = (holder: object) => Reflect.set(holder, step, plainCopy(value));
    const entry = entriesIn(site.text, site.collection)[positionIn(site.collection, step)];
    if (entry) return yaml.#edit(parent, change, (style) => replaceValue(site, entry, value, style));

    const key = String(step);
    const earlier = keyOrder.slice(0, Math.max(0, keyOrder.indexOf(key)));
    const after = earlier.map((each) => positionIn(site.collection, each)).findLast((position) => position >= 0);
    return yaml.#edit(parent, change, (style) =>
      insertEntry(site, after === undefined ? site.collection.items.length : after + 1, {
        block: (column) => writePair(key, value, column, style),
        flow: () => `${writeInline(key, true)}: ${writeInline(value, true)}`,
      }),
    );
  }

  /** Removes a key or an item, with the comments inside it. Those above it stay. */
  remove(path: Path): YamlText {
    return this.get(path) === undefined ? this : this.#unshared(path.slice(0, -1), path).#without(path, false);
  }

  /** Adds an item to a list, in the style of its neighbours. The list is made if there is none. */
  insert(list: Path, index: number, value: YamlValue): YamlText {
    return this.paste(list, index, { value, comments: [] });
  }

  /** Takes an item out of its list, with the comments above it, for `paste` to put into this file or another. */
  cut(item: Path): { rest: YamlText; clipping: Clipping } {
    const list = item.slice(0, -1);
    const yaml = this.#unshared(list, item);
    const value = this.get(item) ?? this.#refuse(item);
    return { rest: yaml.#without(item, true), clipping: clipItem(yaml.#site(list), Number(item.at(-1)), value) };
  }

  paste(list: Path, index: number, { value, comments, block, flow }: Clipping): YamlText {
    const yaml = (this.get(list) ? this : this.set(list, [])).#unshared(list);
    const site = yaml.#site(list);
    const { items } = isSeq(site.collection) ? site.collection : this.#refuse(list);
    const position = Math.min(index, items.length);
    const neighbour = items[position - 1] ?? items[0];
    const compact = !isMap(neighbour) || neighbour.flow === true;
    const above = (column: number) => comments.map((comment) => `${comment}\n${' '.repeat(column)}`).join('');
    const change = (holder: object) => (holder as YamlValue[]).splice(position, 0, plainCopy(value));
    return yaml.#edit(list, change, (style) =>
      insertEntry(site, position, {
        block(column) {
          if (block && !style.quoted) return shifted(block, column);
          if (flow && !style.quoted) return `- ${shifted(flow, column + 2)}`;
          return above(column) + writeItem(value, column, compact, style);
        },
        flow(column) {
          if (flow && !style.quoted) return shifted(flow, column);
          return (comments.length > 0 ? ' ' : '') + above(column) + writeInline(value, true);
        },
      }),
    );
  }

  /** Moves an item within its list, so that it ends up at the index `to`. */
  move(list: Path, from: number, to: number): YamlText {
    if (from === to) return this;
    const { rest, clipping } = this.cut([...list, from]);
    return rest.paste(list, to, clipping);
  }

  /** Items that both lists end with are left alone, so that adding or removing one touches no other. */
  #setItems(path: Path, old: readonly YamlValue[], items: readonly YamlValue[]): YamlText {
    const shorter = Math.min(old.length, items.length);
    let same = 0;
    while (same < shorter && isDeepStrictEqual(old.at(-1 - same), items.at(-1 - same))) same += 1;
    let yaml: YamlText = this;
    for (const [index, item] of items.slice(0, items.length - same).entries()) {
      yaml = index < old.length - same ? yaml.set([...path, index], item) : yaml.insert(path, index, item);
    }
    for (let extra = old.length - items.length; extra > 0; extra -= 1)
      yaml = yaml.remove([...path, items.length - same]);
    return yaml;
  }

  #without(path: Path, moving: boolean): YamlText {
    const parent = path.slice(0, -1);
    const step = path.at(-1) ?? this.#refuse(path);
    const site = this.#site(parent);
    const change = (holder: object) =>
      Array.isArray(holder) ? holder.splice(Number(step), 1) : Reflect.deleteProperty(holder, step);
    return this.#edit(parent, change, () => removeEntry(site, positionIn(site.collection, step), moving));
  }

  /** The nodes from the root down to `path`. They end early at an alias. */
  #nodesTo(path: Path): ParsedNode[] {
    const nodes = this.#file.root ? [this.#file.root] : [];
    for (const step of path) {
      const node = nodes.at(-1);
      if (!isCollection(node)) break;
      const position = positionIn(node as Collection, step);
      const next = isMap(node) ? node.items[position]?.value : node.items[position];
      if (!next) break;
      nodes.push(next as ParsedNode);
    }
    return nodes;
  }

  #site(path: Path): Site {
    const { text } = this.#file.source;
    const nodes = this.#nodesTo(path);
    const collection = nodes[path.length];
    if (!isCollection(collection)) return this.#refuse(path);
    const outer = nodes[path.length - 1] as Collection | undefined;
    const holder: Entry | undefined =
      outer && !outer.flow ? entriesIn(text, outer)[positionIn(outer, path.at(-1))] : undefined;
    return { text, collection: collection as Collection, holder };
  }

  /** Writes out each alias that shares the collection at `changed`, or anything in the value at `taken`. */
  #unshared(changed: Path, taken?: Path): YamlText {
    const around = this.#nodesTo(changed);
    const gone = taken && this.#nodesTo(taken)[taken.length];
    const isGone = ({ range }: ParsedNode) => gone && range[0] >= gone.range[0] && range[1] <= gone.range[1];
    const splices = [...this.#file.aliases].flatMap(([alias, target]): Splice[] => {
      const ends = [alias as ParsedNode, target];
      if (!ends.some((node) => around.includes(node) || isGone(node))) return [];
      const [start, end] = (alias as ParsedNode).range;
      return [{ start, end, text: writeInline(this.#valueOf(target), true) }];
    });
    if (splices.length === 0) return this;
    return this.#edit(
      [],
      () => undefined,
      () => splices,
    );
  }

  #valueOf(node: unknown): YamlValue {
    if (isAlias(node)) return this.#valueOf(this.#file.aliases.get(node));
    if (isSeq(node)) return node.items.map((item) => this.#valueOf(item));
    if (!isMap(node)) return isScalar(node) ? (node.value as YamlValue) : null;
    return Object.fromEntries(node.items.map(({ key, value }) => [this.#valueOf(key), this.#valueOf(value)]));
  }

  /** `change` does to the data at `path` what the splices are meant to do to the text. */
  #edit(path: Path, change: (holder: object) => unknown, splices: (style: Style) => Splice[]): YamlText {
    const expected = plainCopy(this.#file.data);
    change(valueAt(expected, path) as object);
    for (const style of [{}, { quoted: true }]) {
      const edited = attempt([], () => new YamlText(this.name, applySplices(this.text, splices(style))));
      if (edited && isDeepStrictEqual(edited.get(), expected)) return edited;
    }
    return this.#refuse(path);
  }

  #refuse(path: Path): never {
    const message = 'This part is laid out in a way that cannot be changed safely from a form. Change it in the text.';
    return refuse('unwritable-file', this.#file.locate(path), message);
  }
}
