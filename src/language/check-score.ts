import type { Period } from '../base/dates.js';
import type { ReportProblem } from '../base/source.js';
import { listOf, quote } from '../base/words.js';
import { checkAmount, checkPeriod, checkWeight, toScaledInteger } from './check-quantity.js';
import type { Test } from './condition.js';
import { type DeclaredQuestion, findOption } from './names.js';
import { MAX_POINTS, type PointsTable, type Scoring } from './rules.js';
import type { EntrySyntax, Quantity, ScoreSyntax, Word } from './syntax.js';

type PointsEntry = Exclude<EntrySyntax, { kind: 'by_review' }>;

/** One `score` statement being checked. */
interface ScoreLine {
  readonly name: Word;
  readonly question: DeclaredQuestion;
  readonly report: ReportProblem;
  readonly adjusted?: Scoring;
}

/** With `adjusted`, the statement changes that scoring, whose points stay for whatever it does not name. */
export function checkScore(
  { name, weight, entries, proposed }: ScoreSyntax,
  question: DeclaredQuestion,
  report: ReportProblem,
  adjusted?: Scoring,
): Scoring {
  const line = { name, question, report, adjusted };
  const seen = new Set<string>();
  for (const entry of entries) {
    const { key } = entry;
    if (!('quantity' in entry) && seen.has(key.text)) {
      report('duplicate-points', key, `${quote(key.text)} is in this statement twice. Keep one of them.`);
    }
    seen.add(key.text);
  }

  const withPoints = entries.filter((entry) => entry.kind !== 'by_review');
  const notAsked = withPoints.find(({ kind }) => kind === 'not_asked');
  if (question.isFollowUp && !notAsked && !adjusted) {
    const advice = 'Add `not asked = 0`, or more points only if being spared the question removes the risk.';
    report(
      'missing-points',
      name,
      `${quote(name.text)} is a follow-up, so it needs points for \`not asked\`. ${advice}`,
    );
  } else if (notAsked && !question.isFollowUp) {
    report('unused', notAsked.key, `${quote(name.text)} has no \`show_if\`, so it is always asked. Remove this entry.`);
  }

  const listed = withPoints.filter(({ kind }) => kind !== 'not_asked');
  const isByReview = withPoints.length < entries.length;
  const keptTable = listed.length === 0 ? adjusted?.table : undefined;
  return {
    weight: checkWeight(weight, report),
    table: isByReview ? reviewTable(listed, line) : (keptTable ?? pointsTable(listed, line)),
    notAsked: notAsked ? checkPoints(notAsked, report) : (adjusted?.notAsked ?? 0),
    ...(proposed && { isProposed: true }),
  };
}

function checkPoints({ points }: PointsEntry, report: ReportProblem): number {
  const value = toScaledInteger(points, 0) ?? -1;
  if (value < 0 || value > MAX_POINTS) {
    const advice = 'To make a question count for more, raise its weight.';
    report('bad-number', points, `Points are whole numbers from 0 to ${MAX_POINTS}, not ${points.text}. ${advice}`);
  }
  return Math.abs(value);
}

function reviewTable([extra]: readonly PointsEntry[], { report }: ScoreLine): PointsTable {
  if (extra) report('wrong-type', extra.key, 'With `by review` the analyst gives the points. Remove one or the other.');
  return { kind: 'review' };
}

function pointsTable(entries: readonly PointsEntry[], line: ScoreLine): PointsTable {
  const { type } = line.question;
  if (type === 'number' || type === 'date') return rangeTable(entries, line);
  if (type === 'yes_no' || type === 'choice' || type === 'multi_choice') return optionTable(entries, line);
  reportWrongType(entries[0]?.key ?? line.name, line, 'Score it `by review`.');
  return { kind: 'review' };
}

function reportWrongType(key: Word, { question, report }: ScoreLine, advice: string): void {
  report('wrong-type', key, `This does not fit ${quote(question.id)}, which is a ${question.type}. ${advice}`);
}

function optionTable(entries: readonly PointsEntry[], line: ScoreLine): PointsTable {
  const { name, question, report, adjusted } = line;
  const points = new Map(adjusted?.table.kind === 'options' ? adjusted.table.points : []);
  let unknownOptions = 0;
  for (const entry of entries) {
    const value = checkPoints(entry, report);
    if (entry.kind !== 'name') reportWrongType(entry.key, line, 'Give points to each of its options.');
    const option = entry.kind === 'name' ? findOption(entry.key, question, report) : undefined;
    if (option === undefined) unknownOptions += 1;
    else points.set(option, value);
  }
  const missing = question.options.filter(({ id }) => !points.has(id)).map(({ id }) => id);
  // A misspelt option is also a missing one, and has its own message.
  if (missing.length > unknownOptions) {
    const names = listOf(missing.map(quote), 'and');
    report(
      'missing-points',
      name,
      `${quote(name.text)} gives no points for ${names}. Add \`${missing[0]} = 0\` or more.`,
    );
  }
  return { kind: 'options', points };
}

/** How the ranges of each type are written: the kind of entry, and the word for the last one, which takes the rest. */
const NUMBER_RANGES = { kind: 'up_to', last: 'more', example: 'up to 30 = 10' };
const DATE_RANGES = { kind: 'within', last: 'older', example: 'within 12 months = 10' };
const FUTURE_RANGES = { kind: 'ends_within', last: 'later', example: 'ends within 90 days = 5' };

function rangeTable(entries: readonly PointsEntry[], line: ScoreLine): PointsTable {
  const { name, question, report } = line;
  const { kind, last, example } =
    question.type === 'number' ? NUMBER_RANGES : question.future ? FUTURE_RANGES : DATE_RANGES;
  const ranges: { test: Test; points: number; amount: string }[] = [];
  let rest: number | undefined;
  for (const entry of entries) {
    const points = checkPoints(entry, report);
    if (entry.kind === 'name' && entry.key.text === last) rest = points;
    else if (!('quantity' in entry) || entry.kind !== kind) {
      reportWrongType(entry.key, line, `Use ranges, such as \`${example}, ${last} = 0\`.`);
    } else {
      const { number, unit } = entry.quantity;
      const amount = [entry.key.text, number.text, unit?.text].join(' ').trim();
      const test = rangeTest(entry, line);
      const before = ranges.at(-1);
      if (rest !== undefined) report('range-order', entry.key, `\`${last}\` comes last. Move \`${amount}\` before it.`);
      else if (test && before && !reachesPast(test, before.test)) {
        const message = `\`${amount}\` never applies, as \`${before.amount}\` fits first. List ranges from small to large.`;
        report('range-order', number, message);
      }
      if (test) ranges.push({ test, points, amount });
    }
  }
  if (rest === undefined) {
    report(
      'missing-points',
      name,
      `The ranges of ${quote(name.text)} leave some answers out. End with \`${last} = 0\`.`,
    );
  }
  return { kind: 'ranges', ranges: ranges.map(({ test, points }) => ({ test, points })), rest: rest ?? 0 };
}

function rangeTest(
  entry: Extract<PointsEntry, { quantity: Quantity }>,
  { question, report }: ScoreLine,
): Test | undefined {
  if (entry.kind !== 'up_to') {
    const period = checkPeriod(entry.quantity, report);
    return period && { op: entry.kind, period };
  }
  const number = checkAmount(entry.quantity, question, report);
  return number === undefined ? undefined : { op: 'at_most', number };
}

const AVERAGE_MONTH = 365.25 / 12;
const lengthOf = ({ count, unit }: Period): number => (unit === 'days' ? count : count * AVERAGE_MONTH);

/** Whether a range covers anything that the one before it does not. */
function reachesPast(test: Test, before: Test): boolean {
  const reach = (range: Test) => ('period' in range ? lengthOf(range.period) : 'number' in range ? range.number : 0);
  return reach(test) > reach(before);
}
