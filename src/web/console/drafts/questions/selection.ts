import { type Question, questionsOf, type Section } from '../../../../bank/bank.js';
import type { ReadableBank } from '../../../../bank/build-bank.js';
import type {
  Outline,
  OutlineField,
  OutlineQuestion,
  OutlineSection,
} from '../../../../bank/edit/questions/outline.js';
import type { Fields } from '../../../input-from.js';

/** A draft as the Questions tab reads it. */
export interface Draft {
  readonly outline: Outline;
  readonly bank: ReadableBank;
  /** The address of the tab. */
  readonly href: string;
  readonly draftHref: string;
}

/** What the tab shows for editing. */
export type Selection =
  | { readonly kind: 'section'; readonly section: OutlineSection }
  | { readonly kind: 'question'; readonly section: OutlineSection; readonly question: OutlineQuestion }
  | {
      readonly kind: 'column';
      readonly section: OutlineSection;
      readonly question: OutlineQuestion;
      readonly column: OutlineField;
    }
  | { readonly kind: 'included'; readonly section: OutlineSection; readonly built: Question }
  | { readonly kind: 'fact'; readonly fact: OutlineField }
  | { readonly kind: 'facts' | 'new' };

/** The ids in an address that say what is selected, or what a form is about. */
export type Ids = Partial<
  Record<'section_id' | 'question_id' | 'fact_id' | 'column_id' | 'option_id' | 'show', string>
>;

export const queryOf = (ids: Readonly<Record<string, string | number | undefined>>): string =>
  `?${new URLSearchParams(Object.entries(ids).flatMap(([name, id]) => (id === undefined ? [] : [[name, String(id)]])))}`;

export const builtSection = ({ bank }: Draft, { id }: OutlineSection): Section | undefined =>
  bank.sections.find((section) => section.id === id);

export function builtQuestionsOf(draft: Draft, section: OutlineSection): Question[] {
  const built = builtSection(draft, section);
  return built ? questionsOf({ sections: [built] }) : [];
}

/** What the address names. If that has gone, or nothing is named, it is the first question. */
export function selectionIn(draft: Draft, query: Fields): Selection {
  const { sections, facts } = draft.outline;
  if (query.show === 'facts' || query.show === 'new') return { kind: query.show };
  const fact = facts.find(({ id }) => id === query.fact_id);
  if (query.fact_id) return fact ? { kind: 'fact', fact } : { kind: 'facts' };
  for (const section of sections) {
    const question = section.questions.find(({ id }) => id === query.question_id);
    const column = question?.columns.find(({ id }) => id === query.column_id);
    if (question)
      return column ? { kind: 'column', section, question, column } : { kind: 'question', section, question };
    const built = builtQuestionsOf(draft, section).find(({ id }) => id === query.question_id);
    if (built) return { kind: 'included', section, built };
    if (section.id === query.section_id) return { kind: 'section', section };
  }
  const [section] = sections;
  const [question] = section?.questions ?? [];
  if (!section) return { kind: 'new' };
  return question ? { kind: 'question', section, question } : { kind: 'section', section };
}

export function idsOf(selection: Selection): Ids {
  switch (selection.kind) {
    case 'section':
      return { section_id: selection.section.id };
    case 'question':
      return { question_id: selection.question.id };
    case 'column':
      return { question_id: selection.question.id, column_id: selection.column.id };
    case 'included':
      return { question_id: selection.built.id };
    case 'fact':
      return { fact_id: selection.fact.id };
    default:
      return { show: selection.kind };
  }
}

export const titleOf = (draft: Draft, section: OutlineSection): string =>
  section.title ?? builtSection(draft, section)?.title ?? section.id;

/** The most items of one list that a page shows, so that the largest bank is rendered without a wait. */
const MOST_SHOWN = 150;

/** All of a short list, or the part of a long one around `index`. */
export function around<T>(items: readonly T[], index: number, most = MOST_SHOWN): readonly T[] {
  const start = Math.max(0, Math.min(index - Math.floor(most / 2), items.length - most));
  return items.slice(start, start + most);
}
