import { FALSE } from '../language/evaluate.js';
import { type Evaluation, type RuleState, rateWithout } from './evaluate.js';
import { gravestFirst } from './gravest-first.js';
import type { IfSigned } from './result.js';
import { headlineOf } from './wording.js';

const isSettledByClause = ({ planned, truth, waivedUntil }: RuleState): boolean =>
  truth !== FALSE && planned.rule.isSettledByClause === true && waivedUntil === undefined;

/** The outcome once the clauses that settle open rules are signed. */
export function ifSigned(evaluation: Evaluation): IfSigned | null {
  const settled = gravestFirst(evaluation.rules.filter(isSettledByClause), evaluation.plan).map(
    ({ planned }) => planned,
  );
  const clauses = [...new Set(settled.flatMap(({ rule }) => rule.clause ?? []))];
  if (clauses.length === 0) return null;
  const rateWith = (signed: readonly string[]) =>
    rateWithout(
      evaluation,
      settled.filter(({ rule }) => signed.includes(rule.clause ?? '')),
    );
  const rated = rateWith(clauses);

  // Giving up the least grave clause first leaves the grave ones among those that are needed.
  let needed = rated.verdict === 'pass' ? clauses : [];
  for (const clause of needed.toReversed()) {
    const fewer = needed.filter((other) => other !== clause);
    if (rateWith(fewer).verdict === 'pass') needed = fewer;
  }
  return { headline: headlineOf(rated), rating: rated.rating?.id ?? null, verdict: rated.verdict, clauses, needed };
}
