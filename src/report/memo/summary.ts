import { count } from '../../base/words.js';
import { modelsInWords, windowInWords } from '../../incident/advisory.js';
import { latestDecision } from '../../incident/case-history.js';
import { dataInWords } from '../../incident/data-kinds.js';
import { DEADLINE_LABELS, dueAtOnceInWords, nextDeadline, whyNoDeadline } from '../../incident/deadlines.js';
import { countOutcomes, OUTCOME_LABELS } from '../../incident/exposure.js';
import { instantInWords } from '../../incident/time-ranges.js';
import { NOTICE_LABELS } from '../../incident/vendor-notice.js';
import type { Block, Frame, Maybe } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row, type Width } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { list } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import type { Presentation } from '../parts/common.js';
import {
  type Excerpt,
  excerptHeading,
  fitPageOne,
  MOST_ITEMS,
  measuredOnce,
  namesBlock,
  type PartAnchors,
} from '../parts/page-one.js';
import { BODY, bold, LABEL, NOTE, QUIET, STRONG, TONES } from '../styles.js';
import { statusStyle } from './formatting.js';
import { isOpenHit, type Memo, uncheckedProviders } from './memo.js';

const TWO_LINES = { mostLines: 2 };

function factsRow({ say }: Presentation, { advisory, as_of: asOf, case: record }: Memo): Block {
  const fact = (label: string, width: Width, value: string) =>
    [width, stack([text(say(label), LABEL), text(value, BODY, TWO_LINES)])] as const;
  return row(
    [
      fact('label.as-of', 124, instantInWords(Date.parse(asOf), record.time_zone)),
      fact('memo.label.provider', 'rest', advisory.provider.name),
      fact('memo.label.models', 'rest', modelsInWords(advisory)),
      fact('memo.label.window', 116, windowInWords(advisory)),
    ],
    12,
  );
}

function exposurePanel({ say }: Presentation, memo: Memo): Block {
  const { records, checked, deadlines, case: record, unchecked_vendors: unchecked = [] } = memo;
  const open = countOutcomes(records.filter(isOpenHit));
  const view = {
    affected: open.affected,
    doubtful: open.cannot_rule_out,
    total: records.length,
    checked,
    unchecked: unchecked.length > 0 && count(unchecked.length, 'vendor'),
    closed: records.filter(({ outcome, closed }) => closed && outcome !== 'not_affected').length,
  };
  const tone = open.affected > 0 ? TONES.bad : open.cannot_rule_out + unchecked.length > 0 ? TONES.wary : TONES.plain;
  const words = stack(
    [text(say('memo.headline', view), bold(18, tone.ink)), text(say('memo.meaning', view), BODY, { mostLines: 5 })],
    2,
  );
  const next = nextDeadline(deadlines);
  const atOnce = dueAtOnceInWords(deadlines);
  const clock = next
    ? [
        text(say('memo.next-deadline', { overdue: next.status === 'overdue' }), LABEL),
        text(next.due_in_words, statusStyle(next.status, 11)),
        text(next.duty.citation, BODY, TWO_LINES),
      ]
    : [
        text(say('memo.next-deadline', { overdue: false }), LABEL),
        text(say('memo.no-deadline', { why: whyNoDeadline(record, deadlines) }), BODY),
      ];
  return panel(
    { padding: [8, 14], fill: tone.wash, bar: tone.ink },
    row(
      [
        ['rest', words],
        [156, stack([...clock, atOnce && text(atOnce, NOTE)], 1)],
      ],
      14,
    ),
  );
}

function decisionPanel({ say }: Presentation, { case: record }: Memo): Block {
  const { owner } = record;
  const decision = latestDecision(record);
  const headline = decision ? say(`memo.decision.${decision.outcome}`) : say('memo.decision.none');
  const words = decision ? say('memo.decision.made', decision) : say('memo.decision.owner', { owner });
  return panel(
    { padding: [7, 14], fill: TONES.plain.wash, bar: TONES.plain.ink },
    row([
      [156, text(headline, bold(13))],
      ['rest', text(words, BODY, { mostLines: 4 })],
    ]),
  );
}

/** The items of page one's lists, by the name of the part that has them in full. */
function excerptItems({ say }: Presentation, memo: Memo) {
  const { records, deadlines, vendor_notices: notices, advisory } = memo;
  const open = records.filter(isOpenHit);
  const hits = open
    .filter(({ apart }) => !apart)
    .map(({ outcome, system, data, chain }) => {
      const aside = [dataInWords(data), chain].filter(Boolean).join(' · ');
      return phrases(
        [
          [`${OUTCOME_LABELS[outcome]}:`, statusStyle(outcome)],
          [system, STRONG],
          [`· ${aside}`, QUIET],
        ],
        TWO_LINES,
      );
    });
  const others = open.length - hits.length;
  const providers = uncheckedProviders(memo).map((name) =>
    text(say('memo.unchecked-provider', { name }), STRONG, TWO_LINES),
  );
  return {
    case: memo.questioned_times.map((doubt) => text(doubt, BODY, TWO_LINES)),
    exposure: [
      ...hits,
      ...providers,
      ...(others > 0 ? [text(say('memo.summary.others', { others }), BODY, TWO_LINES)] : []),
    ],
    deadlines: deadlines.map(({ status, due, due_in_words: words, duty }) =>
      phrases(
        [
          [`${DEADLINE_LABELS[status]}:`, statusStyle(status)],
          (due || (status === 'undated' && duty.within)) && [`${words} ·`, STRONG],
          [duty.citation, BODY],
          [`· ${duty.notify}`, QUIET],
        ],
        TWO_LINES,
      ),
    ),
    notices: notices.map(({ status, vendor, reason }) =>
      phrases(
        [
          [`${NOTICE_LABELS[status]}:`, statusStyle(status)],
          [`${vendor} ·`, STRONG],
          [reason, BODY],
        ],
        TWO_LINES,
      ),
    ),
    advisory: (advisory.not_disclosed ?? []).map((point) => text(point, BODY, TWO_LINES)),
  };
}

export const summaryPage =
  (presentation: Presentation, memo: Memo) => (places: PartAnchors, frame: Frame, room: number) => {
    const { say } = presentation;
    const excerpts = Object.entries(excerptItems(presentation, memo)).map(([name, items]): Excerpt => {
      const measured = items.slice(0, MOST_ITEMS).map(measuredOnce);
      const top = (shown: number) =>
        excerptHeading(presentation, say(`memo.summary.${name}`), places.get(`memo.${name}`), shown, items.length);
      const show = (shown: number) =>
        items.length > 0 && stack([top(shown), shown > 0 && list(measured.slice(0, shown), { gap: 1 })], 3);
      return { length: measured.length, share: 6, show };
    });
    const head = [
      stack(
        [
          namesBlock(presentation, say('memo.kind'), { vendor: memo.advisory.title, service: null }),
          factsRow(presentation, memo),
        ],
        7,
      ),
      stack([exposurePanel(presentation, memo), decisionPanel(presentation, memo)], 4),
    ].map(measuredOnce);
    const caution = measuredOnce(text(say('memo.caution'), NOTE));
    const page = (show: (excerpt: Excerpt) => Maybe<Block>) => stack([...head, ...excerpts.map(show), caution], 9);
    return fitPageOne(excerpts, page, frame, room);
  };
