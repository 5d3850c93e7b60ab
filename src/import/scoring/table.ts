// The scoring table: for each question of someone else's questionnaire, what its answers earn. It knows nothing of
// assessments, so that whatever starts from a spreadsheet can show and confirm it.

import type { Option } from '../../base/field.js';
import { fold } from '../../base/spellings.js';
import { sha256 } from '../../input/digest.js';
import { MAX_POINTS } from '../../language/rules.js';
import { Phrases } from '../words/phrases.js';

export type OptionPoints = Readonly<Record<string, number>>;

export interface QuestionScoring {
  /** 0 when the question earns nothing. */
  readonly weight: number;
  /** From 0 to 10, by option id. Absent when an analyst grades the answer. */
  readonly points?: OptionPoints;
  /** Any answer but a best one gives the lowest rating. Without points, a person states whether the answer is met. */
  readonly knockout: boolean;
}

/** Who chose a question's scoring: we did, the file states it, or a person confirmed it. */
export const SOURCES = ['proposal', 'file', 'person'] as const;

/** Most doubtful first. */
export const DOUBTS = ['high', 'medium', 'low'] as const;
export type Doubt = (typeof DOUBTS)[number];

export interface Asked {
  readonly text: string;
  readonly section: string;
  /** Empty for a question that is answered in words. */
  readonly options: readonly Option[];
}

export interface ScoringRow extends Asked, QuestionScoring {
  readonly id: string;
  readonly code: string;
  /** The `wordingKey` of its text. */
  readonly wording: string;
  readonly source: (typeof SOURCES)[number];
  /** How doubtful it was as a proposal, or as the file states it. That stays once it is confirmed, so that rows keep their places. */
  readonly doubt?: Doubt;
  readonly why?: string;
  /** What the file states of its scoring, in words. A later copy that states something else was edited. */
  readonly inFile?: string;
  /** The questionnaire had it when it was confirmed, and this file lacks it. */
  readonly isMissing?: boolean;
}

export const isProposal = ({ source }: Pick<ScoringRow, 'source'>): boolean => source === 'proposal';

/** Whether the file itself gave any question points or a knock-out, which nobody has confirmed since. */
export const hasScoringFromFile = (rows: readonly ScoringRow[]): boolean =>
  rows.some(({ source, weight, knockout }) => source === 'file' && (weight > 0 || knockout));

/** Such as "3. ", "b) " or "2.1 ", which change when a question is moved. */
const NUMBERING = /^\(?(?:\d{1,3}(?:\.\d{1,3})*[.)]|\d{1,3}(?:\.\d{1,3})+|[a-z]\)) +/;

/** Names a question by its words. Case, spacing, numbering and the closing mark play no part. */
export function wordingKey(text: string): string {
  const words = fold(text)
    .replace(NUMBERING, '')
    .replace(/["“”„]/g, '');
  return sha256(words.replace(/ ?[?:*]{1,3}$/, '')).slice(0, 16);
}

const PHRASES = new Phrases();

/** Names an option by its meaning or its words, since its id may depend on its place. */
export const optionKey = (label: string): string => PHRASES.meaningOf(label) ?? fold(label);

/** Full points for one option, and none for the others. */
export const allPointsFor = (good: string, options: readonly Option[]): OptionPoints =>
  Object.fromEntries(options.map(({ id }) => [id, id === good ? MAX_POINTS : 0]));

/** The ids of the options that earn the most. There are none when an analyst grades the answer. */
export function bestOptions({ points = {} }: Pick<QuestionScoring, 'points'>): string[] {
  const most = Math.max(...Object.values(points));
  return Object.keys(points).filter((id) => points[id] === most);
}

/** The one option that earns full points, if every other earns none. */
export function goodAnswer({ points = {} }: Pick<QuestionScoring, 'points'>): string | undefined {
  const [earning, ...others] = Object.entries(points).filter(([, earned]) => earned > 0);
  return earning?.[1] === MAX_POINTS && others.length === 0 ? earning[0] : undefined;
}

/** Why a question cannot be scored so, if it cannot. */
export function scoringProblem({ weight, points, knockout }: QuestionScoring): string | undefined {
  if (!points) return undefined;
  const earned = Object.values(points);
  if (weight > 0 && earned.every((each) => each === 0))
    return 'No answer earns points. Give one some, or make the weight 0.';
  if (knockout && new Set(earned).size === 1) return 'All answers earn the same, so none of them can be a knock-out.';
  return undefined;
}

/** Proposals by their doubt, and then the rest, each in the file's order. */
export function doubtfulFirst(rows: readonly ScoringRow[]): ScoringRow[] {
  const rank = ({ doubt }: ScoringRow) => (doubt ? DOUBTS.indexOf(doubt) : DOUBTS.length);
  return rows.toSorted((a, b) => rank(a) - rank(b));
}
