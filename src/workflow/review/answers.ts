import type { z } from 'zod';
import type { Field, Row } from '../../base/field.js';
import { valueInWords } from '../../base/read-value.js';
import type { ResponseFile } from '../../generated/response.js';
import { cellIn, OPEN } from '../../language/evaluate.js';
import { type Answer, readAnswer } from '../../scoring/answer.js';
import { entryIn } from '../../scoring/entries.js';
import { type Plan, planOf } from '../../scoring/plan.js';
import type { Result, SectionResult } from '../../scoring/result.js';
import { answerInWords, STATE_LABELS } from '../../scoring/wording.js';
import { mapInSlices } from '../../store/share-thread.js';
import type { Db } from '../../store/store.js';
import { loadAssessment } from '../assessments/assessment.js';
import { loadEvidence, loadReceivedFiles } from '../assessments/evidence.js';
import { loadResponse, loadRevisionBank, loadSubmittedEvidence } from '../assessments/inputs.js';
import { followUpsOfRejections } from '../assessments/rejections.js';
import { loadResult } from '../assessments/stored-result.js';
import { isMeant, whichFile } from '../assessments/which-file.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { described, download, id, whole } from '../kernel/fields.js';
import { notFound } from '../kernel/refusal.js';

export const revisionInput = whole('the revision', 1, 2 ** 31 - 1).optional();
const ofRevision = { assessment_id: id('an assessment'), revision: revisionInput.describe('By default the latest.') };

/** A table as it was answered, with the cells that are not understood as they were typed. */
function tableOf(answer: Answer, { type, columns }: Field) {
  const whole = type === 'table' && answer.state === 'answered' ? (answer.value as readonly Row[]) : undefined;
  const table = answer.state === 'invalid' ? answer.partial : whole && { shown: whole, known: whole };
  if (!table) return undefined;
  const rows = table.shown.map((row, index) =>
    columns.map((column) => {
      const cell = cellIn(row, column.id);
      if (typeof cell === 'symbol') return { text: '', isUnfit: false };
      const isUnfit = cellIn(table.known[index] ?? {}, column.id) === OPEN;
      return { text: isUnfit ? String(cell) : valueInWords(cell, column), isUnfit };
    }),
  );
  return { columns: columns.map(({ label }) => label), rows };
}

/** Each question of a result, with what the respondent said to it, whatever has been decided or hidden since. */
export async function loadReviewedAnswers(
  db: Db,
  assessmentId: string,
  plan: Plan,
  response: ResponseFile,
  result: Result,
) {
  const files = await loadReceivedFiles(db, assessmentId);
  const waiting = followUpsOfRejections(result, plan);
  const stale = new Set(result.blockers.flatMap((blocker) => (blocker.kind === 'stale_decision' ? blocker.id : [])));
  return new Map(
    await mapInSlices(result.questions, (outcome) => {
      const { question, scoring } = plan.questionsById.get(outcome.id) ?? notFound('question');
      const answer = readAnswer(entryIn(response.answers ?? {}, outcome.id), question, result.as_of);
      const said = {
        state: answer.state,
        words: answerInWords(answer, question) ?? STATE_LABELS[answer.state],
        table: tableOf(answer, question),
        problem: answer.state === 'invalid' ? answer.problem : undefined,
        comment: answer.comment,
        source: answer.proposed === undefined ? answer.source : undefined,
        evidence: answer.evidence.map((file) => {
          const held = files.get(file.sha256.toLowerCase());
          return { ...file, received: held !== undefined, isScanned: held?.isScanned };
        }),
      };
      return [
        outcome.id,
        {
          ...outcome,
          question,
          said,
          isGradable: scoring?.table.kind === 'review',
          isStale: stale.has(outcome.id),
          waitsOnRejection: waiting.get(outcome.id),
        },
      ] as const;
    }),
  );
}
export type Answers = Awaited<ReturnType<typeof loadReviewedAnswers>>;
export type AnswerEntry = NonNullable<ReturnType<Answers['get']>>;

/** The sections that hold questions, with those of included banks in their places. */
export const leafSections = (sections: readonly SectionResult[]): SectionResult[] =>
  sections.flatMap((section) => (section.sections ? leafSections(section.sections) : section));

async function loadRevision(db: Db, { assessment_id, revision }: z.output<z.ZodObject<typeof ofRevision>>) {
  const assessment = await loadAssessment(db, assessment_id);
  const number = revision ?? assessment.revision;
  return { assessment, number, result: await loadResult(db, assessment_id, number) };
}

export const getAnswers = query({
  name: 'answers.get',
  summary: 'Gives every answer of one revision, by section.',
  who: STAFF,
  input: ofRevision,
  async run({ db }, input) {
    const { assessment, number, result } = await loadRevision(db, input);
    const plan = planOf(await loadRevisionBank(db, assessment.id, number));
    const answers = await loadReviewedAnswers(
      db,
      assessment.id,
      plan,
      await loadResponse(db, assessment.id, number),
      result,
    );
    return { revision: number, latest: assessment.revision, result, answers };
  },
});

export const getResult = query({
  name: 'result.get',
  summary: 'Gives the result of a revision, with every answer, rule and explanation.',
  who: STAFF,
  input: ofRevision,
  output: described<Result>('As `vendorvet score --json` prints it.'),
  run: async ({ db }, input) => (await loadRevision(db, input)).result,
});

export const getResponse = query({
  name: 'response.get',
  summary: 'Gives a revision as it was submitted, with the answers to follow-ups that are now hidden.',
  who: STAFF,
  input: ofRevision,
  output: described<ResponseFile>('As in a response file.'),
  async run({ db }, { assessment_id, revision }) {
    return loadResponse(db, assessment_id, revision ?? (await loadAssessment(db, assessment_id)).revision);
  },
});

export const downloadEvidence = query({
  name: 'evidence.get',
  summary: 'Gives a file that was submitted with any revision.',
  who: STAFF,
  input: { assessment_id: id('an assessment'), ...whichFile },
  output: download,
  async run({ db }, { assessment_id, ...wanted }) {
    const listed = await loadSubmittedEvidence(db, await loadAssessment(db, assessment_id));
    const listing = listed.find((file) => isMeant(file, wanted));
    const { name, type = 'application/octet-stream' } = listing ?? notFound('file');
    return { name, type, bytes: await loadEvidence(db, assessment_id, wanted.sha256) };
  },
});
