import type { Annex } from './annex/clauses.js';
import type { ApprovalStanding } from './approval.js';
import type { Contents } from './compose.js';
import { annexPart } from './parts/annex.js';
import { answersPart, sectionsPart } from './parts/answers.js';
import { approvalPart } from './parts/approval.js';
import { decisionsPart } from './parts/decisions.js';
import { filingPart } from './parts/filing.js';
import type { Kit } from './parts/kit.js';
import { openQuestionsPart } from './parts/open-questions.js';
import { methodPart, particularsPart } from './parts/particulars.js';
import { blockersPart, findingsPart, limitsPart } from './parts/rules.js';
import { summaryPage } from './parts/summary.js';

const PARTS = [
  filingPart,
  blockersPart,
  limitsPart,
  findingsPart,
  openQuestionsPart,
  sectionsPart,
  answersPart,
  decisionsPart,
  particularsPart,
  methodPart,
];

/** The copy for the contract file. */
export const internalCopy = (kit: Kit, standing: ApprovalStanding, annex: Annex): Contents => ({
  firstPage: summaryPage(kit, standing, annex),
  body: [...approvalPart(kit, standing), ...PARTS.flatMap((part) => part(kit)), ...annexPart(kit, annex)],
  footer: kit.filing && `${kit.filing.report_id} · ${kit.say('page.footer')}`,
});
