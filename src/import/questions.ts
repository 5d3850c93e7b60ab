import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { idFrom, uniqueNamer } from '../base/ids.js';
import { LIMITS } from '../base/limits.js';
import { count, quote } from '../base/words.js';
import type { Answer } from '../generated/response.js';
import { placeOf } from '../spreadsheet/sheet.js';
import { answerOf } from './answers.js';
import { type Kind, kindOf, kindOnScale } from './question-types.js';
import type { Questionnaire } from './questionnaire.js';
import { guideOf, legendReader, type Step } from './scoring/steps.js';
import { isCaiq } from './tables/framework.js';
import type { Item } from './tables/items.js';
import type { Vocabulary } from './words/answer-kinds.js';
import { type WorkbookScoring, workbookScoringReader } from './workbook-scoring.js';

/** One of someone else's questions, in our terms. */
export interface ImportedQuestion extends Kind {
  readonly item: Item;
  readonly own: WorkbookScoring;
  /** The scale that the file gives for all its questions, if it has one. */
  readonly legend: readonly Step[];
  readonly id: string;
  readonly code: string;
  readonly text: string;
  readonly help?: string;
  readonly answer: Answer;
  /** The id of the option that the answer names. */
  readonly chosen?: string;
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
  const legendOf = legendReader(questionnaire.items, questionnaire.framework ? [] : questionnaire.otherSheets);
  const claimId = uniqueNamer();
  const claimCode = uniqueNamer((code, copy) => `${code} (${copy})`);
  return questionnaire.items.map((item, index) => {
    const own = scoringOf(item);
    const code = claimCode(item.code || (item.table.code === undefined ? `Q${index + 1}` : `Row ${item.row.number}`));
    const text = own.text || code;
    const legend = legendOf(item);
    const steps = questionnaire.framework ? [] : ([guideOf(item), legend].find(({ length }) => length > 0) ?? []);
    const kind = kindOnScale(
      kindOf(item, text, own, isCaiq(questionnaire.framework), vocabulary),
      item,
      steps,
      phrases,
    );
    const { chosen, ...said }: Answer & { chosen?: string } = answerOf(
      item,
      code,
      { ...kind, text, expected: own.expected, steps },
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
    return {
      item,
      own,
      legend,
      id,
      code,
      text,
      help,
      ...kind,
      answer: { ...said, ...(comment && { comment }) },
      chosen,
    };
  });
}
