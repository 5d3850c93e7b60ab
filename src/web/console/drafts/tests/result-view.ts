import { capitalise, idInWords } from '../../../../base/words.js';
import type { QuestionResult, Result, RuleResult } from '../../../../scoring/result.js';
import { oneDecimal, RULE_LABELS, STATE_LABELS, scoreSentence, verdictInWords } from '../../../../scoring/wording.js';
import { bareFrame } from '../../../frame.js';
import type { Visit } from '../../../route.js';
import { renderPage } from '../../../views/render.js';
import { verdictToneOf } from '../../assessment-page.js';

/** What web/browser/imaginary-vendor.ts shows after each answer. */
export interface ShownResult {
  readonly html: string;
  /** For a screen reader. */
  readonly summary: string;
  /** For each question that is asked, by its id: what it earns. */
  readonly asked: Readonly<Record<string, string>>;
}

const MOST_LISTED = { confirmed: 40, open: 8, blockers: 5, causes: 8 };

const firstOf = <T>(items: readonly T[], most: number) => ({
  items: items.slice(0, most),
  total: items.length,
  more: Math.max(0, items.length - most),
});

const ruleView = ({ title, kind, severity, outcome, waived, limits_to, causes }: RuleResult) => ({
  title,
  label: capitalise([severity, RULE_LABELS[kind], waived && '(waived)'].filter(Boolean).join(' ')),
  tone: outcome === 'confirmed' && !waived ? 'bad' : '',
  limit: limits_to && idInWords(limits_to),
  causes: firstOf(causes, MOST_LISTED.causes),
});

function earningOf({ state, points, worth }: QuestionResult): string {
  if (worth === null) return state === 'answered' || state === 'unanswered' ? '' : `${STATE_LABELS[state]}.`;
  const open = state === 'answered' ? 'An analyst has to grade it' : STATE_LABELS[state];
  return `${points === null ? open : `Earns ${points} of 10 points`}. It is worth up to ${oneDecimal(worth)} of the total.`;
}

export function shownResult(visit: Visit, result: Result): ShownResult {
  const rulesThatAre = (outcome: RuleResult['outcome']) =>
    result.rules.filter((rule) => rule.outcome === outcome).map(ruleView);
  const view = {
    headline: result.headline,
    as_of: result.as_of,
    progress: result.progress,
    verdict: verdictInWords(result),
    tone: verdictToneOf(result),
    scoreSentence: scoreSentence(result),
    groups: [
      { title: 'Confirmed', ...firstOf(rulesThatAre('confirmed'), MOST_LISTED.confirmed) },
      { title: 'Not ruled out', ...firstOf(rulesThatAre('not_ruled_out'), MOST_LISTED.open) },
    ],
    blockers: firstOf(result.blockers, MOST_LISTED.blockers),
    sections: result.sections.filter(({ score }) => score !== null),
  };
  const asked = result.questions.filter(({ state }) => !['out_of_scope', 'not_asked', 'awaiting'].includes(state));
  return {
    html: renderPage('console/drafts/tests/result', view, bareFrame(visit, '')),
    summary: `${view.headline}. ${view.verdict}. ${view.scoreSentence}`,
    asked: Object.fromEntries(asked.map((question) => [question.id, earningOf(question)])),
  };
}
