import type { Bank } from '../bank/bank.js';
import { loadBank } from '../bank/load-bank.js';
import { type Diagnostic, InputError, inReadingOrder, refuse } from '../base/diagnostic.js';
import { count, quote } from '../base/words.js';
import { assessmentsIn } from '../forms/assessment-folder.js';
import { today } from '../input/today.js';
import { type Move, replay } from '../scoring/replay.js';
import type { Blocker } from '../scoring/result.js';
import { checkAsOf } from '../scoring/score.js';
import type { InputFlags } from './assessment-inputs.js';
import { filesAt } from './evidence-files.js';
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
    ...reasons.slice(0, MOST_REASONS).map(({ id, text }) => paragraph(`${id}: ${text}`, 4)),
    ...(rest > 0 ? [`    ${rest} more are in --json.`] : []),
    '',
  ];
}

/** What a replay found. These are the keys of `replay --json`. */
interface Replayed {
  readonly as_of: string;
  replayed: number;
  other_bank: number;
  with_warnings: number;
  readonly moved: Moved[];
  readonly newly_blocked: { file: string; vendor: string; blockers: readonly Blocker[] }[];
  readonly unreadable: { file: string; diagnostics: readonly Diagnostic[] }[];
}

async function replayFolder(oldBank: Bank, newBank: Bank, folder: string, flags: InputFlags): Promise<Replayed> {
  const { asOf = today() } = flags;
  checkAsOf(asOf);
  const given = await filesAt(flags.evidence);
  const assessments = [...assessmentsIn(folder)];
  const found: Replayed = {
    as_of: asOf,
    replayed: 0,
    other_bank: 0,
    with_warnings: 0,
    moved: [],
    newly_blocked: [],
    unreadable: [],
  };
  for (const [index, { response: file, evidence, read }] of assessments.entries()) {
    showProgress(index, assessments.length);
    try {
      const files = evidence === undefined ? given : [...given, ...(await filesAt([evidence]))];
      const { response, context, review } = await read({ evidence: files });
      const received = files.map(({ sha256 }) => sha256);
      const { move, newBlockers, warnings } = replay(oldBank, newBank, response, { context, review, received, asOf });
      found.replayed += 1;
      if (warnings.length > 0) found.with_warnings += 1;
      if (newBlockers.length > 0) found.newly_blocked.push({ file, vendor: response.vendor, blockers: newBlockers });
      if (move) found.moved.push({ file, vendor: response.vendor, service: response.service ?? null, ...move });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.diagnostics[0]?.code === 'wrong-bank') found.other_bank += 1;
      else found.unreadable.push({ file, diagnostics: error.diagnostics });
    }
  }
  showProgress(assessments.length, assessments.length);
  return found;
}

function replayLines(found: Replayed): string[] {
  const { moved, newly_blocked: blocked, unreadable } = found;
  const summary = [
    `${moved.length} of ${count(found.replayed, 'assessment')} would move, as of ${found.as_of}.`,
    blocked.length > 0 && `${blocked.length} would get a first blocker.`,
    found.other_bank > 0 && `${count(found.other_bank, 'response')} to other banks passed over.`,
    found.with_warnings > 0 && `${found.with_warnings} raised warnings, which \`vendorvet score\` shows.`,
    unreadable.length > 0 && `${unreadable.length} could not be read, and may move too.`,
  ];
  const blockedLines = blocked.flatMap(({ file, vendor, blockers }) => [
    paragraph(`${vendor} (${file}) would be blocked:`),
    ...blockers.map(({ message }) => paragraph(message, 2)),
    '',
  ]);
  return [...moved.flatMap(moveLines), ...blockedLines, paragraph(summary.filter(Boolean).join(' '))];
}

export async function run(oldName: string, newName: string, folder: string, flags: InputFlags): Promise<number> {
  const oldBank = await loadBank(oldName);
  const found = await replayFolder(oldBank, await loadBank(newName), folder, flags);
  if (found.replayed + found.unreadable.length === 0) {
    const message = `This folder holds no response to ${quote(oldBank.id)}, so there is nothing to replay.`;
    refuse('unreadable-file', { file: folder }, message);
  }
  printDiagnostics(inReadingOrder(found.unreadable.flatMap(({ diagnostics }) => diagnostics)));
  if (flags.json) printJson(found);
  else print(replayLines(found));
  return found.unreadable.length > 0 ? EXIT.unusable : EXIT.done;
}
