import type { Bank } from '../bank/bank.js';
import { loadBank } from '../bank/load-bank.js';
import type { Day } from '../base/dates.js';
import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { Source } from '../base/source.js';
import { fold, readDay } from '../base/spellings.js';
import { quote, suggest } from '../base/words.js';
import type { Decision } from '../generated/review.js';
import { appendDecision, parseReview } from '../input/edit-review.js';
import { today } from '../input/today.js';
import { YamlFile } from '../input/yaml-file.js';
import { type Decided, decide, describeDecision, findQuestion } from '../scoring/decide.js';
import { type Difference, diff } from '../scoring/diff.js';
import type { Blocker } from '../scoring/result.js';
import { score } from '../scoring/score.js';
import { type InputFlags, readInputs } from './assessment-inputs.js';
import { changeLines } from './change-lines.js';
import { outlineInWords } from './result-lines.js';
import { block, EXIT, paragraph, print, printDiagnostics, printJson } from './terminal.js';
import { updateTextFile } from './update-file.js';

interface Flags extends InputFlags, Partial<Record<'by' | 'date' | 'value' | 'points' | 'until', string>> {
  readonly review: string;
  readonly reason: string;
  readonly replace?: boolean;
}

const ACTIONS = ['verify', 'confirm', 'correct', 'reject', 'grade', 'accept_not_applicable', 'waive'] as const;
/** The flags that some actions need and no other takes. */
const ACTIONS_OF_FLAG = { value: ['correct', 'confirm'], points: ['grade'], until: ['waive'] };

function readAction(typed: string, flags: Flags): Decision['action'] {
  const action =
    ACTIONS.find((each) => fold(each) === fold(typed)) ??
    refuse('usage', {}, `There is no action ${quote(typed)}. ${suggest(typed, ACTIONS)}`);
  for (const flag of ['value', 'points', 'until'] as const) {
    const owners = ACTIONS_OF_FLAG[flag];
    if (owners.includes(action) && flags[flag] === undefined) refuse('usage', {}, `${quote(action)} needs --${flag}.`);
    if (!owners.includes(action) && flags[flag] !== undefined)
      refuse('usage', {}, `Only ${owners.map(quote).join(' or ')} takes --${flag}.`);
  }
  return action;
}

function readDayFlag(flag: string, typed: string): Day {
  const read = readDay(typed);
  return read.problem === undefined ? read.value : refuse('usage', {}, `--${flag} ${quote(typed)} ${read.problem}`);
}

function readPoints(typed: string): number {
  if (/^(\d|10)$/.test(typed.trim())) return Number(typed);
  return refuse('usage', {}, `--points ${quote(typed)} is not a whole number from 0 to 10.`);
}

/** Rows and lists are written as in a response. Any other value is the text itself. */
function readValueFlag(typed: string, bank: Bank, question: string): unknown {
  const { type } = findQuestion(bank, question);
  const isList = type === 'table' || (type === 'multi_choice' && /^\s*\[/.test(typed));
  return isList && typed.trim() ? new YamlFile(new Source('--value', typed), { keepSpelling: true }).data : typed;
}

function requestOf(bank: Bank, typedAction: string, subject: string, flags: Flags) {
  const action = readAction(typedAction, flags);
  const { value, points, until, date, reason, by } = flags;
  if (reason.trim() === '') refuse('usage', {}, 'Say why with --reason. It is printed in the report.');
  return {
    [action === 'waive' ? 'rule' : 'question']: subject,
    action,
    value: value === undefined ? undefined : readValueFlag(value, bank, subject),
    points: points === undefined ? undefined : readPoints(points),
    until: until === undefined ? undefined : readDayFlag('until', until),
    reason: reason.trim(),
    by: by?.trim() || undefined,
    date: date === undefined ? today() : readDayFlag('date', date),
  };
}

function decidedLines({ decision, replaced }: Decided, difference: Difference, file: string): string[] {
  const { old, new: now } = difference;
  const onlyIn = (blockers: readonly Blocker[], others: readonly Blocker[]) =>
    blockers
      .filter(({ kind, id }) => !others.some((other) => other.kind === kind && other.id === id))
      .map(({ message }) => paragraph(message, 2));
  const isSame = outlineInWords(old) === outlineInWords(now);
  return [
    paragraph(`Added to ${file}: ${describeDecision(decision)}.`),
    ...replaced.map((each) => paragraph(`It replaces ${describeDecision(each)}.`)),
    '',
    ...(isSame ? [] : [paragraph(`Was: ${outlineInWords(old)}.`)]),
    paragraph(`${isSame ? 'Still' : 'Now'}: ${outlineInWords(now)}.`),
    ...block('Blockers lifted', onlyIn(old.blockers, now.blockers)),
    ...block('New blockers', onlyIn(now.blockers, old.blockers)),
    ...changeLines(difference),
  ];
}

export async function run(name: string, file: string, action: string, subject: string, flags: Flags): Promise<number> {
  const bank = await loadBank(name);
  const request = requestOf(bank, action, subject, flags);
  const [response, options] = await readInputs(file, { ...flags, review: undefined });
  const { decided, text } = await updateTextFile(flags.review, LIMITS.responseBytes, (source) => {
    const review = parseReview(source);
    const outcome = decide(bank, response, request, { ...options, review, replace: flags.replace });
    const replaced = (review.decisions ?? []).flatMap((old, index) => (outcome.replaced.includes(old) ? index : []));
    return { decided: outcome, text: appendDecision(source, outcome.decision, replaced) };
  });

  // Scored from the text that was written, so that each warning names its line as the file now is.
  const result = score(bank, response, { ...options, review: parseReview(new Source(flags.review, text)) });
  const difference = diff({ response, result: decided.before }, { response, result });
  const { decision, replaced } = decided;
  printDiagnostics(result.warnings);
  if (flags.json) printJson({ decision, replaced, ...difference, warnings: result.warnings });
  else print(decidedLines(decided, difference, flags.review));
  return EXIT.done;
}
