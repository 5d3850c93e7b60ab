// The steps of a scale as a file writes them: in a guide on the question's row, or in a legend for the whole sheet.

import { groupBy } from '../../base/group-by.js';
import { type Row, type Sheet, textAt } from '../../spreadsheet/sheet.js';
import type { Item } from '../tables/items.js';
import { splitOptions } from '../words/answer-kinds.js';
import { levelOf } from './levels.js';
import { optionKey } from './table.js';

/** One step of a scale, in the file's own points. */
export interface Step {
  readonly label: string;
  readonly points: number;
}

const FIGURE = String.raw`(\d{1,4}(?:[.,]\d{1,2})?) ?(?:%|pts?\.?|points?|punkte?)?`;
const LABEL_FIRST = new RegExp(String.raw`^(\p{L}.{0,80}?) ?(?:[=:→(]|->| [-–]) ?${FIGURE}\)?\.?$`, 'iu');
const FIGURE_FIRST = new RegExp(String.raw`^${FIGURE} ?(?:[=:→–-]|->|for) ?(\p{L}.{0,200})$`, 'iu');

/** Reads "Yes = 60", "Yes (5)" or "5 = Yes". */
export function stepIn(text: string): Step | undefined {
  const [, firstFigure, lastLabel] = FIGURE_FIRST.exec(text) ?? [];
  const [, label = lastLabel, figure = firstFigure] = firstFigure ? [] : (LABEL_FIRST.exec(text) ?? []);
  return label && figure ? { label: label.trim(), points: Number(figure.replace(',', '.')) } : undefined;
}

/** A comma separates two steps unless it is a decimal one, as in "Partly = 0,5". */
const SEPARATOR = /[\n;|]| \/ |,(?!\d)|(?<!\d),|,(?=\d+ ?=)/;

function stepsIn(text: string): Step[] {
  if (text.length > 1000 || !/\d/.test(text)) return [];
  // A lead such as "Scale:" or "Score (" is no part of the first step.
  const list = text.replace(/^[^=:(\d]{0,40}(?::(?=[^,;|\n]*=)|\((?=[^)]*[,;|/]))/, '').replace(/^([^(]*)\)$/, '$1');
  return list.split(SEPARATOR).flatMap((part) => stepIn(part.trim()) ?? []);
}

const hasKnownLabel = (steps: readonly Step[]): boolean => steps.some(({ label }) => levelOf(label) !== undefined);
const isScale = (steps: readonly Step[]): boolean => new Set(steps.map(({ points }) => points)).size > 1;

/** Reads "Yes / Partly / No" beside "4 / 2 / 0". */
function pairedSteps(options: string, guide: string): Step[] {
  const labels = splitOptions(options);
  const figures = splitOptions(guide);
  return labels.length === figures.length
    ? labels.flatMap((label, at) => stepIn(`${figures[at]} = ${label}`) ?? [])
    : [];
}

/** A comment is the vendor's, so it never states scoring. */
export function guideOf({ table, row }: Item): Step[] {
  const guide = textAt(row, table.roles.scoringGuide);
  const stated = [stepsIn(guide), pairedSteps(textAt(row, table.roles.options), guide)].find(isScale);
  if (stated) return stated;
  const others = [
    table.roles.options,
    table.roles.guidance,
    table.roles.expected,
    table.roles.potential,
    ...table.unread,
  ];
  const found = others.map((column) => stepsIn(row.cells.get(column ?? 0)?.text ?? ''));
  return found.find((steps) => isScale(steps) && hasKnownLabel(steps)) ?? [];
}

/** A step stands in one cell, or in two beside each other. A third may explain a step that has a known word. */
function stepsInRow({ cells }: Row): Step[] {
  const texts = [...cells.values()].map(({ text }) => text.trim()).filter(Boolean);
  const steps = texts.flatMap(stepsIn);
  if (steps.length > 0 || texts.length > 3) return steps;
  const paired = stepsIn(texts.slice(0, 2).join(' = '));
  return texts.length === 2 || (hasKnownLabel(paired) && /\p{L}/u.test(texts[2] ?? '')) ? paired : [];
}

/** The first run of steps in rows that follow each other. One with a word such as Yes goes before one without. */
function legendAmong(rows: readonly Row[]): Step[] {
  const runs: Step[][] = [];
  let lastRow = -1;
  for (const row of rows) {
    // "Version: 2" or "Total: 27" may stand right beside a legend.
    const steps = stepsInRow(row).filter(({ label }) => !/version|total|page|revision|year/i.test(label));
    if (steps.length === 0) continue;
    if (row.number === lastRow + 1) runs.at(-1)?.push(...steps);
    else runs.push(steps);
    lastRow = row.number;
  }
  const scales = runs.filter(isScale);
  return scales.find(hasKnownLabel) ?? scales[0] ?? [];
}

/** The step that an answer names, by its words or by its points. Points that two steps share name neither. */
export function stepNamed(typed: string, steps: readonly Step[]): Step | undefined {
  const key = optionKey(stepIn(typed)?.label ?? typed);
  const byPoints = /^\d+(?:[.,]\d+)?$/.test(typed)
    ? steps.filter(({ points }) => points === Number(typed.replace(',', '.')))
    : [];
  return steps.find(({ label }) => optionKey(label) === key) ?? (byPoints.length === 1 ? byPoints[0] : undefined);
}

const MOST_LEGEND_ROWS = 200;

const NAMES_SCALE = /legend|scale|scoring|rubric|points|\bkey\b|punkte|skala|barème|échelle|escala|leyenda|凡例|配点/i;
const NAMES_TALLY = /summary|result|dashboard|statistic|\bcount\b|number of|anzahl|auswertung|ergebnis|résultat|集計/i;

/** "Yes 12, No 3" may as well be a tally of the answers, so another sheet must say that it holds a scale. */
export function legendOnSheet({ name, rows, isHidden }: Sheet): Step[] {
  const typed = rows.slice(0, MOST_LEGEND_ROWS).filter(({ cells }) => ![...cells.values()].some((it) => it.isFormula));
  const texts = typed.flatMap(({ cells }) => [...cells.values()].map(({ text }) => text));
  const titles = [name, ...texts.filter(({ length }) => length <= 40)];
  const says = (pattern: RegExp) => titles.some((title) => pattern.test(title));
  return !isHidden && says(NAMES_SCALE) && !says(NAMES_TALLY) ? legendAmong(typed) : [];
}

/**
 * Returns a function that gives the legend of an item's sheet, or else of one of the other sheets. A legend counts only
 * if it speaks of the answers: it has a Yes, or some answer names one of its steps. Any other may be a reviewer's own scale.
 */
export function legendReader(items: readonly Item[], otherSheets: readonly Sheet[]): (item: Item) => readonly Step[] {
  const bySheet = groupBy(items, ({ table }) => table.sheet.name);
  const elsewhere = otherSheets.map(legendOnSheet);
  const legends = new Map<string, Step[] | undefined>();
  for (const [name, own] of bySheet) {
    const asked = new Set(own.map(({ row }) => row.number));
    const others = (own[0]?.table.wholeSheet.rows ?? []).filter(({ number }) => !asked.has(number));
    const answers = ['Yes', ...new Set(own.flatMap((item) => item.answers.map(({ text }) => text.trim())))];
    const fits = (steps: readonly Step[]) => steps.length > 0 && answers.some((typed) => stepNamed(typed, steps));
    legends.set(name, [legendAmong(others.slice(0, MOST_LEGEND_ROWS)), ...elsewhere].find(fits));
  }
  return ({ table }) => legends.get(table.sheet.name) ?? [];
}
