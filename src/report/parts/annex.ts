import { type Annex, type AnnexClause, groupsOf } from '../annex/clauses.js';
import { type Block, leading, spaced, together } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { stack } from '../layout/stack.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, NOTE, WASH } from '../styles.js';
import { heading, introduction, type Kit, type Part, subheading } from './kit.js';

function clauseBlock({ say }: Kit, { title, paragraphs, notes }: AnnexClause, number: number): Block {
  const name = phrases(
    [
      [`${number}. ${title}`, bold(10.5)],
      [` ${say('annex.draft')}`, NOTE],
    ],
    { tag: 'H4' },
  );
  const trace = panel({ padding: [3, 6], fill: WASH }, stack(notes.map((note) => text(note, NOTE))));
  const wording = paragraphs.map((paragraph) => leading(text(paragraph, BODY)));
  return spaced(8, together(stack([leading(name), ...wording, notes.length > 0 && trace], 3)));
}

export function annexPart(kit: Kit, annex: Annex): Part {
  const { say } = kit;
  const groups = groupsOf(annex, kit);
  if (groups.length === 0) return [heading(kit, 'annex'), text(say('annex.none'), BODY)];
  const all = groups.flatMap(({ clauses }) => clauses);
  return [
    heading(kit, 'annex'),
    introduction(say('annex.parties')),
    introduction(say('annex.introduction')),
    ...groups.flatMap(({ title, clauses }) => [
      subheading(title),
      ...clauses.map((clause) => clauseBlock(kit, clause, all.indexOf(clause) + 1)),
    ]),
  ];
}
