import { expect, it } from 'vitest';
import { YamlText } from '../../../src/bank/edit/yaml-text.js';
import { forRandom } from '../../support/dice.js';
import { AWKWARD_TEXTS, notesIn, notesWithin, readYaml, styledYaml } from '../../support/styled-yaml.js';
import { byTier, SCALED } from '../../support/tiers.js';

const yaml = (text) => new YamlText('bank.yaml', text);

const LIST = `items:
  # About a.
  - id: a
    text: First  # Short.

  - id: b
    text: >-
      Second,
      folded.
tags: [x, y]
`;

it.each([
  ['a plain text', (file) => file.set(['items', 0, 'text'], 'One: 1'), 'First', '"One: 1"'],
  ['a folded text', (file) => file.set(['items', 1, 'text'], 'Two'), 'Second,\n      folded.', 'Two'],
  ['a new key', (file) => file.set(['items', 1, 'code'], 'B', ['id', 'code']), 'id: b\n', 'id: b\n    code: B\n'],
  ['a new item', (file) => file.insert(['items'], 2, { id: 'c' }), 'tags', '\n  - id: c\ntags'],
  ['a flow list', (file) => file.set(['tags'], ['x', 'w, z', 'y']), 'x, y', 'x, "w, z", y'],
  ['a removed flow item', (file) => file.remove(['tags', 1]), 'x, y', 'x'],
  ['a removed item', (file) => file.remove(['items', 0]), '  - id: a\n    text: First  # Short.\n\n', ''],
  ['a new list', (file) => file.insert(['more'], 0, { id: 'c' }), 'y]\n', 'y]\nmore:\n  - { id: c }\n'],
])('changes only %s, whatever the line ends', (_, edit, before, after) => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(edit(yaml(LIST)).text).toBe(LIST.replace(before, after));
  expect(edit(yaml(windows(LIST))).text).toBe(windows(LIST.replace(before, after)));
});

it('moves an item with the comments above it', () => {
  const text = 'items:\n  # About a.\n  - a # One.\n  - b\n';
  expect(yaml(text).move(['items'], 0, 1).text).toBe('items:\n  - b\n  # About a.\n  - a # One.\n');
});

it('writes out an alias when either end of it changes', () => {
  const shared = yaml('a: &both [x, y]\nb: *both\n');
  expect(shared.set(['b', 0], 'z').text).toBe('a: &both [x, y]\nb: [z, y]\n');
  expect(shared.set(['a', 0], 'z').text).toBe('a: &both [z, y]\nb: [x, y]\n');
  expect(shared.remove(['a']).text).toBe('b: [x, y]\n');
  expect(shared.set(['c'], 1).text).toBe('a: &both [x, y]\nb: *both\nc: 1\n');
});

it('refuses a layout that it cannot change safely', () => {
  expect(() => yaml('list:\n  - - a\n').insert(['list', 0], 0, 'b')).toThrow(
    /bank.yaml:2:5.*\n.*cannot be changed safely/,
  );
});

function randomValue(d, depth, made = []) {
  if (depth === 0 || d.chance(25)) return d.chance(80) ? d.pick(AWKWARD_TEXTS.slice(0, 22)) : d.pick([1, 2.5, true]);
  if (made.length > 0 && d.chance(10)) return d.pick(made);
  const map = () => Object.fromEntries(d.some(1, 3, (i) => [`k${i}`, randomValue(d, depth - 1, made)]));
  made.push(d.chance(50) ? map() : d.some(0, 3, () => (d.chance(70) ? map() : d.pick(['p', 'q']))));
  return made.at(-1);
}

const pathsIn = (value, path = []) =>
  typeof value !== 'object'
    ? []
    : Object.entries(value).flatMap(([key, inner]) => {
        const next = [...path, Array.isArray(value) ? Number(key) : key];
        return [next, ...pathsIn(inner, next)];
      });

it('any edit of any layout gives the intended data and keeps the other comments', SCALED, () =>
  forRandom(byTier(100, 1500), (d) => {
    const made = [];
    const data = {
      first: [{ k0: 'a' }],
      ...Object.fromEntries(d.some(1, 3, (i) => [`top${i}`, randomValue(d, 3, made)])),
    };
    const text = styledYaml(d, data);
    const expected = JSON.parse(JSON.stringify(data));
    const at = (path) => path.reduce((held, step) => held[step], expected);
    const file = yaml(text);
    expect(file.set([], expected).text).toBe(text);

    const path = d.pick(pathsIn(expected));
    const [parent, step] = [path.slice(0, -1), path.at(-1)];
    const value = d.chance(70) ? d.pick(AWKWARD_TEXTS) : { k0: d.pick(AWKWARD_TEXTS), k9: [{ id: 'x' }] };
    const isItem = typeof step === 'number';
    const kind = d.pick(['set', 'remove', 'add', isItem ? 'move' : 'set']);
    const takes = kind === 'remove' || (kind === 'set' && typeof at(path) === 'object');
    const lost = takes && readYaml(text).hasIn(path) ? notesWithin(text, path) : [];
    let edited = file;
    if (kind === 'set') {
      edited = file.set(path, value);
      at(parent)[step] = value;
    } else if (kind === 'remove') {
      edited = file.remove(path);
      if (isItem) at(parent).splice(step, 1);
      else delete at(parent)[step];
    } else if (kind === 'add') {
      const index = isItem && d.int(0, at(parent).length);
      edited = isItem ? file.insert(parent, index, value) : file.set([...parent, 'added'], value, [step, 'added']);
      if (isItem) at(parent).splice(index, 0, value);
      else at(parent).added = value;
    } else {
      const [item] = at(parent).splice(step, 1);
      const list = d.pick(pathsIn(expected).filter((each) => Array.isArray(at(each))));
      const index = d.int(0, at(list).length);
      const { rest, clipping } = file.cut(path);
      edited = rest.paste(list, index, clipping);
      at(list).splice(index, 0, item);
    }

    expect(readYaml(edited.text).toJS()).toEqual(expected);
    const kept = (notes) => notes.filter((note) => !lost.includes(note));
    expect(kept(notesIn(edited.text))).toEqual(kept(notesIn(text)));
    expect(edited.text.startsWith('\uFEFF')).toBe(text.startsWith('\uFEFF'));
    if (text.includes('\r\n')) expect(edited.text).not.toMatch(/[^\r]\n/);
  }),
);
