import type { Question } from '../../../../bank/bank.js';
import type { OutlineSection } from '../../../../bank/edit/questions/outline.js';
import { shortened } from '../../../../base/words.js';
import { isNever } from '../../../../language/condition.js';
import {
  around,
  builtQuestionsOf,
  type Draft,
  type Ids,
  idsOf,
  queryOf,
  type Selection,
  titleOf,
} from './selection.js';

const LONGEST_LABEL = 70;

interface Listed {
  readonly id: string;
  readonly code?: string | null;
  readonly topic?: string | null;
  readonly text?: string | null;
}

export const isLeftOut = ({ askWhen }: Question): boolean => askWhen !== undefined && isNever(askWhen);

/** The list beside the editor. Only the section that is being worked on shows its questions. */
export function outlineView(draft: Draft, selection: Selection) {
  const current = idsOf(selection);
  const link = (ids: Ids) => ({
    href: draft.href + queryOf(ids),
    isCurrent: Object.entries(ids).every(([name, id]) => current[name as keyof Ids] === id),
  });
  const item = ({ id, code, topic, text }: Listed, name: 'question_id' | 'fact_id') => ({
    ...link({ [name]: id }),
    code: code === id ? undefined : code,
    label: shortened(topic ?? text ?? id, LONGEST_LABEL),
  });

  function questionsIn(section: OutlineSection) {
    const items = section.include
      ? builtQuestionsOf(draft, section).map((question) => ({
          ...item(question, 'question_id'),
          isFollowUp: question.showIf !== undefined,
          isLeftOut: isLeftOut(question),
        }))
      : section.questions.map((question) => ({ ...item(question, 'question_id'), isFollowUp: !!question.show_if }));
    const shown = around(
      items,
      items.findIndex(({ isCurrent }) => isCurrent),
    );
    return { items: shown, more: items.length - shown.length, takesQuestions: !section.include };
  }

  const { sections, facts } = draft.outline;
  const showsFacts = selection.kind === 'fact' || selection.kind === 'facts';
  return {
    groups: [
      ...sections.map((section) => ({
        ...link({ section_id: section.id }),
        title: titleOf(draft, section),
        isIncluded: section.include !== undefined,
        size: section.questions.length || builtQuestionsOf(draft, section).filter((each) => !isLeftOut(each)).length,
        ...('section' in selection && selection.section === section && questionsIn(section)),
      })),
      {
        ...link({ show: 'facts' }),
        title: 'Facts about our purchase',
        size: facts.length,
        items: showsFacts ? facts.map((fact) => item(fact, 'fact_id')) : undefined,
      },
    ],
    add: link({ show: 'new' }),
  };
}
