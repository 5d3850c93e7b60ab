import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import type { Option } from '../base/field.js';
import { fold } from '../base/spellings.js';
import { listOf, quote } from '../base/words.js';
import type { Answer } from '../generated/response.js';
import { readCellValue, whyUnreadable } from '../spreadsheet/cell-value.js';
import { addressOf, placeOf } from '../spreadsheet/sheet.js';
import type { Kind } from './question-types.js';
import { leaningOf } from './scoring/propose.js';
import { type Step, stepNamed } from './scoring/steps.js';
import { headingOf } from './tables/header.js';
import type { Item } from './tables/items.js';
import { answerMarkedBy } from './tables/table.js';
import { headsVerdicts } from './words/headings.js';
import type { Phrases, YesOrNo } from './words/phrases.js';
import { asksSomething } from './words/wording.js';

/** The id of the option that a text names. HECVAT names one such as "1) Yes" by its number. */
export function optionNamed(text: string, options: readonly Option[], phrases: Phrases): string | undefined {
  const meaning = phrases.meaningOf(text);
  const named = options.find(({ id, label }) => (meaning ? id === meaning : fold(label) === fold(text)));
  return (named ?? options.find(({ label }) => label.startsWith(`${text})`)))?.id;
}

/** Words by which the rest of an answer takes back some of its Yes or No. */
const QUALIFIES =
  /\b(?:but|except|however|only (?:on|for|if|in|when|with)|unless|although|partial(?:ly)?|partly|aber|außer|mais|sauf|pero|salvo)\b|\b(?:yes (?:and|or) no)\b|ただし|但/i;

const guess = (proposed: string, comment: string): Answer => ({ proposed, source: 'import', comment });

/** A question, with the answer that the file expects to it, if it states one. */
interface Asked extends Kind {
  readonly text: string;
  readonly expected?: string;
  readonly steps: readonly Step[];
}

/** The answer that would comply: the one that the file expects, or else our guess. */
const goodAnswer = ({ text, expected = '' }: Asked, phrases: Phrases) =>
  phrases.isYesOrNo(expected) ? phrases.meaningOf(expected) : leaningOf(text).good;

/** To comply is to give the good answer, so "Compliant" means No to a question about a breach. */
const answerByVerdict = (verdict: string, asked: Asked, phrases: Phrases): YesOrNo =>
  goodAnswer(asked, phrases) === verdict ? 'yes' : 'no';

/** Under a heading such as "Compliant", a Yes may be the verdict or the answer, unless the file says that Yes is good. */
const isVerdictOrAnswer = (heading: string, { text, expected = '' }: Asked, phrases: Phrases): boolean =>
  headsVerdicts(heading) && asksSomething(text) && phrases.meaningOf(expected) !== 'yes';

/** What an answer that is no option seems to say. All that was typed is kept, for the person who confirms it. */
function inferredAnswer(typed: string, asked: Asked, phrases: Phrases): (Answer & { chosen?: string }) | undefined {
  const verdict = phrases.verdictOf(typed);
  const meaning = verdict ?? (QUALIFIES.test(typed) ? undefined : phrases.leadingMeaningOf(typed));
  if (meaning === 'not_applicable') return { status: meaning, comment: typed };
  if (!meaning || !asked.options.some(({ id }) => id === meaning)) return undefined;
  if (!verdict) return guess(meaning, typed);
  // To a requirement, "Compliant" is a plain yes.
  return asksSomething(asked.text)
    ? guess(answerByVerdict(verdict, asked, phrases), typed)
    : { value: verdict, chosen: verdict };
}

export function answerOf(
  { answers, table }: Item,
  code: string,
  kind: Asked,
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
  const heading = headingOf(table.header, cell.column);
  if ((chosen === 'yes' || chosen === 'no') && isVerdictOrAnswer(heading, kind, phrases))
    return guess(answerByVerdict(chosen, kind, phrases), `${heading}: ${typed}`);
  if (chosen) return { value: chosen, chosen };
  // Words in a column of marks are no mark.
  const inferred = answerMarkedBy(table, cell.column) === undefined && inferredAnswer(typed, kind, phrases);
  if (inferred) return inferred;
  const advice = typed.length < 20 ? ' If it means one of those, add it to the words of the mapping.' : '';
  return leaveAsTyped(
    typed,
    `${quote(typed)} is not ${kind.type === 'choice' ? 'one of the options.' : `a plain yes or no.${advice}`}`,
  );
}
