import { count, listOf } from '../../../base/words.js';
import { type Effects, getDraftEffects, listDraftMoves } from '../../../workflow/effects/effects.js';
import type { Visit } from '../../route.js';
import { assessmentView, verdictToneOf } from '../assessment-page.js';
import { textAt } from '../drafts/text/links.js';
import { effectsSummary, rangeInWords } from './summary.js';

const MOST_REASONS = 3;
const MOVES_A_PAGE = 20;

function movesView(page: Awaited<ReturnType<typeof listDraftMoves.perform>>) {
  const items = page.items.map((move) => {
    const assessment = assessmentView(move.assessment);
    const old = move.old ?? move.assessment.result;
    return {
      assessment,
      old: old && { ...old, tone: verdictToneOf(old) },
      new: move.new && { ...move.new, tone: verdictToneOf(move.new) },
      reasons: move.reasons.slice(0, MOST_REASONS),
      moreReasons: move.reasons.slice(MOST_REASONS),
    };
  });
  return { ...page, items };
}

function tierView({ tier, published, draft, is_sample }: NonNullable<Effects['tiers']>[number]) {
  const cell = (of: 'questions' | 'minutes') => {
    const [was, now] = [published, draft].map((workload) => workload && rangeInWords(workload[of]));
    return { now, was: was !== now && was };
  };
  return { name: tier ?? 'Any purchase', is_sample, cells: [cell('questions'), cell('minutes')] };
}

export async function effectsOverview(visit: Visit) {
  const effects = await visit.ask(getDraftEffects);
  return { ...effects, summary: effectsSummary(effects) };
}

/** The view of the Effects tab. */
export async function effectsView(visit: Visit) {
  const effects = await effectsOverview(visit);
  const { figures, tiers, warnings } = effects;
  const moves = figures && (await visit.ask(listDraftMoves, { per_page: MOVES_A_PAGE }));
  const includers = figures?.banks.filter(({ is_includer }) => is_includer) ?? [];
  return {
    ...effects,
    includers: listOf(
      includers.map(({ title, assessments }) => `${count(assessments, 'assessment')} of ${title}`),
      'and',
    ),
    isOlder: visit.query.cause === 'older_version',
    moves: moves && movesView(moves),
    warnings: warnings?.map((warning) => ({ ...warning, inText: textAt(warning) })),
    hasWarnings: warnings !== null,
    hasTiers: tiers !== null,
    tiers: tiers?.map(tierView),
    isSample: tiers?.some(({ is_sample }) => is_sample),
  };
}
