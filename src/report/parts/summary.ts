import { sentence } from '../../language/words.js';
import type { RuleResult } from '../../scoring/result.js';
import { type Block, drawing, type Frame, type Maybe, spaced, tagged } from '../layout/box.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { list, tableRow } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, mixed, NOTE, SMALL, STRONG, TRACK } from '../theme.js';
import { bar, scoreView, sectionBar } from './charts.js';
import type { Kit } from './kit.js';
import { type Excerpt, excerptHeading, fitted, measuredOnce, type Places, titleBlock } from './page-one.js';
import { confirmedFirst, isLimit, ruleLabel, toneOf } from './rules.js';
import { verdictPanel } from './verdict.js';

/** More than page one can ever hold. */
const MOST_ITEMS = 60;
const TWO_LINES = { mostLines: 2 };

function listExcerpt(kit: Kit, places: Places, name: string, items: readonly Block[], share: number): Excerpt {
  const { say } = kit;
  const measured = items.slice(0, MOST_ITEMS).map(measuredOnce);
  const title = say(`summary.${name}`);
  return {
    ...{ length: measured.length, share },
    show: (count) =>
      items.length > 0 &&
      stack(
        [
          excerptHeading(kit, title, places.get(name), count, items.length),
          count > 0 && list(measured.slice(0, count), { gap: 1.5 }),
        ],
        3,
      ),
  };
}

function sectionChart(kit: Kit, places: Places): Excerpt {
  const scored = kit.result.sections.filter(({ score }) => score !== null);
  const weakest = scored.toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0)).slice(0, MOST_ITEMS);
  const rows = new Map(
    weakest.map((section) => {
      const { score, best } = scoreView(section.score, section.best_case);
      const cells = [
        text(section.title, SMALL, { mostLines: 1 }),
        sectionBar(kit, section),
        phrases([[score ?? '', bold(8.5)], best && [kit.say('summary.up-to', { best }), NOTE]], { align: 'right' }),
      ];
      const hasRange = scored.some((other) => other.best_case !== other.score);
      return [section, measuredOnce(tableRow(['rest', hasRange ? 90 : 116, hasRange ? 52 : 24], cells, 6))];
    }),
  );
  return {
    ...{ length: weakest.length, share: 12 },
    show(count) {
      const shown = new Set(weakest.slice(0, count));
      const title = kit.say('summary.sections', { partial: count < scored.length });
      const chart = stack(
        scored.map((section) => shown.has(section) && rows.get(section)),
        0.5,
      );
      return stack(
        [excerptHeading(kit, title, places.get('sections'), count, scored.length), count > 0 && tagged('Table', chart)],
        4,
      );
    },
  };
}

function backing(kit: Kit): Block {
  const { say, accent, result } = kit;
  const { asked, answered, excused, awaiting, ...counts } = result.progress;
  const total = asked - excused;
  const colours = { verified: accent, with_evidence: mixed(accent, 0.62), claimed: mixed(accent, 0.3), open: TRACK };
  const kinds = Object.keys(colours) as (keyof typeof colours)[];
  const legend = kinds.map((kind) => {
    const swatch = drawing(11, (canvas, { x, y }) => canvas.fill({ x, y: y + 2, width: 7, height: 7 }, colours[kind]));
    const name = row(
      [
        [7, swatch],
        ['rest', text(say(`assurance.${kind}`), SMALL)],
      ],
      5,
    );
    return tableRow(['rest', 26], [name, text(String(counts[kind]), bold(8.5), { align: 'right' })]);
  });
  const segments = kinds.map((kind) => ({ share: total && counts[kind] / total, colour: colours[kind] }));
  const note = say('summary.progress-note', { excused, awaiting });
  return stack([
    excerptHeading(kit, say('summary.progress')),
    spaced(4, text(say('summary.answered', { answered, total }), STRONG)),
    bar(say('summary.progress-chart', counts), segments),
    spaced(2, tagged('Table', stack(legend, 0.5))),
    note && spaced(2, text(note, NOTE)),
  ]);
}

/** Page one of the internal copy. `lead` is what stands between the verdict and the lists. */
export function summaryPage(kit: Kit, places: Places, frame: Frame, room: number) {
  const { result, say, questions } = kit;
  const ruleLine = (rule: RuleResult) =>
    phrases(
      [
        [`${ruleLabel(kit, rule)}:`, bold(9.5, toneOf(rule).ink)],
        [sentence(rule.title), BODY],
      ],
      TWO_LINES,
    );
  const waiverLine = (rule: RuleResult) =>
    phrases(
      [
        [say('summary.waived-until', { until: rule.waived_until }), STRONG],
        [sentence(rule.title), BODY],
      ],
      TWO_LINES,
    );
  const open = confirmedFirst(result.rules);
  const inForce = open.filter(({ waived }) => !waived);
  const asks = result.open_questions.flatMap(({ id, needs }) => {
    const { code = id, text: words = '' } = questions.get(id) ?? {};
    return phrases([[code, STRONG], needs === 'grade' && [say('summary.to-grade'), STRONG], [words, BODY]], TWO_LINES);
  });

  const isUndecided = result.verdict === 'undecided';
  const excerpt = (name: string, items: readonly Block[], share: number) =>
    listExcerpt(kit, places, name, items, share);
  const blockers = excerpt(
    'blockers',
    result.blockers.map(({ message }) => text(message, BODY, TWO_LINES)),
    3,
  );
  const limits = excerpt('limits', inForce.filter(isLimit).map(ruleLine), isUndecided ? 2 : 3);
  const findings = excerpt(
    'findings',
    inForce.filter(({ kind }) => kind === 'finding').map(ruleLine),
    isUndecided ? 1 : 4,
  );
  const waivers = excerpt('decisions', open.filter(({ waived }) => waived).map(waiverLine), 2);
  const ask = excerpt('open', asks, isUndecided ? 5 : 1);
  const chart = sectionChart(kit, places);
  const lists = isUndecided ? [blockers, ask, limits, waivers, findings] : [blockers, limits, waivers, findings, ask];

  const head = [
    titleBlock(kit, say('summary.kind'), [
      ['as-of', result.as_of],
      ['bank', say('particulars.bank')],
      ['basis', say('summary.basis', { name: result.attestation?.name, role: result.attestation?.role })],
    ]),
    verdictPanel(kit),
  ].map(measuredOnce);
  const progress = measuredOnce(backing(kit));
  const allClear = say('summary.all-clear', {
    noBlockers: blockers.length === 0,
    noLimits: limits.length === 0,
    noFindings: !open.some(({ kind }) => kind === 'finding'),
  });
  const page = (show: (excerpt: Excerpt) => Maybe<Block>) =>
    stack(
      [
        ...head,
        row(
          [
            ['rest', show(chart) || stack([])],
            [150, progress],
          ],
          22,
        ),
        ...lists.map(show),
        allClear && text(allClear, BODY),
      ],
      9,
    );
  return fitted([...lists.slice(0, 2), chart, ...lists.slice(2)], page, frame, room);
}
