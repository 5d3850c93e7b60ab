import { ASK_FOR_TABLE, refuseKind, SAVE_AS_WORKBOOK } from './file-kinds.js';

// Tells kinds of text apart by their content. Any text would parse as CSV, so that alone shows nothing.

const SAMPLE_CHARACTERS = 200_000;

/** A quoted cell of a CSV file may hold anything, even a Markdown table, so it is replaced by one letter. */
const withoutQuotedCells = (text: string): string =>
  text.replaceAll('""', '').replace(/(^|[,;\t|]) ?"[^"]*"(?= ?(?:[,;\t|]|$))/gm, '$1x');

/** The line under the headings of a Markdown table. */
const isTableRule = (line: string): boolean => /^[\s>|:-]+$/.test(line) && line.includes('|') && line.includes('-');

const shareOf = (lines: readonly string[], pattern: RegExp): number =>
  lines.filter((line) => pattern.test(line)).length / lines.length;

function isYaml(lines: readonly string[]): boolean {
  const content = lines.filter((line) => !/^\s*#|^---|^%YAML/.test(line));
  const key = /^(?:- +)?["']?[\w.-]+(?: [\w.-]+){0,3}["']?:(?: |$)/;
  if (!key.test(content[0] ?? '') || content.some((line) => !key.test(line) && !/^[ -]/.test(line))) return false;
  // A list such as "Q1: Do you…?" has keys too, but neither nests nor names them as programs do.
  return shareOf(content, /^[ -]+[\w"'.-]+:(?: |$)/) > 0 || shareOf(content, /^[a-z_-]+:(?: |$)/) > 0.5;
}

/** A separator with no space after it, other than the one in 1,000. In a sentence, a space follows. */
const TIGHT_SEPARATOR = /\S\t|\t\S|\||[,;](?! |$|\d{3}\b)|\D,\d/;

/** Whether short headings are followed by lines that mostly have as many parts, as in "Vendor, Owner". */
function hasSpacedColumns(lines: readonly string[], separator: string): boolean {
  const rows = lines.map((line) => line.split(separator));
  const isHeading = (part: string) => /^[^?!*]{1,40}$/.test(part) && !part.endsWith('.');
  const start = rows.findIndex((parts) => parts.length > 1 && parts.every(isHeading));
  const below = rows.slice(start + 1);
  if (start < 0 || (start > 0 && below.length < start)) return false;
  return below.filter(({ length }) => length === rows[start]?.length).length >= 0.6 * below.length;
}

const isDelimited = (lines: readonly string[]): boolean =>
  shareOf(lines, TIGHT_SEPARATOR) >= 0.3 ||
  shareOf(lines, /[,;]$/) >= 0.8 ||
  TIGHT_SEPARATOR.test(lines[0] ?? '') ||
  [',', ';'].some((separator) => hasSpacedColumns(lines, separator));

const TITLE = /^#{1,6} \S|^(?:={3,}|-{3,})$/;
const MARKUP = /\*\*\S[^*]*\*\*|^\s*(?:[-*] )?(?:\[[ xX]\]|[☐☑☒])/;
const ASKS = /[?？]|^\W*(?:\d+\W+)?(?:Describe|Explain|List|Provide)\b/;
const ANSWER = /^\W*(?:(?:A\d*|Answer|Response)\s?:|(?:Yes|No)(?:$|[,.] ))|\?\s+(?:Yes|No|We|Our)\b/i;

/** In a list each line stands alone. Prose has markup, answers under its questions, or paragraphs. */
function isProse(all: readonly string[], text: string): boolean {
  const lines = all.filter((line) => !TITLE.test(line));
  // Titles may divide a list, as long as nearly all that stands under them is questions.
  const isTitled = all.length - lines.length > 1 || /^#{1,6} .*\r?\n\r?\n/.test(text);
  const fromFirstQuestion = lines.slice(lines.findIndex((line) => ASKS.test(line)));
  const isQuestions = shareOf(fromFirstQuestion, ASKS) >= 0.9;
  const hasMarkup = lines.filter((line) => MARKUP.test(line)).length > 1 || (isTitled && !isQuestions);
  if (hasMarkup || shareOf(lines, ANSWER) >= 0.15) return true;
  const follows = (above: RegExp, own: RegExp) =>
    lines.filter((line, at) => own.test(line) && above.test(lines[at - 1] ?? '')).length / lines.length;
  const isWrapped = follows(/^.{50,}[\p{L},]$/u, /^\p{Ll}/u) >= 0.15;
  const isAnswered = follows(/[?？]$/, /^\s*(?:We|Our|Yes|No)\b[^?]*$/) >= 0.15;
  const hasParagraphs =
    (lines.length === 1 || /\S\s?\n\s?\n/.test(text)) && shareOf(lines, /\p{Ll}{2}\. \p{Lu}|。./u) >= 0.25;
  return isWrapped || isAnswered || hasParagraphs;
}

export function refuseProse(file: string, what: string): never {
  return refuseKind(file, `${what} with no table, and only tables are read`, ASK_FOR_TABLE);
}

/** Says how a text holds its table, and refuses one that has none by its true name. */
export function checkTextKind(text: string, file: string): 'markdown' | 'delimited' | 'list' {
  const start = text.slice(0, SAMPLE_CHARACTERS).trimStart();
  const saveAsTable = 'Export its records as a CSV file or a workbook, with one in each row.';
  if (/^<(!doctype|html|\?xml|table)/i.test(start)) refuseKind(file, 'a web page or an XML file', SAVE_AS_WORKBOOK);
  if (/^(?:\[\s*)*\{\s*["}]|^(?:\[\s*)+["\]]/.test(start)) refuseKind(file, 'a JSON file', saveAsTable);
  const lines = withoutQuotedCells(start)
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== '' && !line.startsWith('```'));
  if (isYaml(lines)) refuseKind(file, 'a YAML file', saveAsTable);
  if (lines.some((line, at) => isTableRule(line) && lines[at - 1]?.includes('|'))) {
    return 'markdown';
  }
  if (lines.length === 0 || /^"?sep=/i.test(start) || isDelimited(lines)) return 'delimited';
  return isProse(lines, start) ? refuseProse(file, 'text') : 'list';
}
