// A bank of any size and responses to it, the same on every run.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { questionsOf } from '../../../dist/bank/bank.js';
import { loadBank } from '../../../dist/bank/load-bank.js';

export const AS_OF = '2026-12-01';
/** The first days within 12 and 24 months of that. */
export const SINCE = { 12: '2025-12-01', 24: '2024-12-01' };
export const RATINGS = [
  { id: 'strong', from: 85, passes: true },
  { id: 'acceptable', from: 70, passes: true },
  { id: 'conditional', from: 50 },
  { id: 'unacceptable', from: 0 },
];
export const SEVERITIES = ['low', 'medium', 'high', 'critical'];

const SECTION_SIZE = 25;
const TYPES = 'yes_no choice yes_no choice number yes_no multi_choice choice yes_no date'.split(' ');
const POINTS = {
  yes_no: { yes: 10, no: 0 },
  choice: { always: 10, mostly: 7, sometimes: 3, never: 0 },
  multi_choice: { design: 4, testing: 4, monitoring: 3, audit: 3 },
};
const RANGES = {
  number: 'up to 30 days = 10, up to 90 days = 5, more = 0',
  date: 'within 12 months = 10, within 24 months = 5, older = 0',
};
/** A test that a weak answer meets: in our language, then as an operator and its operand. */
const WEAK = {
  yes_no: ['is no', 'equal', 'no'],
  choice: ['is one of (sometimes, never)', 'in', ['sometimes', 'never']],
  multi_choice: ['lacks testing', 'doesNotContain', 'testing'],
  number: ['is more than 90 days', 'greaterThan', 90],
  date: ['is older than 12 months', 'before', SINCE[12]],
};

// Real sentences, since the cost of setting text depends on how many different words it has.
const SHIPPED = questionsOf(await loadBank('vendor-standard'));
const SENTENCES = SHIPPED.flatMap(({ help, why }) => [help, why]).filter(Boolean);

function dice(seed) {
  let state = seed;
  const chance = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(chance() * limit);
  return { chance, below, pick: (list) => list[below(list.length)] };
}

/** Every question is scored, one in ten is a follow-up, and there is a rule of two to four tests for every four. */
export function bankSpec(size) {
  const { below, pick } = dice(size);
  const questions = Array.from({ length: size }, (_, at) => {
    const type = TYPES[at % TYPES.length];
    const parent = at % TYPES.length === 3 ? `question_${at - 1}` : undefined;
    return { id: `question_${at}`, type, parent, weight: 1 + below(3), points: POINTS[type] };
  });
  const sections = Array.from({ length: Math.ceil(size / SECTION_SIZE) }, (_, at) => ({
    id: `section_${at}`,
    weight: 5 + below(20),
    questions: questions.slice(at * SECTION_SIZE, (at + 1) * SECTION_SIZE),
  }));
  const rules = Array.from({ length: Math.floor(size / 4) }, (_, at) => {
    const kind = at % 25 === 24 ? 'knockout' : at % 10 === 8 ? 'cap' : 'finding';
    const test = () => {
      const question = pick(questions);
      const [words, operator, value] = WEAK[question.type];
      return { question, words, operator, value };
    };
    // All of the groups must hold, and a group holds when any of its tests does.
    const groups = [[test()], at % 2 ? [test(), test()] : [test()], ...(kind === 'finding' ? [] : [[test()]])];
    return { id: `rule_${at}`, kind, severity: pick(SEVERITIES), groups };
  });
  return { id: `made-${size}`, questions, sections, rules };
}

function statementsOf({ questions, sections, rules }) {
  const entries = ({ type, points, parent }) =>
    (RANGES[type] ??
      Object.entries(points)
        .map(([option, worth]) => `${option} = ${worth}`)
        .join(', ')) + (parent ? ', not asked = 0' : '');
  const condition = (groups) =>
    groups
      .map((tests) => `(${tests.map(({ question, words }) => `${question.id} ${words}`).join(' or ')})`)
      .join(' and ');
  const head = ({ id, kind, severity }) => `${kind} ${id} ${{ finding: severity, cap: 'at conditional' }[kind] ?? ''}`;
  return [
    ...sections.map(({ id, weight }) => `section ${id} weight ${weight}`),
    ...questions.map((question) => `score ${question.id} weight ${question.weight}: ${entries(question)}`),
    ...rules.map(
      (rule, at) => `${head(rule)} "Control ${at} is too weak to rely on"\n  when ${condition(rule.groups)}`,
    ),
    ...RATINGS.map(({ id, from, passes }) => `rating ${id} from ${from}${passes ? ' passes' : ''}`),
  ];
}

/** Returns the bank's folder. */
export function writeBank(spec, parentFolder) {
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const written = ({ id, type, parent, points }, at) => ({
    id,
    code: `Q-${at + 1}`,
    type,
    text: SHIPPED[at % SHIPPED.length].text,
    ...(parent && { show_if: `${parent} is yes` }),
    ...(type === 'number' && { unit: 'days', min: 0 }),
    ...(type.endsWith('choice') && { options: Object.keys(points).map((id) => ({ id, label: capital(id) })) }),
  });
  const sections = spec.sections.map(({ id, questions }, index) => ({
    id,
    title: `Controls, part ${index + 1}`,
    questions: questions.map((question, at) => written(question, index * SECTION_SIZE + at)),
  }));
  const folder = join(parentFolder, spec.id);
  mkdirSync(folder, { recursive: true });
  const bank = { format: 1, id: spec.id, version: '1.0.0', title: 'Made-up controls', sections };
  writeFileSync(join(folder, 'bank.yaml'), stringify(bank));
  writeFileSync(join(folder, 'scoring.rules'), `${statementsOf(spec).join('\n')}\n`);
  return folder;
}

/** A full response, as `JSON.parse` gives it. `commented` is the share of answers that have a comment. */
export function responseTo({ id, questions }, seed, { commented = 0 } = {}) {
  const { chance, below, pick } = dice(Math.imul(seed + 1, 2654435761));
  const weakness = 0.02 + 0.5 * chance();
  const day = (age) => new Date(Date.parse(AS_OF) - age * 86_400_000).toISOString().slice(0, 10);
  const values = {
    yes_no: (isWeak) => (isWeak ? 'no' : 'yes'),
    choice: (isWeak) => pick(isWeak ? ['sometimes', 'never'] : ['always', 'always', 'mostly']),
    multi_choice: (isWeak) =>
      isWeak ? [pick(['design', 'audit'])] : ['design', 'testing', 'monitoring', 'audit'].slice(0, 2 + below(3)),
    number: (isWeak) => (isWeak ? 31 + below(300) : below(31)),
    date: (isWeak) => day(isWeak ? 366 + below(700) : below(366)),
  };
  const given = {};
  const answers = {};
  for (const { id, type, parent } of questions) {
    if (parent && given[parent] !== 'yes') continue;
    given[id] = values[type](chance() < weakness);
    answers[id] = chance() < commented ? { value: given[id], comment: pick(SENTENCES) } : given[id];
  }
  return JSON.parse(JSON.stringify({ bank: id, version: '1.0.0', vendor: `Example ${seed} Ltd`, answers }));
}
