import { idInWords } from '../../base/words.js';
import type { Rule } from '../../language/rules.js';
import { type Bank, banksIn, questionsOf, sourcesIn } from '../bank.js';
import { factAspects, fieldParts, sectionParts } from './asked-parts.js';
import { flag, nameOfAsked, type Part, plain, quoted, when } from './aspects.js';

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
