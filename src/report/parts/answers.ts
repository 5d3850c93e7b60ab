import type { QuestionResult, SectionResult } from '../../scoring/result.js';
import { isHidden } from '../../scoring/states.js';
import { oneDecimal, STATE_LABELS } from '../../scoring/wording.js';
import { type Block, type Maybe, present } from '../layout/box.js';
import { stack } from '../layout/stack.js';
import { table } from '../layout/table.js';
import { text } from '../layout/text.js';
import { BODY, bold, LABEL, NOTE, QUIET, SMALL, STRONG, TONES } from '../styles.js';
import { scoreView, sectionBar } from './charts.js';
import {
  codeWidth,
  column,
  flatSections,
  heading,
  introduction,
  type Kit,
  labelled,
  type Part,
  subheading,
} from './kit.js';

/** Past this length an answer is prose, and is not set in bold. */
const LONGEST_BOLD = 240;

/** The question, and under it all that was said in answer. */
export function answerCell(kit: Kit, question: QuestionResult): Block {
  const { type, answer, state, evidence } = question;
  const said = state !== 'answered' && text(STATE_LABELS[state], bold(9.5, TONES.wary.ink));
  return stack(
    [
      text(question.text, QUIET),
      said,
      answer !== null &&
        (type === 'table'
          ? stack(
              answer.split('\n').map((line) => text(line, BODY)),
              4,
            )
          : text(answer, said || answer.length > LONGEST_BOLD ? BODY : STRONG)),
      labelled(kit, 'answers.corrected-from', question.corrected_from),
      labelled(kit, 'answers.proposed', question.proposed),
      labelled(kit, 'answers.comment', question.comment),
      labelled(kit, 'answers.source', question.source),
      labelled(kit, 'answers.evidence', evidence.map(({ name }) => name).join(', ')),
    ],
    1.5,
  );
}

function pointsCells({ say }: Kit, { points, weight, worth, state }: QuestionResult): Maybe<Block>[] {
  if (worth === null) return [!isHidden(state) && text(say('answers.not-scored'), NOTE, { align: 'right' })];
  return [
    text(say('answers.points', { open: points === null, points }), bold(8.5), { align: 'right' }),
    text(String(weight), NOTE, { align: 'right' }),
  ];
}

function cellsOf(kit: Kit, question: QuestionResult): Maybe<Block>[] {
  const { code, state, assurance, topic } = question;
  const backing = assurance && kit.say(`assurance.${assurance}`);
  return [
    text(code, LABEL),
    isHidden(state) ? text(topic ?? question.text, NOTE) : answerCell(kit, question),
    isHidden(state)
      ? text(STATE_LABELS[state], NOTE)
      : backing && text(backing, assurance === 'verified' ? bold(8.5, TONES.good.ink) : SMALL),
    ...pointsCells(kit, question),
  ];
}

export const questionsIn = (kit: Kit, section: SectionResult): QuestionResult[] =>
  present(section.questions.map((id) => kit.questions.get(id)));

export function answersPart(kit: Kit): Part {
  const { result, say } = kit;
  const columns = [
    column(kit, 'code', codeWidth(kit)),
    column(kit, 'answer', 'rest'),
    column(kit, 'backing', 58),
    column(kit, 'points', 42, 'right'),
    column(kit, 'weight', 28, 'right'),
  ];
  const sections = flatSections(result.sections).flatMap((section): Part => {
    const questions = questionsIn(kit, section);
    if (questions.length === 0) return [];
    const title = subheading(section.title, say('answers.section-score', scoreView(section.score, section.best_case)));
    const asked = questions.filter(({ state }) => state !== 'out_of_scope');
    const outside = questions.filter(({ state }) => state === 'out_of_scope').map(({ code }) => code);
    const rows = asked.map((question) => cellsOf(kit, question));
    return [title, rows.length > 0 && table(columns, rows), labelled(kit, 'answers.out-of-scope', outside.join(', '))];
  });
  return [heading(kit, 'answers'), introduction(say('answers.introduction')), ...sections];
}

export function sectionsPart(kit: Kit): Part {
  const figure = (value: number | null) => text(value === null ? '–' : oneDecimal(value), BODY, { align: 'right' });
  const rows = (sections: readonly SectionResult[], holders: readonly string[]): Maybe<Block>[][] =>
    sections.flatMap((section) => [
      [
        text([...holders, section.title].join(' › '), BODY),
        section.score === null ? text(kit.say('sections.nothing'), NOTE) : sectionBar(kit, section),
        ...[section.score, section.best_case, section.score === null ? null : section.worth].map(figure),
      ],
      ...rows(section.sections ?? [], [...holders, section.title]),
    ]);
  const columns = [
    column(kit, 'section', 'rest'),
    column(kit, 'chart', 130),
    ...['score', 'best-case', 'worth'].map((name) => column(kit, name, 40, 'right')),
  ];
  return [
    heading(kit, 'sections'),
    introduction(kit.say('sections.introduction')),
    table(columns, rows(kit.result.sections, [])),
  ];
}
