// A bank as a flat list of parts, each with its aspects in words, so that two versions can be set side by side.
import type { Field } from '../../base/field.js';
import { idInWords, shortened } from '../../base/words.js';
import { digestOf } from '../../input/digest.js';
import type { Condition } from '../../language/condition.js';
import type { Rule } from '../../language/rules.js';
import { type Bank, banksIn, type Fact, type Question, questionsOf, type Section, sourcesIn } from '../bank.js';
import { conditionInWords } from '../condition-words.js';
import { pointsInWords } from '../points-words.js';

export type Topic = 'bank' | 'questions' | 'scoring' | 'rules' | 'clauses';

export interface Aspect {
  /** What is compared. A rule has not changed just because the question that it reads was reworded. */
  readonly identity: unknown;
  /** Absent for an aspect that has no short wording. */
  words?(): string;
}

export interface Part {
  readonly key: string;
  readonly topic: Topic;
  /** Such as "the knock-out “No backups”". */
  readonly name: string;
  /** The key of the part that holds it. When that is added or removed, this one goes unmentioned. */
  readonly within?: string;
  readonly aspects: Readonly<Record<string, Aspect>>;
  /** What to say of it when it is new. */
  gist?(): string;
}

const quoted = (text: string): string => `“${shortened(text, 120)}”`;
const plain = (value: string | number | undefined): Aspect => ({
  identity: value,
  words: () => String(value ?? 'None'),
});
const flag = (value: boolean | undefined): Aspect => plain(value ? 'Yes' : 'No');

export const nameOfAsked = ({ id, code, text, topic }: Fact): string =>
  code === id ? quoted(text) : `${code} ${quoted(topic ?? text)}`;

const digests = new WeakMap<Condition, string>();

/** Each definition is digested once, however often it is used. */
function conditionDigest(condition: Condition): string {
  const known = digests.get(condition);
  if (known) return known;
  const inner =
    'parts' in condition
      ? { parts: condition.parts.map(conditionDigest) }
      : 'condition' in condition && { condition: conditionDigest(condition.condition) };
  const digest = digestOf(
    condition.kind === 'score_below' ? [condition.section?.id ?? '', condition.tenths] : { ...condition, ...inner },
  );
  digests.set(condition, digest);
  return digest;
}

const when = (condition: Condition | undefined, bank: Bank): Aspect => ({
  identity: condition && conditionDigest(condition),
  words() {
    if (!condition) return 'Always';
    return condition.kind === 'or' && condition.parts.length === 0
      ? 'Never'
      : `When ${conditionInWords(condition, bank)}`;
  },
});

function fieldParts(field: Field, key: string, name: string): Part[] {
  const inside = { topic: 'questions', within: key } as const;
  const options = field.options.map(
    ({ id, label, help, exclusive }): Part => ({
      ...inside,
      key: `${key}/option:${id}`,
      name: `the option ${quoted(label)} of ${name}`,
      aspects: { wording: plain(label), help: plain(help), 'standing alone': flag(exclusive) },
    }),
  );
  const columns = field.columns.flatMap((column): Part[] => {
    const own = { key: `${key}/column:${column.id}`, name: `the column ${quoted(column.label)} of ${name}` };
    return [
      { ...inside, ...own, aspects: { wording: plain(column.label), ...typeAspects(column) } },
      ...fieldParts(column, own.key, own.name),
    ];
  });
  return [...options, ...columns];
}

const typeAspects = ({ type, unit, min, max, future }: Field) => ({
  type: plain(idInWords(type)),
  unit: plain(unit),
  'lowest value': plain(min),
  'highest value': plain(max),
  'leave to give a future date': flag(future),
});

const factAspects = (fact: Fact) => ({
  wording: plain(fact.text),
  help: plain(fact.help),
  reason: plain(fact.why),
  topic: plain(fact.topic),
  code: plain(fact.code),
  ...typeAspects(fact),
});

function questionParts(question: Question, section: Section, within: string, owner: Bank, bank: Bank): Part[] {
  const { id, evidence, refs, covers, equivalents, about, historical, descriptive, alwaysApplies } = question;
  const key = `question:${id}`;
  const name = nameOfAsked(question);
  const scoring = owner.scorings.get(id);
  const aspects = {
    ...factAspects(question),
    section: { identity: within, words: () => section.title },
    evidence: plain(evidence),
    scope: when(question.askWhen, bank),
    'follow-up condition': when(question.showIf, bank),
    'references or settings': { identity: [refs, covers, equivalents, about, historical, descriptive, alwaysApplies] },
  };
  const points = () => (scoring ? pointsInWords(scoring, question).join('; ') : 'None');
  const scoringAspects = {
    weight: plain(scoring && scoring.weight / 100),
    points: { identity: [scoring?.table, scoring?.notAsked], words: points },
    confirmation: plain(scoring?.isProposed || owner.proposedUnscored.includes(id) ? 'Proposed' : 'Confirmed'),
  };
  const gist = () => (scoring ? `Weight ${scoring.weight / 100}. ${points()}` : 'Not scored');
  return [
    { key, topic: 'questions', name: `the question ${name}`, within, aspects, gist },
    ...fieldParts(question, key, name),
    { key: `${key}/scoring`, topic: 'scoring', name, within: key, aspects: scoringAspects },
  ];
}

function sectionParts(owner: Bank, bank: Bank, within?: string): Part[] {
  return owner.sections.flatMap((section): Part[] => {
    const { id, title, help, askWhen, included, questions } = section;
    const key = `${within ?? 'section'}:${id}`;
    const name = `the section ${quoted(title)}`;
    const weight = owner.sectionWeights.get(id);
    const gist = () =>
      questionsOf({ sections: [section] })
        .map(nameOfAsked)
        .join('\n');
    return [
      {
        key,
        topic: 'questions',
        name,
        within,
        aspects: { title: plain(title), help: plain(help), scope: when(askWhen, bank) },
        gist,
      },
      {
        key: `${key}/scoring`,
        topic: 'scoring',
        name,
        within: key,
        aspects: { weight: plain(weight && weight / 100) },
      },
      ...questions.flatMap((question) => questionParts(question, section, key, owner, bank)),
      ...(included ? sectionParts(included, bank, key) : []),
    ];
  });
}

const RULE_NAMES = { finding: 'finding', cap: 'cap', knockout: 'knock-out', contradiction: 'contradiction' };

function rulePart(rule: Rule, bank: Bank): Part {
  const condition = when(rule.when, bank);
  const aspects = {
    title: plain(rule.title),
    kind: plain(RULE_NAMES[rule.kind]),
    condition,
    severity: plain(rule.severity),
    'best rating': plain(rule.rating && idInWords(rule.rating)),
    fix: plain(rule.fix),
    clause: plain(rule.clause && idInWords(rule.clause)),
    'settling by a clause': flag(rule.isSettledByClause),
    group: plain(rule.group && idInWords(rule.group)),
    confirmation: plain(rule.isProposed ? 'Proposed' : 'Confirmed'),
  };
  return {
    key: `rule:${rule.id}`,
    topic: 'rules',
    name: `the ${RULE_NAMES[rule.kind]} ${quoted(rule.title)}`,
    aspects,
    gist: condition.words,
  };
}

function judgingParts(owner: Bank, bank: Bank): Part[] {
  const asked = new Map(questionsOf(owner).map((question) => [question.id, question]));
  const keyAnswers = [...new Set(owner.verifications.flatMap(({ questions }) => questions))].map((id): Part => {
    const conditions = owner.verifications
      .filter(({ questions }) => questions.includes(id))
      .map((each) => when(each.when, bank));
    const words = () => conditions.map((each) => each.words?.()).join('. ');
    const question = asked.get(id);
    const name = `the key answer ${question ? nameOfAsked(question) : id}`;
    const condition = { identity: conditions.map(({ identity }) => identity), words };
    return {
      key: `verify:${owner === bank ? '' : owner.id}:${id}`,
      topic: 'rules',
      name,
      aspects: { condition },
      gist: words,
    };
  });
  const clauses = owner.clauses.map(
    ({ id, title, text, topic, mustHave, protection, when: condition }): Part => ({
      key: `clause:${id}`,
      topic: 'clauses',
      name: `the clause ${quoted(title)}`,
      aspects: {
        title: plain(title),
        text: plain(text.trim()),
        condition: when(condition, bank),
        topic: plain(topic),
        'must-have mark': flag(mustHave),
        protection: plain(protection),
      },
      gist: () => text.trim(),
    }),
  );
  const terms = owner.terms.map(
    ({ term, meaning }): Part => ({
      key: `term:${term}`,
      topic: 'clauses',
      name: `the defined term ${quoted(term)}`,
      aspects: { meaning: plain(meaning) },
    }),
  );
  return [...owner.rules.map((rule) => rulePart(rule, bank)), ...keyAnswers, ...clauses, ...terms];
}

export function partsOf(bank: Bank): Map<string, Part> {
  const aspects = {
    title: plain(bank.title),
    introduction: plain(bank.description),
    respondent: plain(bank.respondent === 'buyer' ? 'A colleague' : 'The vendor'),
    purpose: plain(idInWords(bank.purpose)),
    'roles in incidents and the portfolio': { identity: bank.roles },
  };
  const parts: Part[] = [
    { key: 'bank', topic: 'bank', name: 'the bank', aspects },
    ...sourcesIn(bank)
      .slice(1)
      .map(
        ({ id, title, version }): Part => ({
          key: `include:${id}`,
          topic: 'bank',
          name: `the included bank ${quoted(title)}`,
          aspects: { version: plain(version) },
        }),
      ),
    ...sectionParts(bank, bank),
    ...bank.context.flatMap((fact): Part[] => {
      const own = { key: `fact:${fact.id}`, name: `the fact ${nameOfAsked(fact)}` };
      return [{ ...own, topic: 'questions', aspects: factAspects(fact) }, ...fieldParts(fact, own.key, own.name)];
    }),
    ...bank.ratings.map(
      ({ id, edge, passes }): Part => ({
        key: `rating:${id}`,
        topic: 'scoring',
        name: `the rating ${quoted(idInWords(id))}`,
        aspects: { 'lowest score': plain(edge / 10), verdict: plain(passes ? 'Passes' : 'Does not pass') },
      }),
    ),
    ...banksIn(bank).flatMap((owner) => judgingParts(owner, bank)),
  ];
  return new Map(parts.map((part) => [part.key, part]));
}
