import { type Field, TYPE_LABELS } from '../../base/field.js';
import { type Bank, type Fact, type Question, questionsOf, type Section } from '../bank.js';
import { pointsInWords } from '../points-words.js';
import { flag, nameOfAsked, type Part, plain, quoted, when } from './aspects.js';

export function fieldParts(field: Field, key: string, name: string): Part[] {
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
  type: plain(TYPE_LABELS[type]),
  unit: plain(unit),
  'lowest value': plain(min),
  'highest value': plain(max),
  'leave to give a future date': flag(future),
});

export const factAspects = (fact: Fact) => ({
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

export function sectionParts(owner: Bank, bank: Bank, within?: string): Part[] {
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
        aspects: { weight: plain(weight ? weight / 100 : 'That of its questions') },
      },
      ...questions.flatMap((question) => questionParts(question, section, key, owner, bank)),
      ...(included ? sectionParts(included, bank, key) : []),
    ];
  });
}
