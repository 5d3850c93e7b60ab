import type { ApprovalStanding } from '../approval.js';
import type { Block } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { list } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, LABEL, STRONG, TONES, WASH } from '../theme.js';
import { figure, heading, type Kit, type Part, subheading } from './kit.js';
import { particularsTable } from './particulars.js';

/** Whether to sign, in one sentence. */
function advice({ say, result }: Kit, { approval, obstacle }: ApprovalStanding, hasClauses: boolean): string {
  const { verdict, passes, blockers } = result;
  if (approval) return say(`sign.${approval.decision}`, { passes });
  const next = verdict === 'pass' ? (blockers.length > 0 ? 'blocked' : 'ready') : verdict;
  return [say(`sign.${next}`, { hasClauses }), obstacle && say(`sign.obstacle.${obstacle}`)].filter(Boolean).join(' ');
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
