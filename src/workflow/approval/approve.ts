import type { z } from 'zod';
import { banksIn } from '../../bank/bank.js';
import { toStoredBank } from '../../bank/stored-bank.js';
import type { ApprovalFile } from '../../generated/approval.js';
import { digestOf } from '../../input/digest.js';
import type { Filing } from '../../report/filing.js';
import { auditHead } from '../../store/audit-chain.js';
import { toJson } from '../../store/values.js';
import { takeStep } from '../assessments/lifecycle.js';
import { isSameResult } from '../assessments/stored-result.js';
import { action } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { eventInWords } from '../kernel/events.js';
import { offThread } from '../kernel/off-thread.js';
import { conflict } from '../kernel/refusal.js';
import { loadReportInputs } from '../reports/report-inputs.js';
import { loadThemeAndKey } from '../reports/report-settings.js';
import { loadReport, newReportId, reportOutput, storeReport } from '../reports/reports.js';
import { explainKeyFailure } from '../reports/signing-key.js';
import { APPROVAL_INPUT, type ApprovalInput, checkApproval } from './check-approval.js';
import { fileClauses } from './file-clauses.js';

const eventOf = ({ decision }: ApprovalInput) =>
  decision === 'rejected' ? ('assessment.rejected' as const) : ('assessment.approved' as const);

async function seal(reader: ReadContext, input: ApprovalInput) {
  const { db, now, today } = reader;
  const { assessment, result, stated } = await checkApproval(reader, input);
  const { decision, conditions, risk_acceptance, reason, expiry } = input;
  const { approver, ...filed } = stated;
  const report_id = newReportId(today);
  const event = eventInWords(eventOf(input), { decision, revision: assessment.revision, report: report_id });
  const history = [...filed.history, { at: now, event, by: approver.name }];
  const filing: Filing = { ...filed.filing, report_id, history, audit_head: await auditHead(db) };

  const { bank, response, options: inputs } = await loadReportInputs(db, assessment);
  const scoring = { ...inputs, asOf: result.as_of };
  const source = toStoredBank(bank);
  const approval: ApprovalFile = {
    approver: approver.name,
    role: approver.role,
    date: today,
    decision,
    risk_acceptance,
    reason,
    expiry,
    conditions: conditions.length > 0 ? conditions : undefined,
    inputs_digest: await offThread(reader, 'digestInputs', source, response, scoring),
  };
  const stationery = await loadThemeAndKey(reader);
  const options = { ...scoring, ...stationery };
  const hasVendorCopy = banksIn(bank).every(({ respondent }) => respondent === 'vendor');
  const [made, short, copy] = await explainKeyFailure(
    Promise.all([
      offThread(reader, 'makeReport', source, response, { ...options, approval, filing }),
      offThread(reader, 'makeReport', source, response, { ...options, approval, filing, copy: 'decision' }),
      hasVendorCopy ? offThread(reader, 'makeReport', source, response, { ...options, copy: 'vendor' }) : undefined,
    ]),
  );
  const files = { pdf: made.pdf, annex: made.annex, 'decision-copy': short.pdf, 'vendor-copy': copy?.pdf };
  return { made, files, filing, at: now, grounds: digestOf(stated), isSigned: stationery.sign !== undefined };
}

export const approve = action({
  name: 'assessment.approve',
  summary: 'Approves or rejects one exact version of an assessment, and seals its report.',
  who: ['compliance'],
  input: APPROVAL_INPUT,
  output: reportOutput,
  prepare: seal,
  async run(change, input, { made, files, filing, at, grounds, isSigned }): Promise<z.output<typeof reportOutput>> {
    // The PDF was made outside this transaction, so all that it states is read and checked again.
    const { assessment, result, stated } = await checkApproval(change, input);
    if (digestOf(stated) !== grounds) {
      conflict('Something that the report states changed while it was being sealed. Nothing was decided: try again.');
    }
    if (!made.approval || !isSameResult(made.result, result)) {
      conflict('The report would not show the figures on this page. Bring the result up to date, and decide again.');
    }

    const { decision, conditions, risk_acceptance, reason, expiry, correction } = input;
    const { report_id: id, audit_head: head, contract_reference } = filing;
    const isRejected = decision === 'rejected';
    const { revision, version } = assessment;
    await change.record(eventOf(input), { assessment }, { report: id, decision, revision, version, expiry });
    await storeReport(
      change,
      assessment,
      {
        id,
        decision,
        conditions: toJson(conditions),
        risk_acceptance,
        reason,
        contract_reference,
        expiry,
        correction,
        decided_at: at,
        audit_number: head.number,
        audit_hash: head.hash,
        self_reviewed: filing.team_of_one?.approver_reviewed ? 1 : 0,
        signed: isSigned ? 1 : 0,
      },
      files,
    );
    await fileClauses(change, assessment.id, id, isRejected ? [] : made.clauses, result);
    await takeStep(change, assessment, isRejected ? 'reject' : 'approve', { closed_at: at });
    return loadReport(change.db, id, change.today);
  },
});
