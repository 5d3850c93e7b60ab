import { refuse } from '../../base/diagnostic.js';
import { fold } from '../../base/spellings.js';
import { count } from '../../base/words.js';
import type { Mapping } from '../../generated/mapping.js';
import { type OutlinedQuestion, outlineQuestionnaire, vocabularyOf } from '../../import/outline-questionnaire.js';
import type { Outline } from '../../spreadsheet/outline.js';
import { firstRowFrom, type Row, type Sheet, textAt } from '../../spreadsheet/sheet.js';
import { MEANINGS } from '../mapping/edit-mapping.js';
import type { FileReader } from '../mapping/file-reader.js';
import type { AnswerWord } from '../mapping/shapes.js';
import { openUploadedFile } from './read-file.js';

const MOST_WORDS = 30;
const LONGEST_WORD = 60;

/** What was typed as the answers. Requests for a text are left out, unless all the questions were taken for such. */
function answerTexts(sheets: readonly Sheet[], outline: Outline, questions: readonly OutlinedQuestion[]): string[] {
  const closed = questions.filter(({ type }) => type !== 'text');
  return (closed.length > 0 ? closed : questions).flatMap(({ sheet, row }) => {
    const at = sheets.findIndex(({ name }) => name === sheet);
    const { rows } = sheets[at] as Sheet;
    const tables =
      outline.sheets[at]?.tables.filter(({ firstRow, lastRow }) => row >= firstRow && row <= lastRow) ?? [];
    const answers = tables.flatMap(({ columns }) => [...columns].filter(([, role]) => role === 'answer'));
    return answers.map(([column]) => textAt(rows[firstRowFrom(rows, row)] as Row, column));
  });
}

/** The short answers that mean nothing to us by themselves, and the words that the mapping explains. */
function answerWords(
  sheets: readonly Sheet[],
  typed: readonly string[],
  { words: stated = {} }: Mapping,
): AnswerWord[] {
  const { phrases } = vocabularyOf(sheets, {});
  const found = new Map<string, AnswerWord>();
  for (const text of typed) {
    if (text === '' || text.length > LONGEST_WORD || text.includes('\n') || phrases.meaningOf(text)) continue;
    const word = found.get(fold(text)) ?? { text, count: 0, meaning: null };
    found.set(fold(text), { ...word, count: word.count + 1 });
  }
  for (const meaning of MEANINGS) {
    for (const text of stated[meaning] ?? [])
      found.set(fold(text), { text, count: 0, ...found.get(fold(text)), meaning });
  }
  return [...found.values()].sort((a, b) => b.count - a.count).filter(({ meaning }, at) => meaning || at < MOST_WORDS);
}

const STATUSES = { dont_know: "Don't know", declined: 'Declined', not_applicable: 'Not applicable' };

function answerInWords({ answer: { value, status, proposed }, options, isUnclear }: OutlinedQuestion): string {
  const inWords = (given: unknown): string => {
    if (Array.isArray(given)) return given.map(inWords).join(', ');
    if (typeof given === 'object') return 'A cell with an error';
    return options.find(({ id }) => id === given)?.label ?? String(given);
  };
  if (status) return STATUSES[status];
  if (value !== undefined) return isUnclear ? `Not understood: ${inWords(value)}` : inWords(value);
  return proposed === undefined ? '' : `${inWords(proposed)}, if a person confirms it`;
}

/** How the mapping step reads somebody else's questionnaire. */
export const questionnaireReader: FileReader = {
  async sheetsOf(file) {
    const opened = await openUploadedFile(file);
    return opened.kind === 'other' ? opened.sheets : undefined;
  },
  outline(sheets, mapping) {
    const { outline, questions } = outlineQuestionnaire(sheets, mapping);
    const hasSeveralSheets = questions.some(({ sheet }) => sheet !== questions[0]?.sheet);
    const answered = questions.filter((question) => answerInWords(question) !== '');
    const unclear = questions.filter(({ isUnclear }) => isUnclear).length;
    const notUnderstood = unclear > 0 ? `, of which ${unclear} not understood` : '';
    return {
      outline,
      summary: `${count(questions.length, 'question')} and ${count(answered.length, 'answer')}${notUnderstood}`,
      headings: ['Place', 'Section', 'Question', 'Answer', 'Comment'],
      items: questions.map((question) => [
        `Row ${question.row}${hasSeveralSheets ? ` of ${question.sheet}` : ''}`,
        question.section,
        `${question.code} ${question.text}`.trim(),
        answerInWords(question),
        question.answer.comment ?? '',
      ]),
      words: answerWords(sheets, answerTexts(sheets, outline, questions), mapping),
    };
  },
};

/** How it reads a questionnaire that is to become a bank, in which only the questions count. */
export const bankSheetReader: FileReader = {
  async sheetsOf(file) {
    const advice =
      "This is one of vendorvet's own forms, or a response to one. Copy its bank, or upload that bank's files.";
    return (await questionnaireReader.sheetsOf(file)) ?? refuse('unreadable-file', { file: file.name }, advice);
  },
  outline(sheets, mapping) {
    const { outline, headings, items } = questionnaireReader.outline(sheets, mapping);
    const withoutAnswers = (cells: readonly string[]) => cells.slice(0, headings.indexOf('Answer'));
    return {
      outline,
      summary: count(items.length, 'question'),
      headings: withoutAnswers(headings),
      items: items.map(withoutAnswers),
    };
  },
};
