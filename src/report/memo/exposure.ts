import { dataInWords } from '../../incident/data-kinds.js';
import { OUTCOME_LABELS } from '../../incident/exposure.js';
import { stack } from '../layout/stack.js';
import { table } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import { column, heading, introduction, labelled, type Part, type Presentation, subheading } from '../parts/common.js';
import { BODY, LABEL, NOTE, SMALL, STRONG } from '../styles.js';
import { quoted, statusStyle } from './formatting.js';
import { type Memo, type MemoName, type MemoRecord, uncheckedProviders } from './memo.js';

function recordsTable(presentation: Presentation, records: readonly MemoRecord[]) {
  const rows = records.map((record) => [
    stack([text(record.system, STRONG), text(dataInWords(record.data), NOTE)], 1),
    text(OUTCOME_LABELS[record.outcome], statusStyle(record.outcome, 8.5)),
    stack(
      [
        text(quoted(record.reason), BODY),
        labelled(presentation, 'memo.chain', record.chain),
        ...(record.notes ?? []).map(({ label, text: words }) =>
          phrases([
            [`${label}:`, LABEL],
            [words, SMALL],
          ]),
        ),
        record.closed
          ? labelled(presentation, 'memo.closed', record.closed)
          : labelled(presentation, 'memo.next-step', record.next_step),
      ],
      2,
    ),
  ]);
  return table(
    [
      column(presentation, 'memo-system', 112),
      column(presentation, 'memo-outcome', 54),
      column(presentation, 'memo-reason', 'rest'),
    ],
    rows,
  );
}

const namesTable = (presentation: Presentation, names: readonly MemoName[]) =>
  table(
    [column(presentation, 'memo-name', 112), column(presentation, 'memo-meaning', 'rest')],
    names.map(({ name, meaning, basis }) => [
      text(name, STRONG),
      stack([text(meaning, BODY), ...(basis ? [text(basis, NOTE)] : [])], 1),
    ]),
  );

const GROUPS = ['unknown', 'other_purpose', 'closed', 'cleared'] as const;

function groupOf({ outcome, closed, apart }: MemoRecord): (typeof GROUPS)[number] | undefined {
  if (closed) return 'closed';
  return apart ?? (outcome === 'not_affected' ? 'cleared' : undefined);
}

function uncheckedPart({ say }: Presentation, memo: Memo): Part {
  const names = (memo.unchecked_vendors ?? []).map(({ name }) => name);
  if (names.length === 0) return [];
  return [
    subheading(say('memo.exposure.unchecked')),
    ...uncheckedProviders(memo).map((name) => text(say('memo.unchecked-provider', { name }), STRONG)),
    text(names.join('; '), BODY),
  ];
}

export function exposurePart(presentation: Presentation, memo: Memo): Part {
  const { records, checked, own_names } = memo;
  const { say } = presentation;
  const hits = records.filter((record) => groupOf(record) === undefined);
  return [
    heading(presentation, 'memo.exposure'),
    introduction(say('memo.exposure.introduction', { checked })),
    hits.length > 0 && recordsTable(presentation, hits),
    ...uncheckedPart(presentation, memo),
    ...GROUPS.flatMap((name) => {
      const group = records.filter((record) => groupOf(record) === name);
      return group.length > 0 ? [subheading(say(`memo.exposure.${name}`)), recordsTable(presentation, group)] : [];
    }),
    ...(own_names.length > 0 ? [subheading(say('memo.exposure.names')), namesTable(presentation, own_names)] : []),
  ];
}
