import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import type { Option } from '../base/field.js';
import { idFrom, uniqueNamer } from '../base/ids.js';
import { LIMITS } from '../base/limits.js';
import { fold } from '../base/spellings.js';
import { count, listOf, quote } from '../base/words.js';
import type { Answer } from '../generated/response.js';
import { readCellValue, whyUnreadable } from '../spreadsheet/cell-value.js';
import { addressOf, type Cell, placeOf, rangeContains, textAt } from '../spreadsheet/sheet.js';
import { splitOptions, type Vocabulary, type WantedAnswer } from './answer-kinds.js';
import { isCaiq } from './framework.js';
import { type Item, oneLine } from './items.js';
import { boxLabelsIn } from './marks.js';
import type { Phrases } from './phrases.js';
import type { Questionnaire } from './questionnaire.js';
import { type Step, stepNamed, stepsReader } from './scoring/steps.js';
import { answerMarkedBy } from './table.js';
import { asksForFigure, asksSomething, isDetailLabel, isOpenQuestion, isWordedAsQuestion } from './wording.js';
import { type WorkbookScoring, workbookScoringReader } from './workbook-scoring.js';

/** One of someone else's questions, in our terms. */
export interface ImportedQuestion {
  readonly item: Item;
  readonly own: WorkbookScoring;
  readonly id: string;
  readonly code: string;
  readonly text: string;
  readonly help?: string;
  readonly type: 'yes_no' | 'choice' | 'text';
  /** With `yes` and `no` as the ids of the options that mean those. */
  readonly options: readonly Option[];
  /** Whether a text is worth grading even though the workbook gives it no weight. */
  readonly needsReview: boolean;
  readonly answer: Answer;
  /** The id of the option that the answer names. */
  readonly chosen?: string;
}

type Kind = Pick<ImportedQuestion, 'type' | 'options' | 'needsReview'>;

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
function kindOf(item: Item, text: string, own: WorkbookScoring, isAllClosed: boolean, vocabulary: Vocabulary): Kind {
  const { phrases } = vocabulary;
  const { table, answers } = item;
  const typed = answers[0]?.text.trim() ?? '';
  const wanted = wantedAnswer(item, vocabulary) ?? [];
  // An option that says why there is no answer is a status.
  const offered =
    wanted === 'text' ? [] : wanted.filter((label) => phrases.isYesOrNo(label) || !phrases.meaningOf(label));
  const isOpen = own.isQualitative || isOpenQuestion(text);
  const isLabel = !isWordedAsQuestion(text) && text.length < 50 && !/[.。]$/.test(text) && !isOpen;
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
  const isChecklist = table.isClosed && !table.asks && !isOpen && item.row.number > table.top;
  // Among the questions it is graded, since it would be scored if it were answered with Yes or No.
  if (isLabel && !isChecklist)
    return asText(table.header.roles.get(table.question) === 'question' && item.row.number > table.top);
  if (text.endsWith(':') || asksForFigure(text)) return asText(!table.isClosed);
  return table.isClosed ? YES_NO : asText(true);
}

/** A question for which the file has a scale is a choice among the steps of that scale. */
function kindOnScale(kind: Kind, { answers, text }: Item, steps: readonly Step[], phrases: Phrases): Kind {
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
  return labels.every((label) => phrases.isYesOrNo(label)) ? YES_NO : choiceOf(labels, phrases);
}

/** The id of the option that a text names. HECVAT names one such as "1) Yes" by its number. */
export function optionNamed(text: string, options: readonly Option[], phrases: Phrases): string | undefined {
  const meaning = phrases.meaningOf(text);
  const named = options.find(({ id, label }) => (meaning ? id === meaning : fold(label) === fold(text)));
  return (named ?? options.find(({ label }) => label.startsWith(`${text})`)))?.id;
}

/** Words by which the rest of an answer takes back some of its Yes or No. */
const QUALIFIES =
  /\b(?:but|except|however|only (?:on|for|if|in|when|with)|unless|although|partial(?:ly)?|partly|aber|außer|mais|sauf|pero|salvo)\b|\b(?:yes (?:and|or) no)\b|ただし|但/i;

/** What an answer that is no option seems to say. All that was typed is kept, for the person who confirms it. */
function inferredAnswer(
  cell: Cell,
  question: string,
  { options }: Kind,
  phrases: Phrases,
): (Answer & { chosen?: string }) | undefined {
  const typed = cell.text.trim();
  const verdict = phrases.verdictOf(typed);
  const meaning = verdict ?? (QUALIFIES.test(typed) ? undefined : phrases.leadingMeaningOf(typed));
  if (meaning === 'not_applicable') return { status: meaning, comment: typed };
  if (!options.some(({ id }) => id === meaning)) return undefined;
  // To a requirement, "Compliant" is a plain yes. To a question, it depends on which answer is the good one.
  if (verdict && !asksSomething(question)) return { value: verdict, chosen: verdict };
  return { proposed: meaning, source: `The answer in ${addressOf(cell)}`, comment: typed };
}

function answerOf(
  { answers, text, table }: Item,
  code: string,
  kind: Kind & { steps: readonly Step[] },
  phrases: Phrases,
  warnings: Diagnostic[],
) {
  const distinct = new Map(answers.map((cell) => [phrases.meaningOf(cell.text) ?? fold(cell.text), cell]));
  const [cell, ...others] = distinct.values();
  if (!cell) return {};
  const leaveAsTyped = (value: unknown, why: string) => {
    warnings.push(
      diagnostic('invalid-answer', placeOf(cell), `The answer to ${code} is kept as typed, and stays open. ${why}`),
    );
    return { value };
  };
  if (others.length > 0) {
    const given = [cell, ...others].map((each) => `${quote(each.text)} in ${addressOf(each)}`);
    return leaveAsTyped(
      [cell, ...others].map(({ text }) => text.trim()),
      `It is given as ${listOf(given, 'and')}.`,
    );
  }
  const why = whyUnreadable(cell);
  if (why) return leaveAsTyped(readCellValue(cell), why);

  const typed = cell.text.trim();
  const meaning = phrases.meaningOf(typed);
  if (meaning && meaning !== 'yes' && meaning !== 'no') return { status: meaning };
  if (kind.type === 'text') return { value: typed };
  const step = stepNamed(typed, kind.steps);
  const chosen = optionNamed(typed, kind.options, phrases) ?? (step && optionNamed(step.label, kind.options, phrases));
  if (chosen) return { value: chosen, chosen };
  // Words in a column of marks are no mark.
  const inferred = answerMarkedBy(table, cell.column) === undefined && inferredAnswer(cell, text, kind, phrases);
  if (inferred) return inferred;
  const advice = typed.length < 20 ? ' If it means one of those, add it to the words of the mapping.' : '';
  return leaveAsTyped(
    typed,
    `${quote(typed)} is not ${kind.type === 'choice' ? 'one of the options.' : `a plain yes or no.${advice}`}`,
  );
}

function checkLength(
  { table: { sheet, answers, question }, row }: Item,
  code: string,
  texts: readonly unknown[],
): void {
  if (texts.every((text) => typeof text !== 'string' || text.length <= LIMITS.answerCharacters)) return;
  const place = placeOf({ file: sheet.file, sheet: sheet.name, row: row.number, column: answers[0] ?? question });
  refuse(
    'limit-exceeded',
    place,
    `The answer or comment to ${code} is past the limit of ${count(LIMITS.answerCharacters, 'character')}. Shorten it.`,
  );
}

/** A publisher leaves notes on the cells for answers too, so these are named and are not taken for the vendor's words. */
function noteWarnings({ tables, items }: Questionnaire): Diagnostic[] {
  return tables.flatMap((table) => {
    const rows = new Set(items.flatMap((item) => (item.table === table ? item.row.number : [])));
    const columns = [...table.answers, ...table.comments];
    return table.sheet.notes
      .filter(({ row, column }) => rows.has(row) && columns.includes(column))
      .map((note) => {
        const message = `The note ${quote(note.text)} was not read. If it qualifies the answer, add it to the comment.`;
        return diagnostic('unread-cell', placeOf(note), message);
      });
  });
}

export function questionsIn(
  questionnaire: Questionnaire,
  vocabulary: Vocabulary,
  warnings: Diagnostic[],
): ImportedQuestion[] {
  const { phrases } = vocabulary;
  const scoringOf = workbookScoringReader(questionnaire, warnings);
  for (const warning of noteWarnings(questionnaire)) warnings.push(warning);
  const stepsOf = stepsReader(questionnaire.items);
  const claimId = uniqueNamer();
  const claimCode = uniqueNamer((code, copy) => `${code} (${copy})`);
  return questionnaire.items.map((item, index) => {
    const own = scoringOf(item);
    const code = claimCode(item.code || (item.table.code === undefined ? `Q${index + 1}` : `Row ${item.row.number}`));
    const text = own.text || code;
    const steps = questionnaire.framework ? [] : stepsOf(item);
    const kind = kindOnScale(
      kindOf(item, text, own, isCaiq(questionnaire.framework), vocabulary),
      item,
      steps,
      phrases,
    );
    const { chosen, ...said }: Answer & { chosen?: string } = answerOf(
      item,
      code,
      { ...kind, steps },
      phrases,
      warnings,
    );
    const comment = [said.comment ?? [], item.comments].flat().join('\n').replace(/\r\n?/g, '\n');
    checkLength(item, code, [said.value, comment]);
    // Guidance that is a formula depends on the answer, so it does not belong to the question.
    const guidance = item.row.cells.get(item.table.roles.guidance ?? 0);
    const help =
      guidance && !guidance.isFormula && !phrases.meaningOf(guidance.text) ? guidance.text.trim() : undefined;
    const id = claimId(idFrom(/\d/.test(code) ? code : `q ${code}`, 'q'));
    return { item, own, id, code, text, help, ...kind, answer: { ...said, ...(comment && { comment }) }, chosen };
  });
}
