import { idInWords } from '../../base/words.js';
import type { Result } from '../../scoring/result.js';
import { type Block, spaceAbove } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { text } from '../layout/text.js';
import { BODY, bold, NOTE, STRONG, TONES, type Tone } from '../styles.js';
import { bar, rangeSegments, scoreView } from './charts.js';
import { figure, type ReportData } from './common.js';

/** A long rating name is cut short here. The part on the method lists every rating in full. */
const LONG_NAME = /^(.{30}).{2,}/;

function toneOf({ verdict, blockers }: Result): Tone {
  if (verdict === 'fail') return TONES.bad;
  return verdict === 'pass' && blockers.length === 0 ? TONES.good : TONES.wary;
}

function scoreBlock(report: ReportData, { ink }: Tone): Block {
  const { result, say } = report;
  const { score, best_case: best, ratings, verdict } = result;
  const shown = figure(report, 'score', bold(22));
  if (score === null || best.score === null) return shown;
  const passMark = ratings.findLast(({ passes }) => passes)?.from;
  const view = { ...scoreView(score, best.score), passMark: passMark === undefined ? null : String(passMark) };
  return stack(
    [
      shown,
      bar(
        say('verdict.chart', view),
        rangeSegments(score, best.score, ink),
        passMark === undefined ? undefined : passMark / 100,
      ),
      text(say('verdict.scale', { ...view, best: verdict === 'undecided' ? null : view.best }), NOTE),
    ],
    1,
  );
}

export function verdictPanel(report: ReportData): Block {
  const { result, say } = report;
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
    figure(report, 'headline', bold(22, tone.ink)),
    figure(report, 'verdict', bold(11.5)),
    spaceAbove(2, text(say(result.score === null ? 'verdict.unscored' : `verdict.${verdict}`, view), BODY)),
  ]);
  const top = row(
    [
      ['rest', words],
      [150, scoreBlock(report, tone)],
    ],
    14,
  );
  const desk = result.basis === 'desk' && text(say('verdict.desk'), STRONG);
  return panel({ padding: [8, 14], fill: tone.wash, bar: tone.ink }, stack([top, desk], 2));
}
