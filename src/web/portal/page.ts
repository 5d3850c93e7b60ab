import type { TemplateIn } from '../../input/templates.js';
import { isOpen, portalProgress } from '../../workflow/answering/answering.js';
import type { AnsweringView } from '../../workflow/answering/view.js';
import { type Outcome, redirect, type Shown, show, type Visit } from '../route.js';

export const PORTAL = '/portal/:assessment_id';
export const DESK = '/assessments/:assessment_id/desk';

/** The first page of the questionnaire that the visitor is working on. */
export const homeOf = ({ actor, params }: Visit): string =>
  (actor.kind === 'staff' ? DESK : PORTAL).replace(':assessment_id', encodeURIComponent(params.assessment_id ?? ''));

export const sectionUrl = (visit: Visit, key: string): string => `${homeOf(visit)}/sections/${key}`;

/** Where a page for answering leads once there is nothing to answer. */
export const whenClosed = (visit: Visit, { assessment }: AnsweringView): Outcome | undefined =>
  isOpen(assessment) ? undefined : redirect(homeOf(visit));

export function showPortal(
  visit: Visit,
  state: AnsweringView,
  template: Exclude<TemplateIn<'portal'>, 'layout'>,
  title: string,
  view = {},
): Shown {
  const { assessment, answers, me, person } = state;
  const isDesk = assessment.basis === 'desk';
  const shell = {
    form: answers.form,
    home: homeOf(visit),
    me,
    isDesk,
    isForBuyer: answers.form.bank.respondent === 'buyer',
    consoleUrl: isDesk ? `/assessments/${assessment.id}` : undefined,
    contact: isDesk ? undefined : person(assessment.owner_id),
    progress: isOpen(assessment) ? portalProgress(state) : undefined,
  };
  return show(`portal/${template}`, title, { ...shell, ...view }, 'portal/layout');
}
