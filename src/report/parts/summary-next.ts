import { reasonsOf, rulesWithFixes } from '../../scoring/reasons.js';
import { isUnconfirmed } from '../../scoring/wording.js';
import type { Annex } from '../annex/clauses.js';
import { numberedTitle } from '../annex/numbering.js';
import type { ApprovalValidity } from '../approval.js';
import type { Block, Maybe } from '../layout/box.js';
import { stack } from '../layout/stack.js';
import { phrases, text } from '../layout/text.js';
import { BODY, STRONG } from '../styles.js';
import type { ReportData } from './common.js';
import { type ListOptions, listExcerpt, type Step, TWO_LINES } from './excerpts.js';
import { excerptHeading, measuredOnce, type PartAnchors } from './page-one.js';

/** How many conditions page one shows before the lists after them get their share. */
export const CONDITIONS_SHARE = 5;

/** The sentences that tell the reader whether to sign the contract. */
function signingAdvice({ say, result, blockers }: ReportData, validity: ApprovalValidity, { clauses }: Annex): Block {
  const { approval, obstacle, waiverEnds } = validity;
  const { verdict, passes, respondent } = result;
  const blocked = blockers.length > 0;
  const unsigned = clauses.some(({ isNeeded }) => isNeeded) ? 'if-signed' : verdict;
  const next = passes || isUnconfirmed(result) ? (blocked ? 'blocked' : 'ready') : unsigned;
  const step = respondent === 'buyer' ? 'own' : (approval?.decision ?? next);
  const conditions = approval?.conditions?.length ?? 0;
  const sentences = [
    say(`sign.${step}`, {
      passes,
      blocked,
      hasClauses: clauses.length > 0,
      conditions: conditions > 1 ? conditions : null,
    }),
    obstacle && say(`sign.obstacle.${obstacle}`),
    waiverEnds && say('sign.waiver-ends', { until: waiverEnds }),
  ];
  return phrases([!approval && ['Not approved.', STRONG], [sentences.filter(Boolean).join(' '), BODY]]);
}

/** The earlier of the approval's last day and the day on which the tier calls for a new assessment. */
function nextReview({ say, filing }: ReportData, { approval }: ApprovalValidity): Maybe<Block> {
  const [day] = [approval?.expiry, filing?.reassess_on].filter(Boolean).sort();
  return (
    day &&
    phrases([
      [`${say('label.next-review')}:`, STRONG],
      [say('summary.next-review', { day, expires: day === approval?.expiry }), BODY],
    ])
  );
}

/** What the vendor must mend: the fixes of what is confirmed and by itself rules out a pass. */
function decisiveFixes({ result }: ReportData): string[] {
  const failing = result.ratings.flatMap(({ id, passes }) => (passes ? [] : id));
  const decisive = reasonsOf(result).confirmed.filter((reason) =>
    [reason, ...reason.caps].some(({ limits_to }) => failing.includes(limits_to ?? '')),
  );
  const fixes = decisive.flatMap(rulesWithFixes).flatMap(({ fix }) => fix ?? []);
  return [...new Set(fixes)];
}

const openLines = ({ result, questions, say }: ReportData): Block[] =>
  result.open_questions.map(({ id, needs }) => {
    const { code = id, topic, text: words = '' } = questions.get(id) ?? {};
    // Away from its section and its options, a question such as "Which of these?" needs its topic.
    const name = topic === undefined ? code : `${code} ${topic}:`;
    return phrases([[name, STRONG], needs === 'grade' && [say('summary.to-grade'), STRONG], [words, BODY]], TWO_LINES);
  });

/** What must happen next. After a rejection, nothing must. */
export function nextStep(report: ReportData, validity: ApprovalValidity, annex: Annex, places: PartAnchors): Step {
  const { say, result } = report;
  const { approval } = validity;
  const excerpt = (
    part: string,
    items: readonly Block[],
    options: Omit<ListOptions, 'title'>,
    title = say(`summary.${part}`),
  ) =>
    listExcerpt(report, approval?.decision === 'rejected' ? [] : items, { ...options, title, place: places.get(part) });
  const lines = (texts: readonly string[], mostLines: number) =>
    texts.map((each) => text(each.trim(), BODY, { mostLines }));

  const needed = annex.clauses.filter(({ isNeeded }) => isNeeded);
  const maySign = result.passes || approval !== undefined || needed.length > 0;
  const mustHave = maySign ? annex.clauses.filter((clause) => clause.mustHave && !clause.isNeeded) : [];
  const ifSigned = say('summary.if-signed', { count: needed.length, one: needed.length === 1 });
  const excerpts = [
    excerpt('approval', lines(approval?.conditions ?? [], 4), { share: CONDITIONS_SHARE, layout: 'numbers' }),
    excerpt('blockers', lines(report.blockers, 2), { share: 3, most: 6 }),
    excerpt('annex', lines(needed.map(numberedTitle), 1), { share: 8, layout: 'columns' }, ifSigned),
    excerpt('findings', lines(maySign ? [] : decisiveFixes(report), 2), { share: 2, most: 5 }, say('summary.fixes')),
    excerpt('open', openLines(report), result.verdict === 'undecided' ? { share: 4, most: 6 } : { share: 1, most: 3 }),
    excerpt(
      'annex',
      lines(mustHave.map(numberedTitle), 1),
      { share: 2, most: 8, layout: 'columns' },
      say('summary.annex', { others: needed.length > 0 }),
    ),
  ];
  const top = measuredOnce(
    stack([excerptHeading(report, say('summary.next')), signingAdvice(report, validity, annex)], 3),
  );
  const review = nextReview(report, validity);
  return { excerpts, layOut: (show) => stack([top, ...excerpts.map(show), review], 4) };
}
