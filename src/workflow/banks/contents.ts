import { z } from 'zod';
import { type Bank, banksIn, type Question, questionsOf } from '../../bank/bank.js';
import { planOf } from '../../scoring/plan.js';

const labelled = z.object({ id: z.string(), label: z.string() });

export const contentsOutput = z.object({
  description: z.string().nullable(),
  sections: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      questions: z.array(
        z.object({
          id: z.string(),
          code: z.string(),
          type: z.string(),
          text: z.string(),
          follow_up: z.boolean(),
          weight: z.number().nullable().describe('Null if it earns no points.'),
          options: z.array(labelled),
          columns: z.array(labelled),
        }),
      ),
    }),
  ),
  rules: z.array(z.object({ id: z.string(), kind: z.string(), title: z.string(), severity: z.string().nullable() })),
  ratings: z.array(z.object({ id: z.string(), from: z.number(), passes: z.boolean() })),
});

const labels = (list: readonly { id: string; label: string }[]) => list.map(({ id, label }) => ({ id, label }));

function questionOf({ id, code, type, text, showIf, options, columns }: Question, bank: Bank) {
  const scoring = planOf(bank).questionsById.get(id)?.scoring;
  const weight = scoring ? scoring.weight / 100 : null;
  return {
    id,
    code,
    type,
    text,
    follow_up: showIf !== undefined,
    weight,
    options: labels(options),
    columns: labels(columns),
  };
}

/** What a bank asks and how it judges, for staff. */
export const contentsOf = (bank: Bank): z.output<typeof contentsOutput> => ({
  description: bank.description ?? null,
  sections: bank.sections.map((section) => ({
    id: section.id,
    title: section.title,
    questions: questionsOf({ sections: [section] }).map((question) => questionOf(question, bank)),
  })),
  rules: banksIn(bank).flatMap(({ rules }) =>
    rules.map(({ id, kind, title, severity }) => ({ id, kind, title, severity: severity ?? null })),
  ),
  ratings: bank.ratings.map(({ id, edge, passes }) => ({ id, from: edge / 10, passes })),
});
