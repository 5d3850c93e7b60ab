import Handlebars from 'handlebars';
import { isDay } from '../../base/dates.js';
import { megabytes } from '../../base/limits.js';
import { count, idInWords } from '../../base/words.js';
import { oneDecimal } from '../../scoring/wording.js';
import { type Helpers, markup, textOf } from './helper.js';

const NOTHING = '–';
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const KB = 1024;

const dayInWords = (date: Date) => `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;

/** What is not an ISO day or time is shown as it is: `Date` would guess at it, or roll 30 February over. */
function dateIn(value: unknown, write: (date: Date) => string): string {
  const text = value instanceof Date ? value.toISOString() : textOf(value);
  if (text === '') return NOTHING;
  const date = new Date(text);
  return isDay(text.slice(0, 10)) && !Number.isNaN(date.getTime()) ? write(date) : text;
}

function sizeInWords(bytes: number): string {
  if (bytes < KB) return count(bytes, 'byte');
  return bytes < 1000 * KB ? `${Math.ceil(bytes / KB)} KB` : megabytes(bytes);
}

const pairsOf = (params: readonly unknown[], first: string, second: string) =>
  params.flatMap((value, index) => (index % 2 === 0 ? { [first]: value, [second]: params[index + 1] } : []));

export const FORMATS: Helpers = {
  day: ({ params: [day] }) => dateIn(day, dayInWords),
  moment: ({ params: [time] }) =>
    dateIn(time, (date) => `${dayInWords(date)}, ${date.toISOString().slice(11, 16)} UTC`),
  score: ({ params: [score] }) => (textOf(score) === '' ? NOTHING : oneDecimal(Number(score))),
  count: ({ params: [number, singular, plural] }) =>
    count(Number(number ?? 0), textOf(singular), plural === undefined ? undefined : textOf(plural)),
  words: ({ params: [id] }) => idInWords(textOf(id)),
  size: ({ params: [bytes] }) => sizeInWords(Number(bytes)),
  /** A message, with its backticked words as code. */
  coded: ({ params: [message] }) =>
    markup(
      textOf(message)
        .split(/`([^`\n]+)`/)
        .map((piece) => Handlebars.escapeExpression(piece))
        .map((piece, index) => (index % 2 === 1 ? `<code>${piece}</code>` : piece))
        .join(''),
    ),
  concat: ({ params }) => params.map(textOf).join(''),
  // The round trip through bytes replaces half a surrogate pair, on which encodeURIComponent throws.
  encode: ({ params: [text] }) => encodeURIComponent(Buffer.from(textOf(text)).toString()),
  eq: ({ params: [one, other] }) => one === other,
  choices: ({ params }) => pairsOf(params, 'id', 'label'),
  crumbs: ({ params }) => pairsOf(params, 'label', 'href'),
};
