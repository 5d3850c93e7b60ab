import type { Day } from '../../base/dates.js';
import { count } from '../../base/words.js';
import { Answers } from '../../forms/answers.js';
import type { Form, FormQuestion, FormSection } from '../../forms/form.js';
import { type Progress, progressOf } from '../../forms/overview.js';
import type { Answer, ResponseFile } from '../../generated/response.js';
import { digestOf } from '../../input/digest.js';
import { idsRead } from '../../language/condition.js';
import { longForm } from '../../scoring/answer.js';
import { answerDigest } from '../../scoring/answer-digest.js';
import { pipeline } from '../../store/pipeline.js';
import { shareThread } from '../../store/share-thread.js';
import type { Db } from '../../store/store.js';
import { fromJson } from '../../store/values.js';
import { type Assessment, loadAssessment } from '../assessments/assessment.js';
import type { SavedAnswer } from '../assessments/draft.js';
import { type Entries, entriesIn, loadDraft } from '../assessments/draft.js';
import { loadResponse } from '../assessments/inputs.js';
import { ANSWERING } from '../assessments/lifecycle.js';
import { loadOpenReturn } from '../assessments/returns.js';
import { publishedBank } from '../banks/published.js';
import type { Who } from '../kernel/actor.js';
import type { ReadContext } from '../kernel/change.js';
import { conflict } from '../kernel/refusal.js';
import { loadForm } from './load-form.js';

export const DESK_ROLES: Who = ['procurement', 'analyst'];
export const RESPONDENTS: Who = ['respondent', ...DESK_ROLES];

/** An assessment as whoever answers it works on it. Only `assessment` holds anything that they must not see. */
export interface Answering {
  readonly assessment: Assessment;
  readonly answers: Answers;
  /** Replaced by each write. After a return it may hold unsubmitted answers to other questions, which `answers` lacks. */
  draft: ReadonlyMap<string, SavedAnswer>;
  /** With only the questions that may be changed now. */
  readonly sections: readonly FormSection[];
  readonly editable: ReadonlyMap<string, FormQuestion>;
  readonly returned?: Returned;
}

/** An open return, and the submission that it was made on. */
interface OpenReturn {
  readonly message: string;
  readonly chosen: readonly string[];
  /** The questions whose saved answers take the place of the submitted ones. */
  readonly ids: ReadonlySet<string>;
  readonly submitted: Entries;
}

export interface Returned extends OpenReturn {
  /** The ids of the questions that the analyst chose, and of the follow-ups that have come up since. */
  readonly wanted: ReadonlySet<string>;
  /** Those that differ from the last submission. */
  readonly changed: ReadonlySet<string>;
}

/** A saved answer without its proposal, which the form shows by itself. Only a desk answer keeps its source. */
function withoutProposal(saved: Answer, { basis }: Form): Answer {
  if (saved.proposed === undefined && (basis === 'desk' || saved.source === undefined)) return saved;
  const { proposed, source, ...entry } = saved;
  return entry;
}

/** A `show_if` reads only earlier questions, so one pass finds the follow-ups of follow-ups too. */
function withFollowUps(ids: readonly string[], questions: readonly FormQuestion[]): Set<string> {
  const found = new Set(ids);
  for (const { id, showIf } of questions) {
    if (showIf && idsRead(showIf, 'question').some((parent) => found.has(parent))) found.add(id);
  }
  return found;
}

/** What was last submitted to this form. */
export function submittedAnswers(form: Form, response: Pick<ResponseFile, 'answers'>, day: Day): Answers {
  const entries = new Map(Object.entries(response.answers ?? {}).map(([id, entry]) => [id, longForm(entry)]));
  return new Answers(form, { entries, complete: new Set() }, () => day);
}

async function loadReturn(
  db: Db,
  { id, revision }: Assessment,
  form: Form,
  draft: Answering['draft'],
): Promise<OpenReturn> {
  const { message, questions: chosen, created_at } = await loadOpenReturn(db, id);
  const { answers = {} } = await loadResponse(db, id, revision);
  const questions = form.sections.flatMap((section) => section.questions);
  const ids = withFollowUps(chosen, questions);
  // A file for an earlier version of the bank may since have added answers that this form has no place for.
  const asked = new Set(questions.map((question) => question.id));
  for (const [key, { savedAt }] of draft) if (!asked.has(key) && savedAt >= created_at) ids.add(key);
  const submitted = Object.fromEntries(Object.entries(answers).map(([key, entry]) => [key, longForm(entry)]));
  return { message: message ?? '', chosen, ids, submitted };
}

/** What a submission would hold now. After a return, that is the last one with only the returned questions changed. */
export function entriesToSubmit({ draft, returned }: { draft: Answering['draft']; returned?: OpenReturn }): Entries {
  const saved = entriesIn(draft);
  if (!returned) return saved;
  return Object.fromEntries([
    ...Object.entries(returned.submitted).filter(([id]) => !returned.ids.has(id)),
    ...Object.entries(saved).filter(([id]) => returned.ids.has(id)),
  ]);
}

function withProgress(open: OpenReturn, answers: Answers): Returned {
  const { chosen, ids, submitted } = open;
  const before = submittedAnswers(answers.form, { answers: submitted }, answers.today());
  const idsOf = (test: (question: FormQuestion) => boolean) =>
    new Set(answers.questions.flatMap((it) => (ids.has(it.id) && test(it) ? it.id : [])));
  return {
    ...open,
    wanted: idsOf((it) => answers.shown.has(it.id) && (chosen.includes(it.id) || !before.shown.has(it.id))),
    changed: idsOf((it) => answerDigest(before.entry(it.id), it) !== answerDigest(answers.entry(it.id), it)),
  };
}

export async function loadAnswering(reader: ReadContext, assessmentId: string): Promise<Answering> {
  const { db, actor, today } = reader;
  const [assessment, draft] = await pipeline(db, [
    () => loadAssessment(db, assessmentId),
    () => loadDraft(db, assessmentId),
  ]);
  if (actor.kind !== 'system' && assessment.basis !== (actor.kind === 'staff' ? 'desk' : 'vendor')) {
    conflict('Staff fill in desk assessments only, and those who are invited fill in the others.');
  }
  const form = await loadForm(db, assessment, await publishedBank(db, assessment.bank_digest), draft);
  await shareThread();
  const open = assessment.status === 'returned' ? await loadReturn(db, assessment, form, draft) : undefined;
  const entries = new Map<string, Answer>();
  for (const [id, entry] of Object.entries(entriesToSubmit({ draft, returned: open })))
    entries.set(id, withoutProposal(entry, form));
  const answers = new Answers(
    form,
    { entries, complete: new Set(fromJson(assessment.complete_sections)) },
    () => today,
  );

  const returned = open && withProgress(open, answers);
  const mayChange = ({ id }: FormQuestion) => isOpen(assessment) && (returned?.ids.has(id) ?? true);
  const sections = form.sections
    .map((section) => ({ ...section, questions: section.questions.filter(mayChange) }))
    .filter(({ questions }) => questions.length > 0);
  const editable = new Map<string, FormQuestion>();
  for (const { questions } of sections) for (const question of questions) editable.set(question.id, question);
  await shareThread();
  return { assessment, answers, draft, sections, editable, returned };
}

export const isOpen = ({ status }: Assessment): boolean => ANSWERING.includes(status);

/** Why answers cannot be changed. It names no status, because that would tell a vendor how the review went. */
export function whyClosed({ status }: Assessment): string {
  return status === 'cancelled'
    ? 'This questionnaire has been withdrawn, so it can no longer be changed.'
    : 'These answers have been submitted, so they can no longer be changed.';
}

export async function loadAnsweringIfOpen(reader: ReadContext, assessmentId: string): Promise<Answering> {
  const answering = await loadAnswering(reader, assessmentId);
  return isOpen(answering.assessment) ? answering : conflict(whyClosed(answering.assessment));
}

export function editableQuestion({ editable, answers, returned }: Answering, id: string): FormQuestion {
  const question = editable.get(id);
  if (question) return question;
  const locked = returned && answers.questions.find((other) => other.id === id);
  return conflict(
    locked ? `${locked.code} was not returned, so it cannot be changed.` : `This form has no question called “${id}”.`,
  );
}

export function portalProgress({ answers, returned }: Answering): Progress {
  if (!returned) return progressOf(answers);
  const { wanted, changed } = returned;
  const done = [...wanted].filter((id) => changed.has(id)).length;
  return { done, total: wanted.size, words: `${done} of ${count(wanted.size, 'returned question')} changed` };
}

/** A digest of the draft. Submitting requires it, so that a person attests exactly the answers that they saw. */
export const digestOfAnswers = ({ assessment, answers }: Answering): string =>
  digestOf([assessment.revision, answers.questions.map(({ id }) => [id, answers.entry(id)])]);
