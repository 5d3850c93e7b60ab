import { banksIn, type Question, questionsOf } from '../../../../bank/bank.js';
import { conditionInWords } from '../../../../bank/condition-words.js';
import { type PickerSite, pickablesFor } from '../../../../bank/edit/pickables.js';
import { nameOfRule } from '../../../../bank/edit/questions/mend-rules.js';
import type { OutlineField, OutlineQuestion, OutlineSection } from '../../../../bank/edit/questions/outline.js';
import { nameOfQuestion } from '../../../../bank/edit/questions/parts.js';
import { TYPE_LABELS } from '../../../../base/field.js';
import { capitalise, sentence } from '../../../../base/words.js';
import { type Condition, namesSubject } from '../../../../language/condition.js';
import { pickerView } from '../../../views/picker.js';
import { textOf } from '../text/links.js';
import { isLeftOut } from './outline-view.js';
import {
  builtQuestionsOf,
  builtSection,
  type Draft,
  type Ids,
  idsOf,
  queryOf,
  type Selection,
  titleOf,
} from './selection.js';

const QUESTION_TYPES = Object.entries(TYPE_LABELS).map(([id, label]) => ({ id, label }));
const CELL_TYPES = QUESTION_TYPES.filter(({ id }) => id !== 'file' && id !== 'table');

const typeInWords = (type?: string) => QUESTION_TYPES.find(({ id }) => id === type)?.label;

/** The buttons that move and remove one of `siblings`. At either end, a move leads to where the part already is. */
function placeView({ href }: Draft, ids: Ids, siblings: readonly { id: string }[], id: string, onward?: Ids) {
  const position = siblings.findIndex((each) => each.id === id) + 1;
  const moveTo = (to: number) =>
    `${href}/move${queryOf({ ...ids, position: Math.min(Math.max(to, 1), siblings.length) })}`;
  return {
    position,
    total: siblings.length,
    isFirst: position === 1,
    isLast: position === siblings.length,
    up: moveTo(position - 1),
    down: moveTo(position + 1),
    remove: `${href}/remove${queryOf({ ...ids, onward: onward && queryOf(onward) })}`,
  };
}

function neighbourOf(siblings: readonly { id: string }[], id: string): string | undefined {
  const index = siblings.findIndex((each) => each.id === id);
  return (siblings[index + 1] ?? siblings[index - 1])?.id;
}

function fieldView(draft: Draft, field: OutlineField, ids: Ids) {
  const { type, options } = field;
  return {
    ...field,
    typeLabel: typeInWords(type),
    isNumber: type === 'number',
    isSeveral: type === 'multi_choice',
    hasOptions: type === 'choice' || type === 'multi_choice',
    earnsByOption: options.some(({ points }) => points !== undefined),
    options: options.map((option, index) => ({
      ...option,
      number: index + 1,
      hasPoints: option.points !== undefined,
      query: queryOf({ ...ids, option_id: option.id }),
      place: placeView(draft, { ...ids, option_id: option.id }, options, option.id),
    })),
  };
}

/** A follow-up is offered the nearest questions above it. All those of the largest bank would hold up the server. */
const MOST_PICKABLES = 1000;

function conditionView(
  { bank, draftHref }: Draft,
  site: PickerSite,
  inText: string,
  value?: string,
  condition?: Condition,
) {
  const words = condition && conditionInWords(condition, bank);
  const pickables = pickablesFor(bank, site).slice(-MOST_PICKABLES);
  return {
    words: words && sentence(words),
    isSet: !!value,
    canBeSet: !!value || pickables.length > 0,
    picker: pickerView({ value, pickables, words, textHref: draftHref + inText }),
  };
}

/** The rules and follow-ups that read a question or a fact, and the parts whose scope it decides. */
function usesOf({ bank }: Draft, of: 'question' | 'fact', id: string): string[] {
  const reads = (...conditions: (Condition | undefined)[]) =>
    conditions.some((condition) => condition && namesSubject(condition, { of, id }));
  const inner = bank.sections.flatMap(({ included }) => (included ? banksIn(included) : []));
  const rules = [bank, ...(of === 'question' ? inner : [])].flatMap((each) => each.rules);
  const questions = of === 'question' ? questionsOf(bank) : bank.sections.flatMap((section) => section.questions);
  return [
    ...rules.filter(({ when }) => reads(when)).map((rule) => capitalise(nameOfRule(rule))),
    ...bank.sections.filter(({ askWhen }) => reads(askWhen)).map(({ title }) => `Section “${title}”`),
    ...questions
      .filter(({ showIf, askWhen }) => reads(showIf, askWhen))
      .map((each) => `Question ${nameOfQuestion(each)}`),
  ];
}

function questionView(draft: Draft, section: OutlineSection, question: OutlineQuestion) {
  const { id, columns } = question;
  const ids = { question_id: id };
  const built = builtQuestionsOf(draft, section).find((each) => each.id === id);
  const neighbour = neighbourOf(section.questions, id);
  const others = draft.outline.sections.filter((each) => each !== section && !each.include);
  return {
    field: fieldView(draft, question, ids),
    place: placeView(draft, ids, section.questions, id, { question_id: neighbour }),
    sectionId: section.id,
    otherSections: others.map((each) => ({ id: each.id, label: titleOf(draft, each) })),
    columns: columns.map((column) => ({
      label: column.label ?? column.id,
      id: column.id,
      typeLabel: typeInWords(column.type),
      href: draft.href + queryOf({ ...ids, column_id: column.id }),
      place: placeView(draft, { ...ids, column_id: column.id, show: 'table' }, columns, column.id),
    })),
    showIf: conditionView(
      draft,
      { in: 'show_if', question: id },
      textOf('question', id, 'show_if'),
      question.show_if,
      built?.showIf,
    ),
    askWhen: conditionView(
      draft,
      { in: 'ask_when' },
      textOf('question', id, 'ask_when'),
      question.ask_when,
      built?.askWhen,
    ),
    sectionScope: conditionView(
      draft,
      { in: 'ask_when' },
      textOf('section', section.id, 'ask_when'),
      section.ask_when,
      builtSection(draft, section)?.askWhen,
    ).words,
    needsPointsWhenNotAsked: question.scored && !question.show_if,
    uses: usesOf(draft, 'question', id),
  };
}

function includedView(draft: Draft, section: OutlineSection, question: Question) {
  const omission = section.leave_out.find((each) => each.question === question.id);
  const words = (condition?: Condition) => condition && sentence(conditionInWords(condition, draft.bank));
  return {
    question,
    typeLabel: typeInWords(question.type),
    sectionId: section.id,
    sectionTitle: titleOf(draft, section),
    isOmitted: omission !== undefined,
    isNeverAsked: isLeftOut(question),
    showIf: words(question.showIf),
    askWhen: isLeftOut(question) ? undefined : words(question.askWhen),
    exception: conditionView(
      draft,
      { in: 'ask_when' },
      textOf('section', section.id, 'leave_out'),
      omission?.unless,
      omission?.unless ? question.askWhen : undefined,
    ),
    uses: usesOf(draft, 'question', question.id),
  };
}

function partView(draft: Draft, selection: Selection, ids: Ids): object {
  const { sections, facts } = draft.outline;
  switch (selection.kind) {
    case 'question':
      return questionView(draft, selection.section, selection.question);
    case 'included':
      return includedView(draft, selection.section, selection.built);
    case 'column': {
      const { question, column } = selection;
      const table = { question_id: question.id };
      const place = placeView(draft, ids, question.columns, column.id, table);
      return { field: fieldView(draft, column, ids), place, tableHref: draft.href + queryOf(table) };
    }
    case 'fact': {
      const { fact } = selection;
      const place = placeView(draft, ids, facts, fact.id, { show: 'facts' });
      return { field: fieldView(draft, fact, ids), place, uses: usesOf(draft, 'fact', fact.id) };
    }
    case 'section': {
      const { section } = selection;
      const built = builtSection(draft, section);
      return {
        section,
        included: built?.included && { title: built.included.title, version: built.included.version },
        place: placeView(draft, ids, sections, section.id, { section_id: neighbourOf(sections, section.id) }),
        sectionId: section.id,
        askWhen: conditionView(
          draft,
          { in: 'ask_when' },
          textOf('section', section.id, 'ask_when'),
          section.ask_when,
          built?.askWhen,
        ),
      };
    }
    default:
      return {};
  }
}

/** The forms for what is selected. Each posts to an address under `href`, with `query` to say what it is about. */
export function editorView(draft: Draft, selection: Selection) {
  const ids = idsOf(selection);
  return {
    ...partView(draft, selection, ids),
    template: `console/drafts/questions/${selection.kind}`,
    href: draft.href,
    query: queryOf(ids),
    questionTypes: QUESTION_TYPES,
    cellTypes: CELL_TYPES,
  };
}
