import { idInWords } from '../../base/words.js';
import type { Result } from '../../scoring/result.js';
import { type Block, spaced } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { text } from '../layout/text.js';
import { BODY, bold, NOTE, STRONG, TONES, type Tone } from '../styles.js';
import { bar, rangeOf, scoreView } from './charts.js';
import { figure, type Kit } from './kit.js';

/** The method lists every rating in full. */
const LONG_NAME = /^(.{30}).{2,}/;

function toneOf({ verdict, blockers }: Result): Tone {
  if (verdict === 'fail') return TONES.bad;
  return verdict === 'pass' && blockers.length === 0 ? TONES.good : TONES.wary;
}

function scoreBlock(kit: Kit, { ink }: Tone): Block {
  const { result, say } = kit;
  const { score, best_case: best, ratings, verdict } = result;
  const shown = figure(kit, 'score', bold(22));
  if (score === null || best.score === null) return shown;
  const passMark = ratings.findLast(({ passes }) => passes)?.from;
  const view = { ...scoreView(score, best.score), passMark: passMark === undefined ? null : String(passMark) };
  return stack(
    [
      shown,
      bar(
        say('verdict.chart', view),
        rangeOf(score, best.score, ink),
        passMark === undefined ? undefined : passMark / 100,
      ),
      text(say('verdict.scale', { ...view, best: verdict === 'undecided' ? null : view.best }), NOTE),
    ],
    1,
  );
}

export function verdictPanel(kit: Kit): Block {
  const { result, say } = kit;
  const { verdict, band, rating, best_case: best } = result;
  const tone = toneOf(result);
  const named = (id: string | null) => id !== rating && id && idInWords(id).replace(LONG_NAME, '$1…');
  const view = {
    ...scoreView(result.score, best.score),
    band: verdict !== 'undecided' && named(band),
    bestRating: named(best.rating),
    blocked: result.blockers.length > 0,
  };
  const words = stack([
    figure(kit, 'headline', bold(22, tone.ink)),
    figure(kit, 'verdict', bold(11.5)),
    spaced(2, text(say(result.score === null ? 'verdict.unscored' : `verdict.${verdict}`, view), BODY)),
  ]);
  const top = row(
    [
      ['rest', words],
      [150, scoreBlock(kit, tone)],
    ],
    14,
  );
  const desk = result.basis === 'desk' && text(say('verdict.desk'), STRONG);
  return panel({ padding: [8, 14], fill: tone.wash, bar: tone.ink }, stack([top, desk], 2));
}
