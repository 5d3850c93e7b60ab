import { strToU8, zipSync } from 'fflate';
import { LIMITS } from '../../base/limits.js';
import { htmlTemplate } from '../../input/templates.js';
import { openZip } from '../../input/zip.js';
import type { ReportData } from '../parts/common.js';
import { oneLine, withoutControls } from '../text/printable.js';
import { type Annex, clauseGroups } from './clauses.js';

const PARTS = {
  '[Content_Types].xml': 'content-types',
  '_rels/.rels': 'package-links',
  'word/_rels/document.xml.rels': 'document-links',
  'word/document.xml': 'document',
  'word/styles.xml': 'styles',
  'word/numbering.xml': 'numbering',
  'word/header.xml': 'header',
  'word/settings.xml': 'settings',
} as const;

/** A word processor adds parts of its own when it saves. */
export const isUneditedAnnex = (bytes: Uint8Array, file: string): boolean =>
  `${openZip(bytes, file, LIMITS.workbookUnpackedBytes).map(({ name }) => name)}` === `${Object.keys(PARTS)}`;

const TWIPS_IN_A_POINT = 20;

/** The annex as a Word file. Clauses are numbered by Word, so that counsel can add, move and delete them. */
export function annexDocx(annex: Annex, report: ReportData): Uint8Array {
  const { say, theme } = report;
  const styled = (style: string, texts: readonly string[]) =>
    texts.flatMap((text) => withoutControls(text).split('\n')).map((text) => ({ style, text }));
  const groups = clauseGroups(annex, report);
  const [width, height] = theme.paper.map((side) => Math.round(side * TWIPS_IN_A_POINT));
  const view = {
    width,
    height,
    colour: theme.accent.slice(1),
    header: oneLine([theme.marking, say('annex.draft')].filter(Boolean).join(' · ')),
    paragraphs: [
      ...styled('Title', [say('annex.title')]),
      ...styled('Normal', [say('annex.parties'), ...(groups.length === 0 ? [say('annex.none')] : [])]),
      ...styled('DraftingNote', [
        say('annex.introduction'),
        say('annex.source', { digest: report.figures.inputs_digest }),
      ]),
      ...groups.flatMap(({ title, clauses }) => [
        ...styled('Heading1', [title]),
        ...clauses.flatMap((clause) => [
          ...styled('Heading2', [oneLine(clause.title)]),
          ...styled('Clause', clause.paragraphs),
          ...styled('DraftingNote', clause.notes),
        ]),
      ]),
    ],
  };
  const files = Object.entries(PARTS).map(([path, name]) => [path, strToU8(htmlTemplate(`report/docx/${name}`)(view))]);
  // A zip holds local times, so a fixed local time gives the same bytes in every zone.
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1, 12) });
}
