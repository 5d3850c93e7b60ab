import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import type { Field } from '../../base/field.js';
import type { Db } from '../../store/store.js';
import { selectLatestBanks } from '../banks/list.js';
import { titleForStaff } from '../banks/policies.js';
import { publishedBank } from '../banks/published.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';

export async function latestBanks(db: Db): Promise<Bank[]> {
  const rows = await selectLatestBanks(db).orderBy('respondent', 'desc').orderBy('title').execute();
  return Promise.all(rows.map(({ digest }) => publishedBank(db, digest)));
}

/** A condition reads the other types only through `any row` or `has no evidence`. */
const isTestable = ({ type }: Field): boolean => !['text', 'file', 'table'].includes(type);

const questionOutput = z.object({
  id: z.string(),
  code: z.string(),
  type: z.string(),
  text: z.string(),
  topic: z.string().nullable(),
  unit: z.string().nullable(),
  future: z.boolean().describe('Whether a date may lie ahead.'),
  options: z.array(z.object({ id: z.string(), label: z.string() })),
});
export type AskableQuestion = z.output<typeof questionOutput>;

export const listQuestions = query({
  name: 'portfolio.questions',
  summary: 'Lists the questions that a condition can test, in the latest version of each bank.',
  who: STAFF,
  input: {},
  output: z.object({
    banks: z.array(z.object({ id: z.string(), title: z.string(), questions: z.array(questionOutput) })),
  }),
  run: async ({ db }) => ({
    banks: (await latestBanks(db)).map(({ id, title, sections, base }) => ({
      id,
      title: titleForStaff({ title, base }),
      // What a policy has from its base is listed under that.
      questions: sections
        .filter((section) => !base?.sections.some((each) => each.id === section.id))
        .flatMap(({ questions }) => questions.filter(isTestable))
        .map(({ id, code, type, text, topic = null, unit = null, future = false, options }) => ({
          id,
          code,
          type,
          text,
          topic,
          unit,
          future,
          options: options.map((option) => ({ id: option.id, label: option.label })),
        })),
    })),
  }),
});
