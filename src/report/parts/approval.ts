import { listOf } from '../../base/words.js';
import { type ApprovalValidity, lapsedCorrections } from '../approval.js';
import type { Block } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { list } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, LABEL, STRONG, TONES, WASH } from '../styles.js';
import { figure, heading, type Part, type ReportData, subheading } from './common.js';
import { filingLines } from './filing.js';
import { particularsTable } from './particulars.js';

const MOST_CODES = 6;

/** The sentences that tell the reader whether to sign the contract. */
function signingAdvice(
  report: ReportData,
  { approval, obstacle, waiverEnds }: ApprovalValidity,
  hasClauses: boolean,
): string {
  const { say, result } = report;
  const { verdict, passes, blockers, respondent } = result;
  const next = verdict === 'pass' ? (blockers.length > 0 ? 'blocked' : 'ready') : verdict;
  const step = respondent === 'buyer' ? 'own' : (approval?.decision ?? next);
  const view = { passes, hasClauses, blocked: blockers.length > 0 };
  const conditions = approval?.conditions?.length ?? 0;
  return [
    say(`sign.${step}`, { ...view, conditions: conditions > 1 ? conditions : null }),
    obstacle && say(`sign.obstacle.${obstacle}`),
    waiverEnds && say('sign.waiver-ends', { until: waiverEnds }),
    result.warnings.some(({ code }) => code === 'other-version') && say('sign.other-version'),
    lapses(report),
  ]
    .filter(Boolean)
    .join(' ');
}

function lapses({ say, result, questions }: ReportData): string | undefined {
  const codes = lapsedCorrections(result).map((id) => questions.get(id)?.code ?? id);
  const shown =
    codes.length > MOST_CODES ? [...codes.slice(0, MOST_CODES), `${codes.length - MOST_CODES} more`] : codes;
  return codes.length > 0 ? say('sign.lapsed', { codes: listOf(shown, 'and') }) : undefined;
}

const approverOf = ({ approver, role }: { approver: string; role?: string }) =>
  [approver, role].filter(Boolean).join(', ');

/** On page one, under the verdict. */
export function approvalPanel(report: ReportData, validity: ApprovalValidity, hasClauses: boolean): Block {
  const { say } = report;
  const { approval } = validity;
  const tone = !approval ? TONES.plain : approval.decision === 'rejected' ? TONES.bad : TONES.good;
  const fact = (name: string, value?: string) =>
    stack(value ? [text(say(`label.${name}`), LABEL), text(value, STRONG, { mostLines: 1 })] : []);
  const remark = (name: string, value?: string) =>
    value &&
    phrases(
      [
        [`${say(`label.${name}`)}:`, STRONG],
        [value, BODY],
      ],
      { mostLines: 2 },
    );
  const status = figure(report, 'approval', bold(13, approval ? tone.ink : undefined));
  const words = text(signingAdvice(report, validity, hasClauses), BODY);
  const body = approval
    ? stack(
        [
          row([
            [156, status],
            ['rest', fact('approver', approverOf(approval))],
            [54, fact('decided', approval.date)],
            [54, fact('expiry', approval.expiry)],
          ]),
          words,
          remark('risk-acceptance', approval.risk_acceptance) || remark('reason', approval.reason),
          report.filing && filingLines(report, report.filing),
        ],
        2,
      )
    : row([
        [92, status],
        ['rest', panel({ padding: [2, 0] }, words)],
      ]);
  return panel({ padding: [6, 14], fill: WASH, bar: tone.ink }, body);
}

export function approvalPart(report: ReportData, { approval }: ApprovalValidity): Part {
  if (!approval) return [];
  const { conditions = [] } = approval;
  return [
    heading(report, 'approval'),
    particularsTable(report, [
      ['decision', report.figures.approval],
      ['approver', approverOf(approval)],
      ['decided', approval.date],
      ['expiry', approval.expiry],
      ['reason', approval.reason],
      ['risk-acceptance', approval.risk_acceptance],
      ['inputs-digest', approval.inputs_digest],
    ]),
    conditions.length > 0 && subheading(report.say('approval.conditions')),
    conditions.length > 0 &&
      list(
        conditions.map((condition) => text(condition.trim(), BODY)),
        { isNumbered: true },
      ),
  ];
}
