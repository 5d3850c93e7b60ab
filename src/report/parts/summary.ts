import { sentence } from '../../base/words.js';
import type { RuleResult } from '../../scoring/result.js';
import type { Annex } from '../annex/clauses.js';
import type { ApprovalValidity } from '../approval.js';
import type { Block, Frame, Maybe } from '../layout/box.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { list } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, LABEL, NOTE, STRONG } from '../styles.js';
import { approvalPanel } from './approval.js';
import { figure, type ReportData } from './common.js';
import {
  type Excerpt,
  excerptHeading,
  fitPageOne,
  linkTo,
  MOST_ITEMS,
  measuredOnce,
  type PartAnchors,
  titleBlock,
} from './page-one.js';
import { confirmedFirst, isLimit, ruleLabel, toneOf } from './rules.js';
import { progressChart, sectionChart } from './summary-charts.js';
import { verdictPanel } from './verdict.js';

const TWO_LINES = { mostLines: 2 };

/** The items of page one's lists, by the name of the part that has them in full. */
function excerptItems(report: ReportData, { approval }: ApprovalValidity, { remedies, promises }: Annex) {
  const { result, say, questions } = report;
  const ruleLine = (rule: RuleResult) => {
    const label = rule.waived
      ? say('summary.waived-until', { until: rule.waived_until })
      : `${ruleLabel(report, rule)}:`;
    return phrases(
      [
        [label, bold(9.5, toneOf(rule).ink)],
        [sentence(rule.title), BODY],
      ],
      TWO_LINES,
    );
  };
  const open = confirmedFirst(result.rules);
  const inForce = open.filter(({ waived }) => !waived);
  return {
    approval: (approval?.conditions ?? []).map((condition) => text(condition.trim(), BODY, { mostLines: 4 })),
    blockers: result.blockers.map(({ message }) => text(message, BODY, TWO_LINES)),
    limits: inForce.filter(isLimit).map(ruleLine),
    findings: inForce.filter(({ kind }) => kind === 'finding').map(ruleLine),
    decisions: open.filter(({ waived }) => waived).map(ruleLine),
    open: result.open_questions.map(({ id, needs }) => {
      const { code = id, text: words = '' } = questions.get(id) ?? {};
      return phrases(
        [[code, STRONG], needs === 'grade' && [say('summary.to-grade'), STRONG], [words, BODY]],
        TWO_LINES,
      );
    }),
    annex: [...remedies, ...promises].map(({ title }, index) => text(`${index + 1}. ${title}`, BODY, { mostLines: 1 })),
    particulars: result.context.map(({ topic, text: fact, answer }) =>
      phrases(
        [
          [topic === undefined ? fact : `${topic}:`, BODY],
          [answer ?? say('context.unknown'), STRONG],
        ],
        TWO_LINES,
      ),
    ),
  };
}

function inColumns(items: readonly Block[], columns: number): Block {
  const depth = Math.ceil(items.length / columns);
  const column = (at: number) => stack(items.slice(at * depth, (at + 1) * depth), 1);
  return row(
    Array.from({ length: columns }, (_, at) => ['rest', column(at)]),
    14,
  );
}

function contents(report: ReportData, places: PartAnchors): Excerpt {
  const entries = [...places.values()].map((place) =>
    linkTo(place, report.say('summary.contents-entry', { title: place.title, page: place.page + 1 })),
  );
  const block = measuredOnce(stack([excerptHeading(report, report.say('summary.contents')), inColumns(entries, 3)], 3));
  return { length: 1, share: 0, isFiller: true, show: (count) => count > 0 && block };
}

type ExcerptItems = ReturnType<typeof excerptItems>;

/** One list of page one. With no `share` it is a filler, and is set in two columns. */
function listExcerpt(
  report: ReportData,
  name: keyof ExcerptItems,
  items: readonly Block[],
  places: PartAnchors,
  share: number,
): Excerpt {
  const measured = items.slice(0, MOST_ITEMS).map(measuredOnce);
  const title = report.say(`summary.${name}`);
  const isFiller = share === 0;
  const show = (count: number) => {
    const shown = measured.slice(0, count);
    const body = isFiller
      ? inColumns(shown, 2)
      : list(shown, { gap: 1, isNumbered: name === 'approval', total: measured.length });
    const top = excerptHeading(report, title, places.get(name), count, items.length);
    return (isFiller ? count : measured.length) > 0 && stack([top, count > 0 && body], 3);
  };
  return { length: measured.length, share, isFiller, show };
}

/** Says what was not found. Only a report that passes has it, since under any other verdict it would mislead. */
function allClearLine({ result, say }: ReportData, { blockers, limits }: ExcerptItems): Maybe<Block> {
  const words = say('summary.all-clear', {
    noBlockers: blockers.length === 0,
    noLimits: limits.length === 0,
    noFindings: !result.rules.some(({ kind, outcome }) => kind === 'finding' && outcome !== 'clear'),
  });
  return result.passes && words && text(words, BODY);
}

const digestLine = (report: ReportData): Block =>
  row(
    [
      [56, text(report.say('label.inputs-digest'), LABEL)],
      ['rest', figure(report, 'inputs_digest', NOTE)],
    ],
    4,
  );

/** Page one of the internal copy. */
export const summaryPage =
  (report: ReportData, validity: ApprovalValidity, annex: Annex) =>
  (places: PartAnchors, frame: Frame, room: number) => {
    const items = excerptItems(report, validity, annex);
    const excerpt = (name: keyof ExcerptItems, share = 0) => listExcerpt(report, name, items[name], places, share);
    const urgent = [excerpt('approval', 12), excerpt('blockers', 3)];
    const [first, ...others] =
      report.result.verdict === 'undecided'
        ? [excerpt('open', 5), excerpt('limits', 2), excerpt('decisions', 2), excerpt('findings', 1)]
        : [excerpt('limits', 3), excerpt('decisions', 2), excerpt('findings', 4), excerpt('open', 1)];
    const chart = sectionChart(report, places);
    const fillers = [excerpt('annex'), excerpt('particulars'), contents(report, places)];

    const head = [
      titleBlock(report, report.say('summary.kind')),
      stack([verdictPanel(report), approvalPanel(report, validity, items.annex.length > 0)], 4),
    ].map(measuredOnce);
    const progress = measuredOnce(progressChart(report));
    const allClear = allClearLine(report, items);
    const digest = measuredOnce(digestLine(report));
    const page = (show: (excerpt: Excerpt) => Maybe<Block>) => {
      const charts = row(
        [
          ['rest', show(chart) || stack([])],
          [150, progress],
        ],
        22,
      );
      const later = [...others, ...fillers].map(show);
      return stack([...head, ...urgent.map(show), allClear, show(first), charts, ...later, digest], 8);
    };
    return fitPageOne([...urgent, first, chart, ...others, ...fillers], page, frame, room);
  };
