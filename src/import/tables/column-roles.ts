import type { ColumnRole } from '../../spreadsheet/outline.js';
import type { Role } from '../words/headings.js';

/** The answer that a mark gives in a column of each of these roles, whatever the column's heading. */
export const MARKS = { markYes: 'Yes', markNo: 'No', markNotApplicable: 'N/A' } as const;

/** What a column can be used for. */
export type Use = Exclude<Role, 'other'> | keyof typeof MARKS;

const one = (id: string, label: string): ColumnRole => ({ id, label, repeats: false });
const many = (id: string, label: string): ColumnRole => ({ id, label, repeats: true });

/** Each use under its name in a mapping, the commonest first. */
export const COLUMN_ROLES: Readonly<Record<Use, ColumnRole>> = {
  question: one('question', 'Question'),
  answer: many('answer', 'Answer'),
  comment: many('comment', 'Comment'),
  code: one('code', 'Number or code'),
  section: one('section', 'Section'),
  markYes: one('mark_yes', 'Mark for Yes'),
  markNo: one('mark_no', 'Mark for No'),
  markNotApplicable: one('mark_not_applicable', 'Mark for Not applicable'),
  guidance: one('guidance', 'Guidance'),
  answerKind: one('answer_kind', 'Kind of answer'),
  options: one('options', 'Answers to choose from'),
  weight: one('weight', 'Weight'),
  expected: one('expected', 'Expected answer'),
  nonNegotiable: one('knockout', 'Knock-out'),
  scoringGuide: one('scoring_guide', 'Scoring guide'),
  points: one('points', 'Points earned'),
  potential: one('maximum_points', 'Maximum points'),
  override: one('answer_override', "Analyst's override of the answer"),
  weightOverride: one('weight_override', "Analyst's override of the weight"),
  statedWeight: one('default_weight', 'Default weight (HECVAT)'),
  importance: one('importance', 'Importance (HECVAT)'),
  importanceOverride: one('importance_override', "Analyst's override of the importance (HECVAT)"),
  required: one('required', 'Required (HECVAT)'),
  scoredIn: one('score_location', 'Score location (HECVAT)'),
};

export const useNamed = (id: string): Use | undefined =>
  (Object.keys(COLUMN_ROLES) as Use[]).find((use) => COLUMN_ROLES[use].id === id);

export const isMark = (use: string | undefined): use is keyof typeof MARKS => Object.hasOwn(MARKS, use ?? '');

export const holdsAnswers = (use: string | undefined): boolean => use === 'answer' || isMark(use);
