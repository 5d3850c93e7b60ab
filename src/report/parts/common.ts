import type { ReviewFile } from '../../generated/review.js';
import type { QuestionResult, Result, RuleResult, SectionResult } from '../../scoring/result.js';
import type { Filing } from '../filing.js';
import { type Block, keepWithNext, type Maybe, onPlaced, spaceAbove } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import type { Column } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import type { Area } from '../pdf/canvas.js';
import { pdfNumber } from '../pdf/operators.js';
import type { Figures } from '../record/figures.js';
import { bold, LABEL, QUIET, SMALL } from '../styles.js';
import type { Style } from '../text/lines.js';
import { graphemesOf, oneLine } from '../text/printable.js';
import type { ReportTheme } from '../theme.js';
import type { Say } from '../wording.js';

/** The wording and the theme that any of our PDFs is written with. */
export interface Presentation {
  readonly say: Say;
  readonly theme: ReportTheme;
}

/** What every part of a report is written from. */
export interface ReportData extends Presentation {
  readonly result: Result;
  readonly questions: ReadonlyMap<string, QuestionResult>;
  readonly rules: ReadonlyMap<string, RuleResult>;
  readonly review: Pick<ReviewFile, 'tier' | 'owner' | 'conclusion'>;
  /** For each table that counts in part, by its id: what is wrong with the first cell that does not fit. */
  readonly unfitCells: ReadonlyMap<string, string>;
  /** The places whose texts are too long to print whole, such as the codes of questions. */
  readonly printedInPart: readonly string[];
  readonly filing?: Filing;
  /** In words: those of the result, or for a draft those that its workspace knows. */
  readonly blockers: readonly string[];
  /** Those that fail the buyer's own assessment. */
  readonly providers: NonNullable<Filing['providers']>;
  readonly isScoringFromFile: boolean;
  readonly figures: Figures;
  /** Filled in as page one is drawn. */
  readonly figureAreas: Record<string, { [Edge in keyof Area]: number }>;
}

/** The blocks of one part of the report, in order. */
export type Part = Maybe<Block>[];

const LONGEST_TITLE = 200;

/** A title as the reader's window and bookmarks show it. */
export function shortTitle(title: string): string {
  const letters = graphemesOf(oneLine(title));
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE).join('')}…` : letters.join('');
}

/** Starts a part with the passage `NAME.title`. Page one can then point to it by that name. */
export function heading({ say, theme: { accent } }: Presentation, name: string): Block {
  const title = say(`${name}.title`);
  const block = panel({ padding: [3, 0], rule: accent }, text(title, bold(15, accent), { tag: 'H2' }));
  const anchor = { name, title: shortTitle(title), level: 1 } as const;
  return spaceAbove(20, keepWithNext(onPlaced(block, (canvas, { y }) => canvas.anchor(anchor, y))));
}

export function subheading(title: string, aside?: string): Block {
  const block = phrases([[title, bold(11.5)], aside && [` ${aside}`, QUIET]], { tag: 'H3' });
  const anchor = { name: '', title: shortTitle(title), level: 2 } as const;
  return spaceAbove(13, keepWithNext(onPlaced(block, (canvas, { y }) => canvas.anchor(anchor, y))));
}

/** A sentence under a heading, which stays with what it introduces. */
export const introduction = (words: string): Maybe<Block> => words && keepWithNext(text(words, QUIET));

/** "Comment: …", when there is something to show. */
export const labelled = ({ say }: Presentation, passage: string, value: Maybe<string>): Maybe<Block> =>
  value &&
  phrases([
    [say(passage), LABEL],
    [value, SMALL],
  ]);

export const column = ({ say }: Presentation, name: string, width: Column['width'], align?: 'right'): Column => ({
  title: say(`column.${name}`),
  width,
  align,
});

/** Every section, each followed by the sections of the bank that it includes. */
export const flatSections = (sections: readonly SectionResult[]): SectionResult[] =>
  sections.flatMap((section) => [section, ...flatSections(section.sections ?? [])]);

/** Wide enough for the usual codes, and for most ids that stand in for one. */
export function codeWidth({ result }: ReportData): number {
  const longest = result.questions.reduce((most, { code }) => Math.max(most, code.length), 0);
  return Math.min(90, Math.max(38, longest * 5.2));
}

export const byId = <T extends { readonly id: string }>(items: readonly T[]): Map<string, T> =>
  new Map(items.map((item) => [item.id, item]));

/** One of the figures that `verify` reads back from page one. */
export function figure(
  { figures, figureAreas }: ReportData,
  name: keyof Figures,
  style: Style,
  align?: 'right',
): Block {
  return onPlaced(text(figures[name], style, { align }), (_, { x, y, width, height }) => {
    figureAreas[name] = { x: pdfNumber(x), y: pdfNumber(y), width: pdfNumber(width), height: pdfNumber(height) };
  });
}
