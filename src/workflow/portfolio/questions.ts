import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import type { Db } from '../../store/store.js';
import { selectLatestBanks } from '../banks/list.js';
import { publishedBank } from '../banks/published.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { isTestable } from '../projections/portfolio-rows.js';

export async function latestBanks(db: Db): Promise<Bank[]> {
  const rows = await selectLatestBanks(db).orderBy('respondent', 'desc').orderBy('title').execute();
  return Promise.all(rows.map(({ digest }) => publishedBank(db, digest)));
}

const questionOutput = z.object({
  id: z.string(),
  code: z.string(),
  type: z.string(),
  text: z.string(),
  topic: z.string().nullable(),
  unit: z.string().nullable(),
  options: z.array(z.object({ id: z.string(), label: z.string() })),
});
export type AskableQuestion = z.output<typeof questionOutput>;

export const listQuestions = query({
  name: 'portfolio.questions',
  summary: 'Lists the questions that a condition can read, in the latest version of each bank.',
  who: STAFF,
  input: {},
  output: z.object({
    banks: z.array(z.object({ id: z.string(), title: z.string(), questions: z.array(questionOutput) })),
  }),
  run: async ({ db }) => ({
    banks: (await latestBanks(db)).map(({ id, title, sections }) => ({
      id,
      title,
      questions: sections
        .flatMap(({ questions }) => questions.filter(isTestable))
        .map(({ id, code, type, text, topic = null, unit = null, options }) => ({
          id,
          code,
          type,
          text,
          topic,
          unit,
          options: options.map((option) => ({ id: option.id, label: option.label })),
        })),
    })),
  }),
});
