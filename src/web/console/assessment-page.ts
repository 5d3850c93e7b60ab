import { versionAfterTitle } from '../../base/words.js';
import type { Result } from '../../scoring/result.js';
import { countedVerdict, isUnconfirmed, verdictInWords } from '../../scoring/wording.js';
import { blockerCountOf } from '../../workflow/assessments/failing-providers.js';
import { allowsStep, DECIDED, STATUS_LABELS } from '../../workflow/assessments/lifecycle.js';
import { getScoringOrigin, hasScoringTable } from '../../workflow/assessments/scoring-origin.js';
import { type AssessmentSummary, getAssessment } from '../../workflow/assessments/summary.js';
import { STAFF, type Who } from '../../workflow/kernel/actor.js';
import { moveAssessment } from '../../workflow/publishing/move-assessment.js';
import { getNewerVersion } from '../../workflow/publishing/newer-version.js';
import { confirmScoring } from '../../workflow/scoring/confirm.js';
import { type Shown, show, type Visit } from '../route.js';
import type { Page } from '../views/render.js';

type Tone = 'neutral' | 'info' | 'good' | 'warn' | 'bad';

const STATUS_TONES: Partial<Record<AssessmentSummary['status'], Tone>> = {
  opened: 'info',
  in_progress: 'info',
  submitted: 'info',
  reviewed: 'info',
  returned: 'warn',
  approved: 'good',
  closed: 'good',
  rejected: 'bad',
};
const VERDICT_TONES = { pass: 'good', fail: 'bad', undecided: 'warn' } as const;

/** A pass on scoring that nobody has confirmed is never shown in green. */
export const verdictToneOf = (result: Pick<Result, 'headline' | 'verdict'>): Tone =>
  VERDICT_TONES[countedVerdict(result)];

/** An assessment with the words and tones in which every list and page shows it. */
export function assessmentView<Summary extends AssessmentSummary>(summary: Summary) {
  const { id, status, overdue, result, bank, basis } = summary;
  return {
    ...summary,
    href: `/assessments/${id}`,
    subtitle: bank
      ? `${bank.title}${versionAfterTitle(bank.version)}${basis === 'desk' ? ', desk assessment' : ''}`
      : 'Context alone',
    blockerCount: blockerCountOf(summary),
    statusLabel: overdue ? 'Overdue' : STATUS_LABELS[status],
    statusTone: overdue ? 'bad' : (STATUS_TONES[status] ?? 'neutral'),
    verdictTone: result ? verdictToneOf(result) : 'neutral',
  };
}

const hasResult = ({ result }: AssessmentSummary) => result !== null;
const TABS = {
  overview: { label: 'Overview', path: '', who: STAFF, isShown: () => true },
  review: { label: 'Review', path: '/review', who: ['analyst', 'compliance'], isShown: hasResult },
  scoring: { label: 'Scoring', path: '/scoring', who: STAFF, isShown: ({ bank }) => hasScoringTable(bank?.id) },
  answers: { label: 'Answers', path: '/answers', who: STAFF, isShown: hasResult },
  changes: { label: 'Changes', path: '/changes', who: STAFF, isShown: hasResult },
  findings: { label: 'Findings', path: '/findings', who: STAFF, isShown: hasResult },
  clauses: { label: 'Clauses', path: '/clauses', who: STAFF, isShown: hasResult },
  approval: { label: 'Approval', path: '/approval', who: STAFF, isShown: hasResult },
  history: { label: 'History', path: '/history', who: STAFF, isShown: () => true },
} satisfies Record<string, { label: string; path: string; who: Who; isShown(summary: AssessmentSummary): boolean }>;

/** The overview offers any newer version of the bank. Where people judge, only one that rates otherwise is news. */
async function newerVersionView(visit: Visit, tab: keyof typeof TABS, { status, bank: own }: AssessmentSummary) {
  if (!['overview', 'review', 'approval'].includes(tab) || status === 'cancelled') return undefined;
  const { bank, comparison, obstacle } = await visit.ask(getNewerVersion);
  const isOffered = tab === 'overview' && !DECIDED.includes(status);
  if (!bank || !(comparison?.differs || isOffered)) return undefined;
  const sides = comparison && [comparison.present, comparison.newer];
  const [present, newer] = (sides ?? []).map((side) => ({
    ...side,
    tone: verdictToneOf(side),
    verdict: verdictInWords(side),
  }));
  const canMove = obstacle === null && visit.can(moveAssessment);
  const isPolicy = bank.id !== own?.id;
  const name = isPolicy ? 'our policy' : `version ${bank.version}`;
  return { bank, isPolicy, name, comparison, present, newer, obstacle, canMove };
}

async function uncheckedView(visit: Visit, tab: keyof typeof TABS, { status, bank }: AssessmentSummary) {
  if (tab === 'scoring' || status === 'cancelled' || !hasScoringTable(bank?.id)) return undefined;
  return (await visit.ask(getScoringOrigin)).unchecked;
}

/** A page under one of an assessment's tabs. Its template begins with {{> console/assessment-header}}. */
export async function showAssessment(
  visit: Visit,
  tab: keyof typeof TABS,
  template: Page,
  view: object,
): Promise<Shown> {
  const assessment = assessmentView(await visit.ask(getAssessment));
  const tabs = Object.entries(TABS)
    .filter(([, each]) => visit.can(each) && each.isShown(assessment))
    .map(([key, { label, path }]) => ({ label, href: assessment.href + path, isCurrent: key === tab }));
  const title = `${TABS[tab].label}: ${assessment.service.name}, ${assessment.vendor.name}`;
  const { result, closed_at } = assessment;
  const isScoredSinceDecision = result !== null && closed_at !== null && result.as_of > closed_at.slice(0, 10);
  const newerVersion = await newerVersionView(visit, tab, assessment);
  const awaitsScoring = result !== null && isUnconfirmed(result) && allowsStep(assessment, 'confirm_scoring');
  const unconfirmed = awaitsScoring &&
    tab !== 'scoring' && {
      hasTable: hasScoringTable(assessment.bank?.id),
      canConfirm: visit.can(confirmScoring),
    };
  const unchecked = await uncheckedView(visit, tab, assessment);
  return show(template, title, {
    ...view,
    assessment,
    tabs,
    newerVersion,
    unconfirmed,
    unchecked,
    isScoredSinceDecision,
  });
}
