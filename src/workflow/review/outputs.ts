import { z } from 'zod';
import { SEVERITY_ORDER } from '../../language/condition.js';
import type { Person } from '../kernel/people.js';

// The parts that the outputs of several operations share.

export const nameOnly = (person: Person | null) => person && { id: person.id, name: person.name };

export const outcomeOutput = z.enum(['confirmed', 'not_ruled_out', 'clear']);
export const severityOutput = z.enum(SEVERITY_ORDER).nullable();

export const figuresOutput = z.object({
  headline: z.string(),
  score: z.number().nullable(),
  rating: z.string().nullable(),
  verdict: z.enum(['pass', 'fail', 'undecided']),
  blockers: z.int(),
});

const ruleStateOutput = z.object({ outcome: outcomeOutput, waived: z.boolean() }).nullable();

export const impactOutput = z.object({
  before: figuresOutput,
  after: figuresOutput,
  rules: z
    .array(
      z.object({
        id: z.string(),
        kind: z.enum(['knockout', 'cap', 'finding', 'contradiction']),
        title: z.string(),
        old: ruleStateOutput,
        new: ruleStateOutput,
      }),
    )
    .describe('The rules whose outcome or waiver differs.'),
});
