import { idInWords } from '../../base/words.js';
import type { ApprovalFile } from '../../generated/approval.js';
import { isUnconfirmed } from '../../scoring/wording.js';
import type { Block, Maybe } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { text } from '../layout/text.js';
import { BODY, bold, LABEL, STRONG, TONES, type Tone } from '../styles.js';
import { approverOf } from './approval.js';
import { scoreView } from './charts.js';
import { figure, type ReportData } from './common.js';
import { proseExcerpt, type Step } from './excerpts.js';
import { filingLines } from './filing.js';
import { measuredOnce } from './page-one.js';

const LONG_NAME = /^(.{30}).{2,}/;

/** Green is for what may be signed, or approved, with nothing against it. */
function toneOf({ result: { verdict, passes }, blockers }: ReportData, approval?: ApprovalFile): Tone {
  if (approval ? approval.decision === 'rejected' : verdict === 'fail') return TONES.bad;
  return passes && blockers.length === 0 ? TONES.good : TONES.wary;
}

/** Says why the rating is not what the score suggests. */
function verdictNote({ result, blockers, say }: ReportData): Maybe<Block> {
  if (isUnconfirmed(result)) return text(say('verdict.unconfirmed'), BODY);
  const { verdict, band, rating, best_case: best } = result;
  const named = (id: string | null) => id !== rating && id && idInWords(id).replace(LONG_NAME, '$1…');
  const words = say(result.score === null ? 'verdict.unscored' : `verdict.${verdict}`, {
    ...scoreView(result.score, best.score),
    band: verdict !== 'undecided' && named(band),
    bandPasses: result.ratings.some(({ id, passes }) => id === band && passes),
    bestRating: named(best.rating),
    blocked: blockers.length > 0,
  });
  return words && text(words, BODY);
}

function versionNote({ result, say }: ReportData): Maybe<Block> {
  if (result.answered_version === result.bank.version) return undefined;
  const view = { version: result.answered_version, unplaced: result.unplaced_answers.length };
  return text(say('sign.other-version', view), BODY, { mostLines: 2 });
}

function approverRow({ say }: ReportData, approval: ApprovalFile): Block {
  const fact = (name: string, value?: string) =>
    stack(value ? [text(say(`label.${name}`), LABEL), text(value, STRONG, { mostLines: 1 })] : []);
  return row([
    ['rest', fact('approver', approverOf(approval))],
    [54, fact('decided', approval.date)],
    [54, fact('expiry', approval.expiry)],
  ]);
}

/** The one decision on page one: that of compliance if there is one, and otherwise the verdict. */
export function decisionStep(report: ReportData, approval?: ApprovalFile): Step {
  const { result, say, review, filing } = report;
  const tone = toneOf(report, approval);
  const top = measuredOnce(
    stack(
      [
        figure(report, 'decision', bold(22, tone.ink)),
        figure(report, 'grounds', { ...BODY, size: 10.5 }),
        verdictNote(report),
        result.basis === 'desk' && text(say('verdict.desk'), STRONG),
        report.isScoringFromFile && text(say('verdict.scoring-from-file'), STRONG),
        versionNote(report),
      ],
      1,
    ),
  );
  // One that nobody has accepted is among the blockers, or the assessment was rejected.
  const providers = report.providers.flatMap((each) => (each.accepted ? say('filing.provider', each) : []));
  const remarks = [
    proseExcerpt(say('label.risk-acceptance'), approval?.risk_acceptance, 3, 4),
    proseExcerpt(say('label.reason'), approval?.reason, 2, 4),
    proseExcerpt(say('label.failing-provider'), providers.join(' '), 2, 4),
    proseExcerpt(say('label.conclusion'), review.conclusion?.trim(), 4, 6),
  ];
  const signed =
    approval && measuredOnce(stack([approverRow(report, approval), filing && filingLines(report, filing)], 2));
  return {
    excerpts: remarks,
    layOut: (show) =>
      panel({ padding: [7, 14], fill: tone.wash, bar: tone.ink }, stack([top, ...remarks.map(show), signed], 4)),
  };
}
