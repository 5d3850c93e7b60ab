import { type Bank, banksIn } from '../bank/bank.js';
import { count } from '../base/words.js';
import type { Plan } from './plan.js';
import type { QuestionState } from './states.js';

/** The ids of the questions and knock-outs whose statements are marked `proposed`. */
export interface Proposals {
  readonly questions: readonly string[];
  readonly knockouts: readonly string[];
}

const proposalsByBank = new WeakMap<Bank, Proposals>();

/** The proposals of a bank and of those that it includes. */
export function proposalsIn(bank: Bank): Proposals {
  const known = proposalsByBank.get(bank);
  if (known) return known;
  const banks = [...new Set(banksIn(bank))];
  const proposals = {
    questions: banks.flatMap(({ scorings, proposedUnscored }) => [
      ...[...scorings].flatMap(([id, { isProposed }]) => (isProposed ? id : [])),
      ...proposedUnscored,
    ]),
    knockouts: banks.flatMap(({ rules }) => rules.flatMap(({ id, isProposed }) => (isProposed ? id : []))),
  };
  proposalsByBank.set(bank, proposals);
  return proposals;
}

export const hasProposals = ({ questions, knockouts }: Proposals): boolean => questions.length + knockouts.length > 0;

/** The proposals that a result rests on. The scoring of a question that is out of scope plays no part in it. */
export function proposalsInForce(plan: Plan, questionStates: readonly QuestionState[]): Proposals {
  const all = proposalsIn(plan.bank);
  if (all.questions.length === 0) return all;
  return { ...all, questions: all.questions.filter((id) => questionStates[plan.slotOf(id)]?.state !== 'out_of_scope') };
}

/** Such as "5 questions and 1 knock-out". */
export const proposalsInWords = ({ questions, knockouts }: Proposals): string =>
  [
    questions.length > 0 && count(questions.length, 'question'),
    knockouts.length > 0 && count(knockouts.length, 'knock-out'),
  ]
    .filter(Boolean)
    .join(' and ');
