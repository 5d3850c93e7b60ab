import { momentOf } from '../../incident/case-record.js';
import { dataInWords } from '../../incident/data-kinds.js';
import { DEADLINE_LABELS } from '../../incident/deadlines.js';
import { SOURCE_LABELS } from '../../incident/duties.js';
import { timeRangeInWords } from '../../incident/time-ranges.js';
import { NOTICE_LABELS } from '../../incident/vendor-notice.js';
import { leading, type Maybe, together } from '../layout/box.js';
import { stack } from '../layout/stack.js';
import { list, namedValues, table } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import { column, heading, introduction, type Part, type Stationery, subheading } from '../parts/kit.js';
import { BODY, LABEL, NOTE, QUIET, SMALL, STRONG } from '../styles.js';
import { statusStyle } from './marks.js';
import type { Memo } from './memo.js';

/** A table of the passages `memo.label.NAME`. What is missing is said to be so, since a gap is part of the record. */
export const factsTable = ({ say }: Stationery, facts: Readonly<Record<string, Maybe<string>>>) =>
  namedValues(
    112,
    Object.entries(facts).map(([name, value]) => [
      text(say(`memo.label.${name}`), LABEL),
      value ? text(value, BODY) : text(say('memo.not-recorded'), QUIET),
    ]),
  );

export function casePart(paper: Stationery, { case: record }: Memo): Part {
  const { say } = paper;
  const { learned, advice, decision, readiness } = record;
  const time = (typed?: string) => {
    const moment = momentOf(record, typed);
    return moment && timeRangeInWords(moment, record.time_zone);
  };
  return [
    heading(paper, 'memo.case'),
    factsTable(paper, {
      'learned-at': time(learned?.at),
      'learned-how': learned?.how,
      owner: record.owner,
      awareness: time(record.awareness),
      discovery: time(record.discovery),
      determination: time(record.determination),
      'time-zone': record.time_zone,
      places: record.places?.join(', '),
      ...(record.data?.length ? { data: dataInWords(record.data) } : {}),
      advice: advice && say('memo.case.advice', { by: undefined, date: undefined, ...advice }),
      decision: decision && `${say(`memo.decision.${decision.outcome}`)}. ${say('memo.decision.made', decision)}`,
      readiness: readiness && say('memo.case.readiness', { report: undefined, ...readiness }),
    }),
  ];
}

export function noticesPart(paper: Stationery, { vendor_notices: notices }: Memo): Part {
  const columns = [
    column(paper, 'memo-vendor', 112),
    column(paper, 'memo-notice', 64),
    column(paper, 'memo-facts', 'rest'),
  ];
  const rows = notices.map(({ vendor, status, reason }) => [
    text(vendor, STRONG),
    text(NOTICE_LABELS[status], statusStyle(status, 8.5)),
    text(reason, BODY),
  ]);
  return [
    heading(paper, 'memo.notices'),
    rows.length > 0 ? table(columns, rows) : text(paper.say('memo.notices.none'), BODY),
  ];
}

export function deadlinesPart(paper: Stationery, { deadlines, not_indicated: others, cautions }: Memo): Part {
  const { say } = paper;
  const columns = [
    column(paper, 'memo-duty', 112),
    column(paper, 'memo-due', 92),
    column(paper, 'memo-counting', 'rest'),
  ];
  const rows = deadlines.map(({ duty, status, due_in_words: due, reason }) => [
    stack([text(duty.citation, STRONG), text(duty.notify, NOTE)], 1),
    stack([text(DEADLINE_LABELS[status], statusStyle(status, 8.5)), text(due, BODY)], 1),
    stack(
      [
        text(reason, BODY),
        duty.conditions && text(duty.conditions, SMALL),
        text(say('memo.deadlines.source', { checked: duty.checked, source: SOURCE_LABELS[duty.source] }), NOTE),
      ],
      2,
    ),
  ]);
  const byReason = [...new Set(others.map(({ reason }) => reason))].map((reason) => {
    const citations = new Set(others.flatMap((other) => (other.reason === reason ? other.duty.citation : [])));
    return phrases([
      [`${[...citations].join('; ')}.`, BODY],
      [reason, QUIET],
    ]);
  });
  return [
    heading(paper, 'memo.deadlines'),
    leading(together(text(cautions.join(' '), QUIET))),
    rows.length > 0 && table(columns, rows),
    ...(others.length > 0
      ? [subheading(say('memo.deadlines.others')), introduction(say('memo.deadlines.others-mean')), list(byReason)]
      : []),
  ];
}
