import { expect, it } from 'vitest';
import { editQuestions } from '../../../src/bank/edit/questions/edit-questions.js';
import { InputError } from '../../../src/base/diagnostic.js';
import { folderOf, sound } from '../../support/banks.js';
import { forRandom } from '../../support/dice.js';
import { styledBank } from '../../support/styled-banks.js';
import { AWKWARD_TEXTS, notesIn, notesWithin, readYaml } from '../../support/styled-yaml.js';
import { byTier, SCALED } from '../../support/tiers.js';

/** Every part of a bank by its address, as the YAML library reads it, without the parts inside it. */
function partsIn(files) {
  const parts = new Map();
  const read = (file) => readYaml(files[file]).toJS();
  function add(kind, holder, data, file, path) {
    const { questions = [], columns = [], options = [], ...own } = data;
    const at = { ...(kind !== 'question' && holder), [kind]: data.id };
    parts.set(JSON.stringify(at), { at, kind, holder, own, file, path });
    for (const [inner, list] of Object.entries({ question: questions, column: columns, option: options })) {
      for (const [index, item] of list.entries()) add(inner, at, item, file, [...path, `${inner}s`, index]);
    }
  }
  const { sections, context } = read('bank.yaml');
  for (const [index, entry] of [context].flat().entries()) {
    if (typeof entry !== 'string') add('fact', {}, entry, 'bank.yaml', ['context', index]);
    else for (const [position, fact] of read(entry).entries()) add('fact', {}, fact, entry, [position]);
  }
  for (const [index, entry] of sections.entries()) {
    if (typeof entry === 'string') add('section', {}, read(entry), entry, []);
    else add('section', {}, entry, 'bank.yaml', ['sections', index]);
  }
  return parts;
}

const TYPES = ['yes_no', 'choice', 'multi_choice', 'number', 'date', 'country', 'text', 'file', 'table'];

function randomEdit(d, { at, kind, holder, own }, sections, isScored) {
  const text = d.pick(AWKWARD_TEXTS).replace(/\s+/g, ' ');
  const answer = {
    type: d.pick(kind === 'question' || kind === 'section' ? TYPES : TYPES.slice(0, 7)),
    labels: [text, 'Other'],
  };
  const isField = own.type !== undefined;
  const edits = [
    { kind: 'remove', at },
    {
      kind: 'move',
      at,
      position: d.int(1, 4),
      section: kind === 'question' && d.chance(50) ? d.pick(sections) : undefined,
    },
    { kind: 'reword', at, wording: kind === 'column' ? { label: text } : { help: d.pick(AWKWARD_TEXTS) } },
    isField && { kind: 'retype', at, answer: { ...answer, unit: d.pick(['days', null]), future: d.chance(50) } },
    /choice/.test(own.type) && { kind: 'add_option', at, label: text, points: isScored ? 5 : undefined },
    own.type === 'table' && {
      kind: 'add_column',
      question: at.question,
      label: text,
      answer: { ...answer, type: 'choice' },
    },
    kind === 'question' && {
      kind: 'add_question',
      section: holder.section,
      after: at.question,
      question: { text, ...answer },
    },
    kind === 'question' && { kind: 'conditions', at, conditions: { ask_when: null, show_if: null } },
    kind === 'section' && { kind: 'add_section', title: text, first: { text, ...answer } },
    kind === 'fact' && { kind: 'add_fact', fact: { text, ...answer } },
  ];
  return d.pick(edits.filter(Boolean));
}

const EXPLAINED = /is a follow-up of|at least one question|its only (option|column)|conflicting-fact/;

it('any edit leaves a sound bank, changes only what it names or reports, and keeps the other comments', SCALED, () =>
  forRandom(byTier(30, 400), (d) => {
    const files = styledBank(d);
    const bank = sound(files);
    const before = partsIn(files);
    const kind = d.pick(['section', 'question', 'question', 'question', 'fact', 'column', 'option', 'option']);
    const candidates = [...before.values()].filter((part) => part.kind === kind);
    const target = d.pick(candidates.length > 0 ? candidates : [...before.values()]);
    const sections = bank.sections.filter(({ included }) => !included).map(({ id }) => id);
    const isScored = target.kind === 'question' && bank.scorings.get(target.own.id)?.table.kind === 'options';
    const edit = randomEdit(d, target, sections, isScored);
    let edited = {};
    try {
      edited = editQuestions(files, edit, { folderOf, published: [] });
    } catch (error) {
      if (error instanceof InputError && EXPLAINED.test(error.message)) return;
      throw error;
    }

    const { rules } = sound(edited.files);
    const after = partsIn(edited.files);
    const isInside = (part, outer) =>
      part && (part === outer || isInside(before.get(JSON.stringify(part.holder)), outer));
    const isSectionEmptied = edited.consequences.some((line) => line.includes('has no other question'));
    const section = isSectionEmptied && before.get(JSON.stringify(target.holder));
    const takes = edit.kind === 'remove' || edit.kind === 'retype';
    const mendsConditions = edited.consequences.some((line) => / asked /.test(line));
    const compared = ({ show_if, ask_when, leave_out, ...rest }) =>
      mendsConditions ? rest : { ...rest, show_if, ask_when, leave_out };
    for (const [key, part] of before) {
      const isNamed = takes ? isInside(part, target) : part === target && /reword|conditions/.test(edit.kind);
      if (!isNamed && part !== section) expect(compared(after.get(key).own)).toEqual(compared(part.own));
    }
    if (edit.kind === 'reword')
      expect(after.get(JSON.stringify(edit.at)).own).toEqual({ ...target.own, ...edit.wording });
    if (edit.kind.startsWith('add'))
      expect([...after.keys()].filter((key) => !before.has(key))[0]).toContain(edited.made);
    else if (edit.kind !== 'retype') expect([...after.keys()].filter((key) => !before.has(key))).toEqual([]);

    // A rule that changes or goes is named, or else the definition that it uses.
    const reported = edited.consequences.join(' ');
    const asData = (rule) => JSON.stringify(rule, (key, value) => (key === 'questions' ? undefined : value));
    for (const rule of bank.rules.filter(
      ({ title }) => !reported.includes(title) && !reported.includes('named condition'),
    )) {
      expect(asData(rules.find(({ id }) => id === rule.id))).toBe(asData(rule));
    }

    const conditional = [...before.entries()].filter(
      ([key, { own }]) => after.has(key) && JSON.stringify(own) !== JSON.stringify(after.get(key).own),
    );
    const losing = [
      takes && target,
      section,
      ...(edit.kind === 'reword' ? [] : conditional.map(([, part]) => part)),
    ].filter(Boolean);
    const lost = losing.flatMap(({ file, path, own }) => {
      if (path.length > 0) return readYaml(files[file]).hasIn(path) ? notesWithin(files[file], path) : [];
      const index = bank.sections.findIndex(({ id }) => id === own.id);
      return [...notesIn(files[file]), ...notesWithin(files['bank.yaml'], ['sections', index])];
    });
    const kept = (texts) => notesIn(Object.values(texts).join('\n')).filter((note) => !lost.includes(note));
    expect(kept(edited.files)).toEqual(kept(files));
  }),
);
