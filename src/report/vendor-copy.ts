import { sentence } from '../base/words.js';
import type { QuestionResult, Result, RuleResult } from '../scoring/result.js';
import { isHidden } from '../scoring/states.js';
import { STATE_LABELS } from '../scoring/wording.js';
import type { Contents } from './compose.js';
import { spaced } from './layout/box.js';
import { stack } from './layout/stack.js';
import { table } from './layout/table.js';
import { phrases, text } from './layout/text.js';
import { answerCell, questionsIn } from './parts/answers.js';
import { byId, codeWidth, column, flatSections, heading, type Kit, type Part, subheading } from './parts/kit.js';
import { titleBlock } from './parts/page-one.js';
import { evidenceTable, particularsTable, prose, whoAndWhat } from './parts/particulars.js';
import { findingsPart, ruleCard } from './parts/rules.js';
import { LABEL, SMALL } from './styles.js';

/** A finding with the vendor's own answers: the result's explanations tell of points, context and corrections. */
const findingCards = (reviewed: Kit['questions']) => (kit: Kit, rules: readonly RuleResult[]) => {
  const line = ({ id, code, topic, text: question, answer, state }: QuestionResult) => {
    const after = reviewed.get(id);
    if (isHidden(state) && after && after.state !== state) return [code, question, kit.say('vendor-copy.now-applies')];
    const isDisputed = after?.state === 'rejected' || after?.corrected_from !== undefined;
    const said = `${topic === undefined ? question : `${topic}:`} ${sentence(answer ?? STATE_LABELS[state])}`;
    return [code, said, isDisputed && kit.say('vendor-copy.not-accepted')];
  };
  const card = (rule: RuleResult) => {
    const questions = rule.causes.flatMap(({ kind, id }) => (kind === 'question' && kit.questions.get(id)) || []);
    const lines = questions
      .map(line)
      .map(([code, said, remark]) =>
        phrases([code && [code, LABEL], said && [said, SMALL], remark && [remark, LABEL]]),
      );
    return ruleCard(kit, { ...rule, waived: false }, lines);
  };
  return stack(rules.map(card), 9);
};

function answersPart(kit: Kit): Part {
  const columns = [column(kit, 'code', codeWidth(kit)), column(kit, 'answer', 'rest')];
  const sections = flatSections(kit.result.sections).flatMap((section): Part => {
    const asked = questionsIn(kit, section).filter(({ state }) => !isHidden(state));
    const rows = asked.map((question) => [text(question.code, LABEL), answerCell(kit, question)]);
    return rows.length === 0 ? [] : [subheading(section.title), table(columns, rows)];
  });
  return [heading(kit, 'answers'), ...sections];
}

/**
 * The copy for the vendor. Findings come from the assessment. Answers come from `unreviewed`, the result without the
 * review, so that nothing that the analyst wrote can reach a page.
 */
export function vendorCopy(internal: Kit, unreviewed: Result): Contents {
  const kit = {
    ...internal,
    result: { ...unreviewed, rules: internal.result.rules.filter(({ kind }) => kind === 'finding') },
    questions: byId(unreviewed.questions),
  };
  const { say } = kit;
  const [first, ...others] = prose(
    say('vendor-copy.introduction', { draft: unreviewed.blockers.some(({ kind }) => kind === 'draft') }),
  );
  return {
    body: [
      titleBlock(kit, say('vendor-copy.kind')),
      first && spaced(12, first),
      ...others,
      ...findingsPart(kit, 'vendor-copy.findings', findingCards(internal.questions)),
      ...answersPart(kit),
      heading(kit, 'particulars'),
      particularsTable(kit, whoAndWhat(kit)),
      ...evidenceTable(kit),
    ],
  };
}
