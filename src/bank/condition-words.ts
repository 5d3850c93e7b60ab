// A condition in the wording of the questions that it reads.

import type { Field } from '../base/field.js';
import { valueInWords } from '../base/read-value.js';
import { count, listOf } from '../base/words.js';
import { COMPARISON_WORDS, type Condition, type Subject, type Test } from '../language/condition.js';
import { type Bank, questionsOf } from './bank.js';

/** One statement, or several of which all or any must hold. */
export type ConditionOutline = string | { readonly join: 'and' | 'or'; readonly parts: readonly ConditionOutline[] };

const PERIODS = { within: 'is within the last', older_than: 'is older than', ends_within: 'ends within' };

const quoted = (text: string): string => `“${text}”`;

function testInWords(test: Test, field: Field): string {
  const answer = (id: string) => (field.type === 'country' ? valueInWords(id, field) : quoted(valueInWords(id, field)));
  if ('options' in test) {
    const verb = test.op === 'one_of' ? 'is' : test.options.length > 1 ? 'is anything but' : 'is not';
    return `${verb} ${listOf(test.options.map(answer), 'or')}`;
  }
  if ('option' in test) return `${test.op === 'includes' ? 'includes' : 'does not include'} ${answer(test.option)}`;
  if ('number' in test) return `${COMPARISON_WORDS[test.op]} ${valueInWords(test.number, field)}`;
  if ('period' in test) return `${PERIODS[test.op]} ${count(test.period.count, test.period.unit.slice(0, -1))}`;
  return test.op === 'has_ended' ? 'is in the past' : 'is blank or still to come';
}

export function outlineInWords(outline: ConditionOutline): string {
  if (typeof outline === 'string') return outline;
  const parts = outline.parts.map((part) => (typeof part === 'string' ? part : `(${outlineInWords(part)})`));
  return parts.join(`, ${outline.join} `);
}

/** A definition is spelt out where it is used, until a condition has this many parts. From then on it is only named. */
const MOST_PARTS = 200;

/** Gives a function that outlines the conditions of a bank and of those that it includes. */
export function conditionOutliner(
  bank: Pick<Bank, 'sections' | 'context'>,
): (condition: Condition) => ConditionOutline {
  const questions = new Map(questionsOf(bank).map((question) => [question.id, question]));
  const facts = new Map(bank.context.map((fact) => [fact.id, fact]));
  let parts = 0;

  function find({ of, id }: Subject, table?: Field): { name: string; field: Field } {
    const column = of === 'column' ? table?.columns.find((each) => each.id === id) : undefined;
    if (column) return { name: quoted(column.label), field: column };
    const field = (of === 'fact' ? facts : questions).get(id);
    const name = `${of === 'fact' ? 'our answer to ' : ''}${quoted(field?.text ?? id)}`;
    return { name, field: field ?? { id, type: 'text', options: [], columns: [] } };
  }

  function outline(condition: Condition, table?: Field): ConditionOutline {
    parts += 1;
    switch (condition.kind) {
      case 'and':
      case 'or': {
        const join = condition.kind;
        const inner = condition.parts.map((part) => outline(part, table));
        const flat = inner.flatMap((part) => (typeof part !== 'string' && part.join === join ? part.parts : [part]));
        return flat.length === 0 ? 'never' : { join, parts: flat };
      }
      case 'definition':
        return parts < MOST_PARTS ? outline(condition.condition) : `the condition ${quoted(condition.name)} holds`;
      case 'test': {
        const { name, field } = find(condition.subject, table);
        return `${name} ${testInWords(condition.test, field)}`;
      }
      case 'compare':
        return `${find(condition.subject, table).name} ${COMPARISON_WORDS[condition.op]} ${find(condition.other, table).name}`;
      case 'no_evidence':
        return `${find(condition.subject).name} is answered without evidence`;
      case 'any_row': {
        const { name, field } = find(condition.subject);
        return `${name} has a row in which ${outlineInWords(outline(condition.condition, field))}`;
      }
      case 'score_below':
        return `${condition.section ? `the score of ${quoted(condition.section.title)}` : 'the total score'} is below ${condition.tenths / 10}`;
      case 'any_finding':
        return `a finding of ${condition.severity} severity or worse is open`;
      case 'finding_count':
        return `at least ${count(condition.least, 'finding')} of ${condition.severity} severity or worse ${condition.least === 1 ? 'is' : 'are'} open`;
    }
  }

  return (condition) => {
    parts = 0;
    return outline(condition);
  };
}

/** Words that complete "when …", such as: “Is our data copied to a second site?” is “No”. */
export const conditionInWords = (condition: Condition, bank: Pick<Bank, 'sections' | 'context'>): string =>
  outlineInWords(conditionOutliner(bank)(condition));
