import { z } from 'zod';
import { query } from '../../kernel/action.js';
import type { ReadContext } from '../../kernel/change.js';
import { choice, described, id, keptIfLeftOut, line, whole } from '../../kernel/fields.js';
import { offThread } from '../../kernel/off-thread.js';
import { paging } from '../../kernel/paging.js';
import { invalid } from '../../kernel/refusal.js';
import { loadIncludableBanks } from '../check.js';
import { BANK_AUTHORS, type DraftFiles, draftInput, loadBankDraft } from '../draft.js';
import { draftEdit } from '../edit.js';
import type { readGrid, ScoringEdit } from './work.js';

export type Grid = ReturnType<typeof readGrid>;

export const getDraftScoring = query({
  name: 'bank_draft.scoring',
  summary: "Gives a draft's sections, questions and ratings, with their weights, points and shares of the total.",
  who: BANK_AUTHORS,
  input: {
    ...draftInput,
    ...paging,
    section: id('a section').optional().describe("A section's path, to give only its questions."),
    question_id: id('a question').optional().describe('Gives the page of the section that holds this question.'),
    only: choice('which questions', ['changed', 'proposed']).optional(),
  },
  output: described<Grid>(
    '`sections`, a page of `questions` and the `bands`. A `share` is in percent, and null while the draft has errors.',
  ),
  async run(reader, { draft_id, ...wanted }) {
    const { files } = await loadBankDraft(reader.db, draft_id);
    return offThread(reader, 'readGrid', files, await loadIncludableBanks(reader.db, files), wanted, reader.today);
  },
});

const edit = async (files: DraftFiles, reader: ReadContext, wanted: ScoringEdit) =>
  offThread(reader, 'editScoring', files, await loadIncludableBanks(reader.db, files), wanted);

/** A form gives a number with many decimals as text. */
function decimal(error: string, fits: (number: number) => boolean = () => true) {
  const typed = z
    .string()
    .regex(/^\s*-?(\d+\.?\d*|\.\d+)\s*$/, error)
    .transform(Number);
  return z.union([z.number(), typed], { error }).refine(fits, error);
}
const hasDecimals = (number: number, most: number): boolean => Number(number.toFixed(most)) === number;

const weight = decimal(
  'Enter a weight above 0 and at most 1000000, with at most two decimals, such as 2 or 0.5.',
  (number) => number > 0 && number <= 1_000_000 && hasDecimals(number, 2),
);
const points = whole('the points', 0, 10);
const range = z.object({
  amount: decimal('Enter how far the range reaches, as a number such as 30 or 99.5.'),
  unit: choice('a unit', ['days', 'months']).optional().describe('For a date.'),
  points,
});

export const scoreDraftQuestion = draftEdit({
  name: 'bank_draft.score_question',
  summary: "Changes a question's weight or points, which confirms a proposal. What is left out stays.",
  input: {
    question_id: id('a question'),
    scored_by: choice('how it is scored', ['points', 'review', 'none']).optional(),
    weight: keptIfLeftOut(weight),
    points: z.record(z.string(), points.nullable()).optional().describe('By the ids of options.'),
    ranges: z.array(range).max(100).optional().describe('For a number or a date, from small to large.'),
    add_range: range.optional(),
    remove_range: z.int().min(0).optional().describe('The position of a range, from 0.'),
    rest: points.nullish().describe('For an answer past the last range.'),
    not_asked: points.nullish().describe('For a follow-up that is not asked.'),
    confirm: z.boolean().optional().describe('Confirms a proposal unchanged.'),
    reset: z.boolean().optional().describe('Gives an included question back the scoring of its own bank.'),
  },
  edit: (files, { question_id, ...change }, reader) => edit(files, reader, { of: 'question', id: question_id, change }),
});

export const weighDraftSection = draftEdit({
  name: 'bank_draft.weigh_section',
  summary: "Changes a section's weight.",
  input: {
    section: id('a section').describe('Its id, after those of the sections around it, as in `outer.inner`.'),
    weight: keptIfLeftOut(weight),
    reset: z.boolean().optional().describe('Gives an included section back the weight of its own bank.'),
  },
  edit(files, input, reader) {
    const wanted = input.reset ? undefined : (input.weight ?? invalid('weight', 'Enter a weight.'));
    return edit(files, reader, { of: 'section', path: input.section, weight: wanted });
  },
});

const band = z.object({
  id: id('a rating').optional().describe('The rating that this one was. Leave it out for a new one.'),
  name: line("the rating's name", 40).nullish().describe('Without one, the rating is removed.'),
  from: decimal(
    'Enter a score from 0 to 100, with at most one decimal.',
    (number) => number >= 0 && number <= 100 && hasDecimals(number, 1),
  ).nullish(),
  passes: z.boolean().default(false),
});

export const setDraftRatings = draftEdit({
  name: 'bank_draft.set_ratings',
  summary: "Replaces a draft's rating bands.",
  input: {
    bands: z.array(band).max(100).default([]),
    reset: z.boolean().optional().describe('Gives a policy back the bands of its base.'),
  },
  edit(files, input, reader) {
    const bands = input.bands.flatMap(({ id: was, name, from, passes }, index) => {
      if (!name && was === undefined && from != null) invalid(`bands.${index}.name`, "Enter the rating's name.");
      if (!name) return [];
      return {
        id: was,
        name,
        passes,
        from: from ?? invalid(`bands.${index}.from`, `Enter the score from which ${name} starts.`),
      };
    });
    return edit(files, reader, { of: 'ratings', bands: input.reset ? undefined : bands });
  },
});
