import { modelsInWords, windowInWords } from '../../incident/advisory.js';
import { changeInWords, outcomeChangeInWords } from '../../incident/changes.js';
import { stack } from '../layout/stack.js';
import { list } from '../layout/table.js';
import { text } from '../layout/text.js';
import { heading, type Part, type Presentation, subheading } from '../parts/common.js';
import { BODY, NOTE } from '../styles.js';
import { factsTable } from './case.js';
import { quoted } from './formatting.js';
import type { Memo } from './memo.js';

const titledList = (title: string, lines: readonly string[] = []): Part =>
  lines.length > 0 ? [subheading(title), list(lines.map((line) => text(line, BODY)))] : [];

export function advisoryPart(presentation: Presentation, { advisory, changes }: Memo): Part {
  const { say } = presentation;
  const sources = advisory.sources.map(({ title, url, note }) =>
    stack([text(title, BODY), url && text(url, NOTE), note && text(note, NOTE)]),
  );
  const changed = changes && [
    ...changes.advisory.flatMap(changeInWords),
    ...changes.records.map(outcomeChangeInWords).map(quoted),
  ];
  return [
    heading(presentation, 'memo.advisory'),
    advisory.summary && text(advisory.summary, BODY),
    factsTable(presentation, {
      advisory: say('memo.advisory.name', advisory),
      provider: advisory.provider.name,
      models: modelsInWords(advisory),
      window: windowInWords(advisory),
      published: advisory.published,
    }),
    ...titledList(say('memo.advisory.changes', { since: changes?.since_revision }), changed),
    ...titledList(
      say('memo.advisory.leak-paths'),
      advisory.leak_paths?.map(({ id, text: how }) => (how ? `${how} (${id})` : id)),
    ),
    ...titledList(say('memo.advisory.facts'), advisory.facts),
    ...titledList(say('memo.summary.advisory'), advisory.not_disclosed),
    subheading(say('memo.advisory.sources')),
    list(sources),
  ];
}
