import type { Bank } from '../bank/bank.js';
import type { ResponseFile } from '../generated/response.js';
import { MAX_POINTS } from '../language/rules.js';
import { type ScoreOptions, score } from '../scoring/score.js';
import type { ImportedQuestion } from './questions.js';
import type { Scheme } from './scheme.js';
import type { Points } from './workbook-scoring.js';

export interface Total extends Points {
  readonly score: number | null;
}

export interface Difference {
  readonly code: string;
  readonly ours: Points;
  readonly theirs: Points;
}

export interface Totals {
  /** With the imported context and review. */
  readonly ours: Total;
  /** Without them; absent when they are empty. */
  readonly strict?: Total;
  readonly theirs?: Points;
  /** Empty while the totals agree. */
  readonly differences: readonly Difference[];
}

const NONE: Points = { points: 0, maximum: 0 };
const agree = (a: Points, b: Points): boolean =>
  Math.abs(a.points - b.points) + Math.abs(a.maximum - b.maximum) < 0.001;

/** The scorer's own result, in the workbook's terms: a question earns its weight. */
function pointsIn(bank: Bank, response: ResponseFile, options: ScoreOptions, { rows }: Scheme) {
  const result = score(bank, response, options);
  const weights = new Map(rows.map(({ id, weight }) => [id, weight]));
  const counted = result.questions.filter(({ state }) => state !== 'out_of_scope' && state !== 'excused');
  const byId = new Map(
    counted.map(({ id, points }) => {
      const maximum = weights.get(id) ?? 0;
      return [id, { points: (maximum * (points ?? 0)) / MAX_POINTS, maximum }];
    }),
  );
  const sum = (key: keyof Points) =>
    Math.round(100 * [...byId.values()].reduce((all, each) => all + each[key], 0)) / 100;
  return { byId, total: { points: sum('points'), maximum: sum('maximum'), score: result.score } };
}

export function totalsOf(
  bank: Bank,
  response: ResponseFile,
  options: ScoreOptions,
  { scheme, questions, theirs }: { scheme: Scheme; questions: readonly ImportedQuestion[]; theirs?: Points },
): Totals {
  const { byId, total } = pointsIn(bank, response, options, scheme);
  const hasImports = scheme.gates.length + scheme.decisions.length > 0;
  const strict = hasImports ? pointsIn(bank, response, { asOf: options.asOf }, scheme).total : undefined;
  // HECVAT 3 leaves a group of questions out only where it adds them up, so their own rows still show weights.
  const closed = new Set(
    scheme.gates.flatMap((gate) => (gate.isOpen || scheme.excusesNotApplicable ? [] : gate.questions)),
  );
  const differences = questions.flatMap((question) => {
    const { id, code, own } = question;
    const ours = byId.get(id) ?? NONE;
    if (!theirs || agree(total, theirs) || !own.saved || own.weight === 0 || closed.has(question)) return [];
    return agree(ours, own.saved) ? [] : { code, ours, theirs: own.saved };
  });
  return { ours: total, strict, theirs, differences };
}
