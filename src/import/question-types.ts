import type { Option } from '../base/field.js';
import { idFrom, uniqueNamer } from '../base/ids.js';
import { fold } from '../base/spellings.js';
import { rangeContains, textAt } from '../spreadsheet/sheet.js';
import { type Step, stepNamed } from './scoring/steps.js';
import { headingOf } from './tables/header.js';
import { type Item, oneLine } from './tables/items.js';
import { answerMarkedBy } from './tables/table.js';
import { splitOptions, type Vocabulary, type WantedAnswer } from './words/answer-kinds.js';
import { isFieldHeading } from './words/headings.js';
import { boxLabelsIn } from './words/marks.js';
import type { Phrases } from './words/phrases.js';
import {
  asksForFigure,
  asksSomething,
  isDetailLabel,
  isOpenQuestion,
  isStatement,
  isWordedAsQuestion,
} from './words/wording.js';
import type { WorkbookScoring } from './workbook-scoring.js';

export interface Kind {
  readonly type: 'yes_no' | 'choice' | 'text';
  /** With `yes` and `no` as the ids of the options that mean those. */
  readonly options: readonly Option[];
  /** Whether a text is worth grading even though the workbook gives it no weight. */
  readonly needsReview: boolean;
}

const YES_NO: Kind = {
  type: 'yes_no',
  options: ['Yes', 'No'].map((label) => ({ id: label.toLowerCase(), label })),
  needsReview: false,
};

function choiceOf(labels: readonly string[], question: string, phrases: Phrases): Kind {
  const meaningOf = (label: string) =>
    phrases.meaningOf(label) ?? (asksSomething(question) ? undefined : phrases.verdictOf(label));
  const claim = uniqueNamer();
  const distinct = new Map(labels.map(oneLine).map((label) => [meaningOf(label) ?? fold(label), label]));
  const options = [...distinct.values()].map((label) => ({
    id: claim(meaningOf(label) ?? idFrom(label, 'option').replace(/^(yes|no)$/, 'option_$1')),
    label,
  }));
  return { type: 'choice', options, needsReview: false };
}

/** What the file asks for: by a drop-down in the answer's cell, a list of options, a kind, or a prompt in that cell. */
function wantedAnswer({ table, row }: Item, { kinds }: Vocabulary): WantedAnswer | undefined {
  const [column = 0, other] = table.answers;
  if (other !== undefined) return table.answers.map((each) => answerMarkedBy(table, each) ?? '').filter(Boolean);
  const list = table.sheet.dropDowns.find(({ ranges }) =>
    ranges.some((range) => rangeContains(range, row.number, column)),
  );
  const listed = splitOptions(textAt(row, table.roles.options));
  const prompt = kinds.namedBy(textAt(row, column));
  return (
    list?.items ??
    (listed.length > 1 ? listed : undefined) ??
    kinds.namedBy(textAt(row, table.roles.answerKind)) ??
    boxLabelsIn(textAt(row, column)) ??
    (prompt === 'text' ? undefined : prompt)
  );
}

/**
 * The question and its cell decide the type before the answer does. Were it the other way round, an evasive answer
 * would turn a scored question into an informative one.
 */
export function kindOf(
  item: Item,
  text: string,
  own: WorkbookScoring,
  isAllClosed: boolean,
  vocabulary: Vocabulary,
): Kind {
  const { phrases } = vocabulary;
  const { table, answers } = item;
  const typed = answers[0]?.text.trim() ?? '';
  const wanted = wantedAnswer(item, vocabulary) ?? [];
  // An option that says why there is no answer is a status.
  const offered =
    wanted === 'text' ? [] : wanted.filter((label) => phrases.isYesOrNo(label) || !phrases.meaningOf(label));
  const isOpen = own.isQualitative || isOpenQuestion(text);
  const isLabel =
    !isWordedAsQuestion(text) && text.length < 50 && !/[.。]$/.test(text) && !isOpen && !isStatement(text);
  const asText = (needsReview: boolean): Kind => ({ type: 'text', options: [], needsReview });

  if (offered.length > 1 && !offered.every((label) => phrases.isYesOrNo(label)))
    return choiceOf(offered, text, phrases);
  if (isOpen && own.expected !== undefined && (offered.length === 0 || own.isQualitative)) return asText(false);
  if (wanted === 'text') return asText(!isLabel && !isDetailLabel(text));
  // A bare Yes earns nothing where the question is what or how.
  if (isOpen && isWordedAsQuestion(text) && !isAllClosed && offered.length === 0 && own.expected === undefined)
    return asText(!table.isClosed);
  if (offered.length > 0 || isAllClosed || table.answers.length > 1 || phrases.isYesOrNo(typed)) return YES_NO;
  if (own.expected !== undefined && phrases.isYesOrNo(own.expected)) return YES_NO;
  if (isDetailLabel(text)) return asText(false);
  if (isOpen) return asText(!table.isClosed);
  if (phrases.startsWithYesOrNo(typed) || phrases.verdictOf(typed)) return YES_NO;
  // A short line with no question mark is a label such as "Company name", unless the sheet is a checklist of them.
  const isForm = isFieldHeading(headingOf(table.header, table.question));
  const isChecklist = table.isClosed && !table.asks && !isForm && item.row.number > table.top;
  // Among the questions it is graded, since it would be scored if it were answered with Yes or No.
  if (isLabel && !isChecklist)
    return asText(table.header.roles.get(table.question) === 'question' && item.row.number > table.top);
  if (text.endsWith(':') || asksForFigure(text)) return asText(!table.isClosed);
  return table.isClosed ? YES_NO : asText(true);
}

/** A question for which the file has a scale is a choice among the steps of that scale. */
export function kindOnScale(kind: Kind, { answers, text }: Item, steps: readonly Step[], phrases: Phrases): Kind {
  const labels = steps
    .map(({ label }) => label)
    .filter((label) => phrases.isYesOrNo(label) || !phrases.meaningOf(label));
  if (labels.length < 2 || kind.type === 'choice') return kind;
  const typed = answers[0]?.text.trim() ?? '';
  const hasYes = labels.some((label) => phrases.meaningOf(label) === 'yes');
  const isClosed = kind.type === 'yes_no' || (kind.needsReview && !isOpenQuestion(text));
  const isScaled = isClosed
    ? hasYes || !phrases.isYesOrNo(typed)
    : !isDetailLabel(text) && !isOpenQuestion(text) && stepNamed(typed, steps);
  if (!isScaled) return kind;
  return labels.every((label) => phrases.isYesOrNo(label)) ? YES_NO : choiceOf(labels, text, phrases);
}
