import { type Annex, type AnnexClause, clauseGroups } from '../annex/clauses.js';
import { type Block, keepTogether, keepWithNext, spaceAbove } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { stack } from '../layout/stack.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, NOTE, WASH } from '../styles.js';
import { heading, introduction, type Part, type ReportData, subheading } from './common.js';

function clauseBlock({ say }: ReportData, { title, paragraphs, notes }: AnnexClause, number: number): Block {
  const name = phrases(
    [
      [`${number}. ${title}`, bold(10.5)],
      [` ${say('annex.draft')}`, NOTE],
    ],
    { tag: 'H4' },
  );
  const trace = panel({ padding: [3, 6], fill: WASH }, stack(notes.map((note) => text(note, NOTE))));
  const wording = paragraphs.map((paragraph) => keepWithNext(text(paragraph, BODY)));
  return spaceAbove(8, keepTogether(stack([keepWithNext(name), ...wording, notes.length > 0 && trace], 3)));
}

export function annexPart(report: ReportData, annex: Annex): Part {
  const { say } = report;
  const groups = clauseGroups(annex, report);
  if (groups.length === 0) return [heading(report, 'annex'), text(say('annex.none'), BODY)];
  const all = groups.flatMap(({ clauses }) => clauses);
  return [
    heading(report, 'annex'),
    introduction(say('annex.parties')),
    introduction(say('annex.introduction')),
    ...groups.flatMap(({ title, clauses }) => [
      subheading(title),
      ...clauses.map((clause) => clauseBlock(report, clause, all.indexOf(clause) + 1)),
    ]),
  ];
}
