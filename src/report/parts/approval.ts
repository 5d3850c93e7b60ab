import { listOf } from '../../base/words.js';
import { type ApprovalStanding, undoneJudgements } from '../approval.js';
import type { Block } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { list } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, LABEL, STRONG, TONES, WASH } from '../styles.js';
import { filingLines } from './filing.js';
import { figure, heading, type Kit, type Part, subheading } from './kit.js';
import { particularsTable } from './particulars.js';

const MOST_CODES = 6;

/** Whether to sign. */
function advice(kit: Kit, { approval, obstacle, waiverEnds }: ApprovalStanding, hasClauses: boolean): string {
  const { say, result } = kit;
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
    lapses(kit),
  ]
    .filter(Boolean)
    .join(' ');
}

function lapses({ say, result, questions }: Kit): string | undefined {
  const codes = undoneJudgements(result).map((id) => questions.get(id)?.code ?? id);
  const shown =
    codes.length > MOST_CODES ? [...codes.slice(0, MOST_CODES), `${codes.length - MOST_CODES} more`] : codes;
  return codes.length > 0 ? say('sign.lapsed', { codes: listOf(shown, 'and') }) : undefined;
}

const approverOf = ({ approver, role }: { approver: string; role?: string }) =>
  [approver, role].filter(Boolean).join(', ');

/** On page one, under the verdict. */
export function approvalPanel(kit: Kit, standing: ApprovalStanding, hasClauses: boolean): Block {
  const { say } = kit;
  const { approval } = standing;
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
  const status = figure(kit, 'approval', bold(13, approval ? tone.ink : undefined));
  const words = text(advice(kit, standing, hasClauses), BODY);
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
          kit.filing && filingLines(kit, kit.filing),
        ],
        2,
      )
    : row([
        [92, status],
        ['rest', panel({ padding: [2, 0] }, words)],
      ]);
  return panel({ padding: [6, 14], fill: WASH, bar: tone.ink }, body);
}

export function approvalPart(kit: Kit, { approval }: ApprovalStanding): Part {
  if (!approval) return [];
  const { conditions = [] } = approval;
  return [
    heading(kit, 'approval'),
    particularsTable(kit, [
      ['decision', kit.figures.approval],
      ['approver', approverOf(approval)],
      ['decided', approval.date],
      ['expiry', approval.expiry],
      ['reason', approval.reason],
      ['risk-acceptance', approval.risk_acceptance],
      ['inputs-digest', approval.inputs_digest],
    ]),
    conditions.length > 0 && subheading(kit.say('approval.conditions')),
    conditions.length > 0 &&
      list(
        conditions.map((condition) => text(condition.trim(), BODY)),
        { isNumbered: true },
      ),
  ];
}
