import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { versionNamed } from '../../bank/versions.js';
import { count } from '../../base/words.js';
import type { Answer } from '../../generated/response.js';
import { sourcesInWords } from '../../import/scoring/in-words.js';
import { nameOf } from '../../scoring/wording.js';
import { shareThread } from '../../store/share-thread.js';
import { fromJson } from '../../store/values.js';
import { answerLines } from '../assessments/answer-lines.js';
import { versionAnswered } from '../assessments/earlier-answers.js';
import { loadReceivedFiles } from '../assessments/evidence.js';
import { loadReview } from '../assessments/inputs.js';
import { scoreInSlices } from '../assessments/score-in-slices.js';
import { query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { confirmationOutput, loadConfirmer } from '../scoring/confirm.js';
import { answerIn, isSameAnswer } from './merge.js';
import { answersToSubmit, loadPendingUpload, type PendingUpload, USES, uploadTarget } from './pending.js';
import { findRepeats, repeatsOutput } from './repeats.js';
import { type ScoredReading, scoreReading } from './scored-reading.js';

export const previewOutput = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(['form', 'other']).describe("Our own form, or somebody else's questionnaire."),
  title: z.string(),
  vendor: z.string().nullable().describe('As the file names it.'),
  service: z.string().nullable(),
  names_differ: z.boolean().describe('Accepting it then takes `same_service`.'),
  draft: z.boolean().describe('The respondent has not finished it, so it cannot be submitted.'),
  attested_by: z.string().nullable(),
  result: z
    .object({ score: z.number().nullable(), headline: z.string(), asked: z.int(), answered: z.int() })
    .describe('If it were submitted, or scored by its own questions.'),
  to_confirm: z.int().describe('Facts and decisions from the file, each a blocker until a person confirms it.'),
  scoring: z.string().nullable().describe("Where the scoring of somebody else's questionnaire comes from."),
  recognised: confirmationOutput
    .nullable()
    .describe('Who confirmed the scoring of this questionnaire before, and when.'),
  repeats: repeatsOutput,
  findings: z.array(z.string()),
  remarks: z.array(z.string()),
  changes: z.array(
    z.object({
      question_id: z.string(),
      question: z.string(),
      effect: z.enum(['added', 'replaced', 'kept', 'locked']),
      before: z.array(z.string()),
      after: z.array(z.string()),
      in_file: z.array(z.string()).nullable().describe('Set where accepting takes a `choose` for this question.'),
    }),
  ),
  unsigned: z
    .array(z.object({ question_id: z.string(), question: z.string(), saved: z.array(z.string()) }))
    .describe('Saved answers that the signer of the file did not see. They stay saved, and are not submitted with it.'),
  uses: z.array(z.enum(USES)),
  digest: z.string().describe('Names the answers that it was compared with. Accepting takes it.'),
});

async function previewResult({ db, today }: ReadContext, pending: PendingUpload, imported?: ScoredReading) {
  const { file, reading, assessment, bank: own } = pending;
  await shareThread();
  const scored = (bank: Bank, answers: Record<string, Answer>, inputs: object, version = bank.version) =>
    scoreInSlices(
      bank,
      { ...versionNamed(bank, version), vendor: assessment.vendor, answers },
      { ...inputs, asOf: today },
    );
  if (reading.kind === 'other' && imported) {
    return scored(imported.bank, reading.answers, {
      context: reading.context,
      review: { decisions: reading.decisions },
    });
  }
  const parts = await db.selectFrom('mailed_parts').select('sha256').where('file_id', '=', file.id).execute();
  const received = [...(await loadReceivedFiles(db, assessment.id)).keys(), ...parts.map(({ sha256 }) => sha256)];
  const inputs = { context: fromJson(assessment.context), received, review: await loadReview(db, assessment.id) };
  const answers = answersToSubmit(pending);
  return scored(
    own,
    answers,
    inputs,
    (reading.kind === 'form' && reading.replacedVersion) || versionAnswered(assessment, own, answers),
  );
}

function unsignedIn({ signed, merges }: PendingUpload) {
  return merges
    .filter(({ question, after }) => signed && !isSameAnswer(after, answerIn(signed, question), question))
    .map(({ question, after }) => ({
      question_id: question.id,
      question: nameOf(question),
      saved: answerLines(after, question),
    }));
}

export async function previewOf(reader: ReadContext, pending: PendingUpload): Promise<z.output<typeof previewOutput>> {
  const { file, reading, bank, merges, uses, digest } = pending;
  const imported = reading.kind === 'other' ? await scoreReading(reader, reading) : undefined;
  const { score: figure, headline, progress, unplaced_answers } = await previewResult(reader, pending, imported);
  // The result adds the answers to questions that this version does not ask.
  const unplaced = new Set([...Object.keys(pending.unplaced), ...unplaced_answers.map(({ id }) => id)]).size;
  const form = reading.kind === 'form' ? reading : undefined;
  const other = reading.kind === 'other' ? reading : undefined;
  return {
    id: file.id,
    name: file.name,
    kind: reading.kind,
    title: other?.title ?? bank.title,
    uses,
    digest,
    vendor: reading.vendor ?? null,
    service: reading.service ?? null,
    names_differ: pending.namesDiffer,
    draft: form?.isDraft ?? false,
    attested_by: [form?.attestation?.name, form?.attestation?.role].filter(Boolean).join(', ') || null,
    result: { score: figure, headline, asked: progress.asked, answered: progress.answered },
    to_confirm: other ? Object.keys(other.context).length + other.decisions.length : 0,
    scoring: imported ? sourcesInWords(imported.rows) : null,
    recognised: imported?.confirmation ? await loadConfirmer(reader.db, imported.confirmation) : null,
    repeats: await findRepeats(reader.db, pending),
    findings: [...(other?.findings ?? [])],
    remarks: [
      ...reading.remarks,
      ...(unplaced > 0 ? [`Kept and shown, but not scored: ${count(unplaced, 'answer')} with no place.`] : []),
    ],
    unsigned: unsignedIn(pending),
    changes: merges.flatMap(({ question, effect, before, after, offered }) => {
      if (effect === 'same') return [];
      return {
        question_id: question.id,
        question: nameOf(question),
        effect,
        before: answerLines(before, question),
        after: answerLines(after, question),
        in_file: offered ? answerLines(offered, question) : null,
      };
    }),
  };
}

export const getUpload = query({
  name: 'upload.get',
  summary: 'Says what an uploaded file holds, and what accepting it would change.',
  who: ['procurement'],
  input: uploadTarget,
  output: previewOutput,
  run: async (reader, wanted) => previewOf(reader, await loadPendingUpload(reader, wanted)),
});
