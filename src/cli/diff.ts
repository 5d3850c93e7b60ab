import { loadBank } from '../bank/load-bank.js';
import { inReadingOrder } from '../base/diagnostic.js';
import { capitalise, count, sentence } from '../base/words.js';
import { readResponse } from '../forms/read-response.js';
import { type Difference, diff, type QuestionChange, type RuleChange, type Scored } from '../scoring/diff.js';
import { score } from '../scoring/score.js';
import { nameOf, OUTCOME_LABELS, RULE_LABELS, STATE_LABELS } from '../scoring/wording.js';
import { type InputFlags, scoreOptions } from './assessment-inputs.js';
import { outlineInWords } from './result-lines.js';
import { block, EXIT, paragraph, print, printDiagnostics, printJson } from './terminal.js';

type Flags = InputFlags & Partial<Record<'oldBank' | 'oldContext' | 'oldReview', string>>;

const CHANGES = { changed: '', notes: ': only its comment or evidence changed', added: ': new', removed: ': gone' };

function questionLines(question: QuestionChange): string[] {
  const notes = (side: QuestionChange['old']) =>
    [
      side?.comment && `Comment: ${sentence(side.comment)}`,
      side?.evidence.length &&
        `Evidence: ${side.evidence.map(({ name, sha256 }) => `${name} (${sha256.slice(0, 8)})`).join(', ')}.`,
    ]
      .filter(Boolean)
      .join(' ');
  const showsNotes = notes(question.old) !== notes(question.new);
  const line = (label: string, side: QuestionChange['old']) => {
    if (!side) return [];
    const state = side.state === 'answered' ? '' : STATE_LABELS[side.state];
    const said = side.corrected_from === undefined ? '' : `, corrected by the analyst from ${side.corrected_from}`;
    const points = side.points === null ? '' : ` (${count(side.points, 'point')})`;
    return paragraph(
      `${label}: ${sentence([state, side.answer].filter(Boolean).join(': ') + said + points)} ${showsNotes ? notes(side) : ''}`,
      4,
    );
  };
  return [
    paragraph(nameOf(question) + CHANGES[question.change], 2),
    line('Old', question.old),
    line('New', question.new),
  ].flat();
}

function ruleLine({ kind, title, old, new: now }: RuleChange): string {
  const state = (side: RuleChange['old']) =>
    side ? OUTCOME_LABELS[side.outcome] + (side.waived ? ' and waived' : '') : 'not in the bank';
  return paragraph(`${capitalise(RULE_LABELS[kind])}, was ${state(old)}, now ${state(now)}: ${sentence(title)}`, 2);
}

function diffLines({ old, new: now, questions, rules }: Difference): string[] {
  return [
    `Old: ${outlineInWords(old)} (scored by version ${old.bank.version}).`,
    `New: ${outlineInWords(now)} (scored by version ${now.bank.version}).`,
    ...(questions.length === 0 ? ['', 'No answer changed.'] : []),
    ...block(`${count(questions.length, 'question')} changed`, questions.flatMap(questionLines)),
    ...block(`${count(rules.length, 'rule')} changed outcome`, rules.map(ruleLine)),
  ];
}

export async function run(bank: string, oldFile: string, newFile: string, flags: Flags): Promise<number> {
  const newBank = await loadBank(bank);
  const scored = async (under: typeof newBank, file: string, inputs: InputFlags): Promise<Scored> => {
    const response = await readResponse(file);
    return { response, result: score(under, response, await scoreOptions({ ...inputs, matchById: true })) };
  };
  const { oldBank, oldContext = flags.context, oldReview = flags.review } = flags;
  const older = await scored(oldBank === undefined ? newBank : await loadBank(oldBank), oldFile, {
    ...flags,
    context: oldContext,
    review: oldReview,
  });
  const newer = await scored(newBank, newFile, flags);

  const warnings = inReadingOrder([...older.result.warnings, ...newer.result.warnings]);
  const difference = diff(older, newer);
  printDiagnostics(warnings);
  if (flags.json) printJson({ ...difference, warnings });
  else print(diffLines(difference));
  return EXIT.done;
}
