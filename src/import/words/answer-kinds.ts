import { fold } from '../../base/spellings.js';
import { type Sheet, textAt } from '../../spreadsheet/sheet.js';
import { roleOf } from './headings.js';
import type { Phrases } from './phrases.js';

// A blank questionnaire often says what kind of answer it wants, and sometimes does so in the column for the answers.

/** The kind of answer that a file asks for: words, or one of some options. */
export type WantedAnswer = 'text' | readonly string[];

const YES_OR_NO = /^(?:y ?[/ ]? ?n|yes(?: or | ?- ?| )?no(?: ?n\/?a)?|bool(?:ean)?|binary|true false)$/;
const IN_WORDS =
  /^(?:(?:free|open|long|short|plain)[ -]?(?:text|form|ended|answer)|text(?: ?(?:area|box|field))?|narrative|descriptive|string|paragraph|numeric|number|integer|date|url|(?:file )?upload|attachment|freitext|texte? libre|texto(?: libre)?|自由記述|記述式?)$/;

/** The options in a cell such as "Yes / No / Partly". */
export function splitOptions(text: string): string[] {
  const list = text.replace(/^[[(<](.*)[\])>]$/s, '$1').replace(/\bN\/A\b/gi, 'NA');
  const separator = [/\n/, /\|/, /;/, /[/／]/, /,/].find((each) => each.test(list));
  return separator
    ? list.split(separator).flatMap((option) => option.trim().replace(/^(["'])(.*)\1$/, '$2') || [])
    : [];
}

/** Reads the words for kinds of answer, and the codes for them that another sheet of the file defines. */
export class AnswerKinds {
  readonly #defined = new Map<string, WantedAnswer>();
  readonly #phrases: Phrases;

  constructor(sheets: readonly Sheet[], phrases: Phrases) {
    this.#phrases = phrases;
    for (const sheet of sheets) this.#takeDefinitions(sheet);
  }

  /** `undefined` when the text names no kind. */
  namedBy(text: string): WantedAnswer | undefined {
    if (text.length > 80 || this.#phrases.meaningOf(text)) return undefined;
    const folded = fold(text);
    const defined = this.#defined.get(folded);
    if (defined) return defined;
    if (YES_OR_NO.test(folded)) return ['Yes', 'No'];
    if (IN_WORDS.test(folded)) return 'text';
    const options = splitOptions(
      text.replace(/ ?(?:\+|\(|\bwith\b|\band\b).*(?:text|expla|detail|comment|evid).*/i, ''),
    );
    const meanings = options.map((option) => this.#phrases.meaningOf(option));
    return meanings.includes('yes') && meanings.includes('no') ? options : undefined;
  }

  /** A sheet of definitions has a column of codes and one of kinds, and no questions. */
  #takeDefinitions({ rows }: Sheet): void {
    const [header] = rows;
    const headings = [...(header?.cells.values() ?? [])].slice(0, 20);
    const [code, kind, options, question] = ['code', 'answerKind', 'options', 'question'].map(
      (role) => headings.find(({ text }) => roleOf(text) === role)?.column,
    );
    if (!code || !kind || question) return;
    for (const row of rows.slice(1)) {
      const listed = splitOptions(textAt(row, options));
      const wanted = listed.length > 1 ? listed : (this.namedBy(textAt(row, kind)) ?? 'text');
      if (/\p{L}/u.test(textAt(row, code))) this.#defined.set(fold(textAt(row, code)), wanted);
    }
  }
}

/** The words that the cells of one file are read by. */
export interface Vocabulary {
  readonly phrases: Phrases;
  readonly kinds: AnswerKinds;
}
