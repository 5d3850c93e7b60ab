import { loadBank } from '../bank/load-bank.js';
import { type Diagnostic, InputError, inReadingOrder, refuse } from '../base/diagnostic.js';
import { count, quote } from '../base/words.js';
import { assessmentsIn } from '../forms/assessment-folder.js';
import { today } from '../input/today.js';
import { type Move, replay } from '../scoring/replay.js';
import type { Blocker } from '../scoring/result.js';
import { checkAsOf } from '../scoring/score.js';
import type { InputFlags } from './assessment-inputs.js';
import { outlineInWords } from './result-lines.js';
import { EXIT, paragraph, print, printDiagnostics, printJson, showProgress } from './terminal.js';

type Moved = Move & { readonly file: string; readonly vendor: string; readonly service: string | null };

const MOST_REASONS = 8;

function moveLines({ file, vendor, service, old, new: now, reasons }: Moved): string[] {
  const rest = reasons.length - MOST_REASONS;
  // While both are undecided the headline hides the rating that moved.
  const rating = ({ verdict, rating: id }: Move['old']) =>
    verdict === 'undecided' ? `; rated ${id} until the open questions are settled` : '';
  return [
    paragraph(`${[vendor, service].filter(Boolean).join(': ')} (${file})`),
    paragraph(`Was: ${outlineInWords(old)}${rating(old)}.`, 2),
    paragraph(`Now: ${outlineInWords(now)}${rating(now)}.`, 2),
    ...reasons.slice(0, MOST_REASONS).map(({ text }) => paragraph(text, 4)),
    ...(rest > 0 ? [`    ${rest} more are in --json.`] : []),
    '',
  ];
}

export async function run(
  oldName: string,
  newName: string,
  folder: string,
  { asOf = today(), json }: InputFlags,
): Promise<number> {
  checkAsOf(asOf);
  const oldBank = await loadBank(oldName);
  const newBank = await loadBank(newName);
  const assessments = [...assessmentsIn(folder)];
  const moved: Moved[] = [];
  const blocked: { file: string; vendor: string; blockers: readonly Blocker[] }[] = [];
  const unreadable: { file: string; diagnostics: readonly Diagnostic[] }[] = [];
  let replayed = 0;
  let otherBank = 0;
  let withWarnings = 0;

  for (const [index, { response: file, read }] of assessments.entries()) {
    showProgress(index, assessments.length);
    try {
      const { response, context, review } = await read();
      const { move, newBlockers, warnings } = replay(oldBank, newBank, response, { context, review, asOf });
      replayed += 1;
      if (warnings.length > 0) withWarnings += 1;
      if (newBlockers.length > 0) blocked.push({ file, vendor: response.vendor, blockers: newBlockers });
      if (move) moved.push({ file, vendor: response.vendor, service: response.service ?? null, ...move });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.diagnostics[0]?.code === 'wrong-bank') otherBank += 1;
      else unreadable.push({ file, diagnostics: error.diagnostics });
    }
  }
  showProgress(assessments.length, assessments.length);
  if (replayed + unreadable.length === 0) {
    refuse(
      'unreadable-file',
      { file: folder },
      `This folder holds no response to ${quote(oldBank.id)}, so there is nothing to replay.`,
    );
  }

  printDiagnostics(inReadingOrder(unreadable.flatMap(({ diagnostics }) => diagnostics)));
  const notes = [
    blocked.length > 0 && `${blocked.length} would get a first blocker.`,
    otherBank > 0 && `${count(otherBank, 'response')} to other banks passed over.`,
    withWarnings > 0 && `${withWarnings} raised warnings, which \`vendorvet score\` shows.`,
    unreadable.length > 0 && `${unreadable.length} could not be read, and may move too.`,
  ];
  const summary = [`${moved.length} of ${count(replayed, 'assessment')} would move, as of ${asOf}.`, ...notes]
    .filter(Boolean)
    .join(' ');
  const blockedLines = blocked.flatMap(({ file, vendor, blockers }) => [
    paragraph(`${vendor} (${file}) would be blocked:`),
    ...blockers.map(({ message }) => paragraph(message, 2)),
    '',
  ]);
  if (json)
    printJson({
      as_of: asOf,
      replayed,
      other_bank: otherBank,
      with_warnings: withWarnings,
      moved,
      newly_blocked: blocked,
      unreadable,
    });
  else print([...moved.flatMap(moveLines), ...blockedLines, paragraph(summary)]);
  return unreadable.length > 0 ? EXIT.unusable : EXIT.done;
}
