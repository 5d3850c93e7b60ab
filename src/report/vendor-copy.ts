import { sentence } from '../base/words.js';
import type { QuestionResult, Result, RuleResult } from '../scoring/result.js';
import { isHidden } from '../scoring/states.js';
import { STATE_LABELS } from '../scoring/wording.js';
import type { Contents } from './compose.js';
import { spaceAbove } from './layout/box.js';
import { stack } from './layout/stack.js';
import { table } from './layout/table.js';
import { phrases, text } from './layout/text.js';
import { answerCell, questionsIn } from './parts/answers.js';
import {
  byId,
  codeWidth,
  column,
  flatSections,
  heading,
  type Part,
  type ReportData,
  subheading,
} from './parts/common.js';
import { titleBlock } from './parts/page-one.js';
import { evidenceTable, mainParticulars, particularsTable, prose } from './parts/particulars.js';
import { findingsPart, ruleCard } from './parts/rules.js';
import { LABEL, SMALL } from './styles.js';

/** A finding with the vendor's own answers: the result's explanations tell of points, context and corrections. */
const findingCards = (reviewed: ReportData['questions']) => (report: ReportData, rules: readonly RuleResult[]) => {
  const line = ({ id, code, topic, text: question, answer, state }: QuestionResult) => {
    const after = reviewed.get(id);
    if (isHidden(state) && after && after.state !== state)
      return [code, question, report.say('vendor-copy.now-applies')];
    const isDisputed = after?.state === 'rejected' || after?.corrected_from !== undefined;
    const said = `${topic === undefined ? question : `${topic}:`} ${sentence(answer ?? STATE_LABELS[state])}`;
    return [code, said, isDisputed && report.say('vendor-copy.not-accepted')];
  };
  const card = (rule: RuleResult) => {
    const questions = rule.causes.flatMap(({ kind, id }) => (kind === 'question' && report.questions.get(id)) || []);
    const lines = questions
      .map(line)
      .map(([code, said, remark]) =>
        phrases([code && [code, LABEL], said && [said, SMALL], remark && [remark, LABEL]]),
      );
    return ruleCard(report, { ...rule, waived: false }, lines);
  };
  return stack(rules.map(card), 9);
};

function answersPart(report: ReportData): Part {
  const columns = [column(report, 'code', codeWidth(report)), column(report, 'answer', 'rest')];
  const sections = flatSections(report.result.sections).flatMap((section): Part => {
    const asked = questionsIn(report, section).filter(({ state }) => !isHidden(state));
    const rows = asked.map((question) => [text(question.code, LABEL), answerCell(report, question)]);
    return rows.length === 0 ? [] : [subheading(section.title), table(columns, rows)];
  });
  return [heading(report, 'answers'), ...sections];
}

/**
 * The copy for the vendor. Findings come from the assessment. Answers come from `unreviewed`, the result without the
 * review, so that nothing that the analyst wrote can reach a page.
 */
export function vendorCopy(internal: ReportData, unreviewed: Result): Contents {
  const report = {
    ...internal,
    result: { ...unreviewed, rules: internal.result.rules.filter(({ kind }) => kind === 'finding') },
    questions: byId(unreviewed.questions),
  };
  const { say } = report;
  const [first, ...others] = prose(
    say('vendor-copy.introduction', { draft: unreviewed.blockers.some(({ kind }) => kind === 'draft') }),
  );
  return {
    body: [
      titleBlock(report, say('vendor-copy.kind')),
      first && spaceAbove(12, first),
      ...others,
      ...findingsPart(report, 'vendor-copy.findings', findingCards(internal.questions)),
      ...answersPart(report),
      heading(report, 'particulars'),
      particularsTable(report, mainParticulars(report)),
      ...evidenceTable(report),
    ],
  };
}
