import { idInWords } from '../../language/words.js';
import type { Result } from '../../scoring/result.js';
import { VERDICT_LABELS } from '../../scoring/wording.js';
import { type Block, spaced } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, NOTE, QUIET, STRONG, TONES, type Tone } from '../theme.js';
import { bar, rangeOf, scoreView } from './charts.js';
import type { Kit } from './kit.js';

function toneOf({ verdict, blockers }: Result): Tone {
  if (verdict === 'fail') return TONES.bad;
  return verdict === 'pass' && blockers.length === 0 ? TONES.good : TONES.wary;
}

function scoreBlock({ result, say }: Kit, { ink }: Tone): Block {
  const { score, best_case: best, ratings, verdict } = result;
  if (score === null || best.score === null) return stack([]);
  const passMark = ratings.findLast(({ passes }) => passes)?.from;
  const view = { ...scoreView(score, best.score), passMark: passMark === undefined ? null : String(passMark) };
  const figure = verdict === 'undecided' && view.best ? `${view.score} to ${view.best}` : `${view.score}`;
  return stack([
    phrases([
      [figure, bold(22)],
      [say('verdict.out-of'), QUIET],
    ]),
    bar(
      say('verdict.chart', view),
      rangeOf(score, best.score, ink),
      passMark === undefined ? undefined : passMark / 100,
    ),
    text(say('verdict.scale', { ...view, best: verdict === 'undecided' ? null : view.best }), NOTE),
  ]);
}

export function verdictPanel(kit: Kit): Block {
  const { result, say } = kit;
  const { verdict, blockers, band, rating, best_case: best } = result;
  const tone = toneOf(result);
  const view = {
    ...scoreView(result.score, best.score),
    band: verdict !== 'undecided' && band !== rating && band && idInWords(band),
    bestRating: best.rating !== rating && best.rating && idInWords(best.rating),
  };
  const blocked = blockers.length > 0 ? `, with ${blockers.length} blocker${blockers.length > 1 ? 's' : ''}` : '';
  const words = stack([
    text(result.headline, bold(22, tone.ink), { mostLines: 1 }),
    text(VERDICT_LABELS[verdict] + blocked, bold(11.5)),
    spaced(
      2,
      text(say(result.score === null ? 'verdict.unscored' : `verdict.${verdict}`, view), BODY, { mostLines: 5 }),
    ),
    result.basis === 'desk' && spaced(2, text(say('verdict.desk'), STRONG)),
  ]);
  const cells = [['rest', words] as const, [170, scoreBlock(kit, tone)] as const];
  return panel({ padding: [9, 14], fill: tone.wash, bar: tone.ink }, row(cells, 16));
}
