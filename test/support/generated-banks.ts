import fc from 'fast-check';

// Random banks as plain descriptions. `filesOf` writes one out as text, and reference.ts scores it directly.

export const SEED = 20261225;
export const SEVERITIES = ['low', 'medium', 'high', 'critical'];
const OPTIONS = { yes_no: ['yes', 'no'], choice: ['a', 'b', 'c'], multi_choice: ['a', 'b', 'none'] };

/** Valid values that between them fall on, and on both sides of, every constant used below. */
export const VALUES = {
  ...OPTIONS,
  multi_choice: [['a'], ['b'], ['a', 'b'], ['none']],
  number: [0, 1, 2, 3, 4],
  date: ['2027-01-15', '2026-12-15', '2026-12-14', '2026-07-15', '2026-07-14'],
  text: ['Some words.'],
};

/** Draws from fast-check, which reports the seed and path of a failing case. */
export function dice(gen) {
  const int = (min, max) => gen(fc.noBias, fc.integer({ min, max }));
  const pick = (list) => list[int(0, list.length - 1)];
  const shuffled = (list) =>
    list
      .map((item) => [int(0, 999), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return {
    int,
    pick,
    shuffled,
    chance: (percent) => int(0, 99) < percent,
    some: (min, max, make) => Array.from({ length: int(min, max) }, (_, i) => make(i)),
  };
}

function randomTest(d, field) {
  const { type } = field;
  if (type === 'number')
    return {
      field,
      op: d.pick(['is', 'is not', 'is at least', 'is at most', 'is more than', 'is less than']),
      arg: d.pick([1, 3]),
    };
  if (type === 'date') return { field, op: d.pick(['is within', 'is older than']), arg: d.pick([1, 6]) };
  if (type === 'multi_choice') return { field, op: d.pick(['includes', 'lacks']), arg: d.pick(OPTIONS[type]) };
  const op = d.pick(['is', 'is not', 'is one of', 'is none of']);
  return { field, op, arg: op.endsWith('of') ? d.some(1, 2, () => d.pick(OPTIONS[type])) : d.pick(OPTIONS[type]) };
}

function randomCondition(d, leaves, depth = 2) {
  if (depth > 0 && d.chance(45))
    return { join: d.pick(['and', 'or']), parts: d.some(2, 2, () => randomCondition(d, leaves, depth - 1)) };
  const leaf = d.pick(leaves);
  return leaf.type ? randomTest(d, leaf) : leaf;
}

function randomScore(d, { type, showIf }) {
  const points = () => d.pick([0, 3, 7, 10, 10]);
  const keys = {
    number: ['up to 1', 'up to 3', 'more'],
    date: ['within 1 months', 'within 6 months', 'older'],
    ...OPTIONS,
  }[type];
  const table = keys && d.chance(90) ? Object.fromEntries(keys.map((key) => [key, points()])) : 'review';
  return { weight: d.pick([100, 100, 50, 125, 300, 1]), table, notAsked: showIf && points() };
}

export function randomBank(d, { most = 8, includes = true, prefix = 'q' } = {}) {
  const facts = [
    { id: 'personal', type: 'yes_no', isFact: true },
    { id: 'tier', type: 'choice', isFact: true },
  ];
  const askWhen = () => (d.chance(20) ? randomCondition(d, facts, 1) : undefined);
  const sections = d.some(1, 3, (i) => ({
    id: `${prefix}s${i}`,
    askWhen: askWhen(),
    weight: d.pick([100, 250, 3300]),
    questions: [],
  }));
  const questions = [];
  const total = d.int(Math.max(2, sections.length), Math.max(most, sections.length));
  for (let i = 0; i < total; i += 1) {
    const parents = questions.filter(({ type }) => type !== 'date' && type !== 'text');
    const type = d.pick(['yes_no', 'yes_no', 'choice', 'multi_choice', 'number', 'date', 'text']);
    const question = { id: `${prefix}${i}`, type, askWhen: askWhen() };
    question.showIf = parents.length > 0 && d.chance(55) ? randomCondition(d, parents) : undefined;
    question.score = d.chance(75) ? randomScore(d, question) : undefined;
    sections[Math.floor((i * sections.length) / total)].questions.push(question);
    questions.push(question);
  }

  const leaves = [...facts, ...questions.filter(({ type }) => type !== 'text')];
  const inner = includes && d.chance(25) ? randomBank(d, { most: 3, includes: false, prefix: 'inner' }) : undefined;
  if (inner) sections.push({ id: 'included', askWhen: askWhen(), weight: 200, questions: [], inner });
  const definitions = [];
  for (const name of d.some(0, 2, (i) => `${prefix}_d${i}`)) {
    definitions.push({ name, condition: randomCondition(d, [...leaves, ...definitions]) });
  }
  const rules = d.some(0, 5, (i) => {
    const kind = d.pick(['finding', 'finding', 'cap', 'cap', 'knockout', 'contradiction']);
    const readable =
      kind === 'cap' && d.chance(50) ? [{ atLeast: d.pick(SEVERITIES) }, d.pick(leaves)] : [...leaves, ...definitions];
    return {
      id: `${prefix}_r${i}`,
      kind,
      severity: d.pick(SEVERITIES),
      rating: d.pick(['good', 'fair']),
      when: randomCondition(d, readable),
    };
  });
  const verify = d.some(0, 1, () => ({
    question: d.pick(questions),
    when: d.chance(50) ? randomCondition(d, leaves) : undefined,
  }));
  const ratings = [
    ['great', 900, true],
    ['good', d.pick([500, 667, 800]), true],
    ['fair', 333, false],
    ['poor', 0, false],
  ];
  return {
    id: prefix === 'q' ? 'random' : prefix,
    facts,
    sections,
    definitions,
    rules,
    verify,
    ratings,
    weighsSections: Boolean(inner) || d.chance(50),
  };
}

export const allQuestions = (bank) =>
  bank.sections.flatMap(({ questions, inner }) => (inner ? allQuestions(inner) : questions));
export const allRules = (bank) => [...bank.rules, ...bank.sections.flatMap(({ inner }) => inner?.rules ?? [])];

export const SILENCES = [undefined, { status: 'dont_know' }, { status: 'declined' }, { status: 'not_applicable' }];

/** Answers, context and decisions, with some of everything that can be open. */
export function randomInputs(d, bank) {
  const answers = {};
  const decisions = [];
  for (const question of allQuestions(bank)) {
    const { id, type } = question;
    const decide = (percent, decision) => d.chance(percent) && decisions.push({ question: id, ...decision });
    const odd =
      type === 'text'
        ? SILENCES
        : [...SILENCES, { status: 'not_applicable' }, { status: 'not_applicable' }, 'nonsense'];
    answers[id] = d.chance(65) ? d.pick(VALUES[type]) : d.pick(odd);
    decide(answers[id]?.status === 'not_applicable' ? 70 : 10, { action: 'accept_not_applicable' });
    decide(question.score?.table === 'review' ? 60 : 3, { action: 'grade', points: d.int(0, 10) });
    decide(7, { action: 'correct', value: d.pick(VALUES[type]) });
    decide(5, { action: 'reject' });
    decide(20, { action: 'verify' });
  }
  for (const { id } of allRules(bank)) {
    if (d.chance(15)) decisions.push({ rule: id, action: 'waive', until: d.pick(['2027-01-14', '2027-01-15']) });
  }
  const context = Object.fromEntries(
    bank.facts.flatMap(({ id, type }) => (d.chance(85) ? [[id, d.pick(VALUES[type])]] : [])),
  );
  return { answers, context, decisions };
}

function conditionText(node) {
  if (!node) return undefined;
  if (node.join)
    return node.parts
      .map((part) => (part.join ? `(${conditionText(part)})` : conditionText(part)))
      .join(` ${node.join} `);
  if (!node.field) return node.name ?? `any finding is at least ${node.atLeast}`;
  const arg = Array.isArray(node.arg) ? `(${node.arg.join(', ')})` : node.arg;
  return `${node.field.isFact ? 'buyer.' : ''}${node.field.id} ${node.op} ${arg}${node.field.type === 'date' ? ' months' : ''}`;
}

function statementsOf(bank) {
  const entries = ({ table, notAsked }) => [
    ...(table === 'review' ? ['by review'] : Object.entries(table).map(([key, points]) => `${key} = ${points}`)),
    ...(notAsked === undefined ? [] : [`not asked = ${notAsked}`]),
  ];
  const heading = ({ kind, id, severity, rating }) =>
    `${kind} ${id} ${{ finding: severity, cap: `at ${rating}` }[kind] ?? ''}`;
  return [
    ...bank.definitions.map(({ name, condition }) => `define ${name}: ${conditionText(condition)}`),
    ...(bank.weighsSections ? bank.sections : []).map(({ id, weight }) => `section ${id} weight ${weight / 100}`),
    ...bank.sections
      .flatMap(({ questions }) => questions.filter(({ score }) => score))
      .map(({ id, score }) => `score ${id} weight ${score.weight / 100}: ${entries(score).join(', ')}`),
    ...bank.rules.map((rule) => `${heading(rule)} "About ${rule.id}"\n  when ${conditionText(rule.when)}`),
    ...bank.verify.map(({ question, when }) => `verify ${question.id}${when ? ` when ${conditionText(when)}` : ''}`),
    ...bank.ratings.map(([id, edge, passes]) => `rating ${id} from ${edge / 10}${passes ? ' passes' : ''}`),
  ];
}

/** `arrange` may put the statements in another order. */
export function filesOf(bank, arrange = (statements) => statements, prefix = '') {
  const field = ({ id, type, askWhen, showIf }) => ({
    id,
    type,
    text: `About ${id}?`,
    ask_when: conditionText(askWhen),
    show_if: conditionText(showIf),
    min: type === 'number' ? 0 : undefined,
    options: type.endsWith('choice')
      ? OPTIONS[type].map((option) => ({
          id: option,
          label: `Label ${option}`,
          exclusive: option === 'none' || undefined,
        }))
      : undefined,
  });
  const sections = bank.sections.map(({ id, askWhen, questions, inner }) => ({
    id,
    title: id,
    ask_when: conditionText(askWhen),
    ...(inner ? { include: inner.id, version: '1' } : { questions: questions.map(field) }),
  }));
  const inner = bank.sections.at(-1).inner;
  return {
    [`${prefix}bank.yaml`]: {
      format: 1,
      id: bank.id,
      version: '1',
      title: 'Random',
      context: bank.facts.map(field),
      sections,
    },
    [`${prefix}scoring.rules`]: arrange(statementsOf(bank)).join('\n'),
    ...(inner && filesOf(inner, arrange, `../${inner.id}/`)),
  };
}

/** Checks `holds` for `numRuns` seeded random cases. */
export const forRandom = (numRuns, holds) =>
  fc.assert(
    fc.property(fc.gen(), (gen) => void holds(dice(gen))),
    { seed: SEED, numRuns, endOnFailure: true },
  );
