import { count, idInWords } from '../base/words.js';
import { reasonsOf } from '../scoring/reasons.js';
import type { Blocker, Result, SectionResult, UnplacedAnswer } from '../scoring/result.js';
import type { ResultSummary } from '../scoring/summary.js';
import { nameOf, oneDecimal, scoreSentence, verdictInWords } from '../scoring/wording.js';
import { reasonLines, undisclosedLines } from './reason-lines.js';
import { block, paragraph } from './terminal.js';

const BAR_CELLS = 20;
const MOST_OPEN_QUESTIONS = 10;

/** Who was assessed, the verdict and how much was answered. */
export function summaryLines(result: Result): string[] {
  const { bank, progress, best_case: best, blockers } = result;
  const desk = result.basis === 'desk' ? " Desk assessment: answered from the vendor's documents." : '';
  // The headline of a vendor that fails already names its best case.
  const couldBeBetter = result.verdict !== 'fail' && best.rating !== result.rating;
  const atBest = couldBeBetter && best.rating !== null ? ` At best ${idInWords(best.rating)}.` : '';
  const answered =
    result.answered_version === bank.version ? '' : ` The response was made for version ${result.answered_version}.`;
  const blocked = blockers.length > 0 ? `, with ${count(blockers.length, 'blocker')}` : '';
  const backing = `${progress.verified} verified, ${progress.with_evidence} with evidence, ${progress.claimed} only claimed`;
  const waiting = progress.awaiting > 0 ? ` Up to ${progress.awaiting} more may follow from open answers.` : '';
  return [
    paragraph([result.vendor, result.service].filter(Boolean).join(': ')),
    paragraph(`${bank.title}, version ${bank.version}, as of ${result.as_of}.${answered}${desk}`),
    '',
    `${result.headline}. ${scoreSentence(result)}${atBest}`,
    `Verdict: ${verdictInWords(result).toLowerCase()}${blocked}.`,
    ...ifSignedLines(result),
    paragraph(
      `${progress.answered} of ${count(progress.asked - progress.excused, 'question')} answered: ${backing}.${waiting}`,
    ),
  ];
}

/** Nothing is said of clauses that would leave the headline as it is. */
function ifSignedLines({ if_signed: signed, headline, rules }: Result): string[] {
  if (!signed || (signed.needed.length === 0 && signed.headline === headline)) return [];
  const clauses = signed.needed.length > 0 ? signed.needed : signed.clauses;
  const these = clauses.length === 1 ? 'this clause is signed' : `these ${clauses.length} clauses are signed`;
  const leads = {
    pass: `${signed.needed.length > 0 ? 'Passes' : signed.headline} if ${these}:`,
    undecided: `Could pass if ${these} and the open questions are settled:`,
    fail: `${signed.headline} if ${these}, which is still no pass:`,
  };
  const titleOf = (id: string) => rules.find(({ clause }) => clause === id)?.clause_title ?? id;
  return [leads[signed.verdict], ...clauses.map((id) => paragraph(titleOf(id), 2))];
}

function sectionLines(sections: readonly SectionResult[]): string[] {
  const flatten = (list: readonly SectionResult[], indent: string): (SectionResult & { label: string })[] =>
    list.flatMap((section) => [
      { ...section, label: indent + section.title.replace(/\s+/g, ' ') },
      ...flatten(section.sections?.filter(({ score }) => score !== null) ?? [], `${indent}  `),
    ]);
  const rows = flatten(sections, '  ');
  const width = Math.max(...rows.map(({ label }) => label.length));
  return rows.map(({ label, score, asked, best_case: best }) => {
    if (score === null || best === null) return `${label.padEnd(width)}  nothing to count`;
    const cells = (percent: number) => Math.floor((percent * BAR_CELLS) / 100);
    const bar = '█'.repeat(cells(score)).padEnd(cells(best), '░').padEnd(BAR_CELLS, '·');
    const note = best > score ? `  up to ${oneDecimal(best)}` : asked === 0 ? '  no question was asked' : '';
    return `${label.padEnd(width)}  ${bar} ${oneDecimal(score).padStart(5)}${note}`;
  });
}

const DECIDABLE: readonly Blocker['kind'][] = ['stale_decision', 'unscored_admission', 'unverified', 'contradiction'];

function blockerLines({ blockers }: Result): string[] {
  const isDecidable = blockers.some(({ kind }) => DECIDABLE.includes(kind));
  return [
    ...blockers.map(({ message }) => paragraph(message, 2)),
    ...(isDecidable ? ["  `vendorvet decide` records the analyst's decisions."] : []),
    ...(blockers.some(({ kind }) => kind === 'unconfirmed_scoring')
      ? ['  To confirm a statement of scoring.rules, check it and remove its `proposed`.']
      : []),
    ...(blockers.some(({ kind }) => kind === 'unconfirmed_answers')
      ? ['  To confirm an answer in the response, check it and change its `proposed` to `value`.']
      : []),
  ];
}

function openQuestionLines({ open_questions: open }: Result): string[] {
  const rest = open.length - MOST_OPEN_QUESTIONS;
  return [
    ...open.slice(0, MOST_OPEN_QUESTIONS).map(({ text }) => paragraph(text, 2)),
    ...(rest > 0 ? [`  ${rest} more are in the report and in --json.`] : []),
  ];
}

function missingFileLines({ questions }: Result): string[] {
  const lines = questions.flatMap((question) => {
    const names = question.evidence.flatMap(({ name, received }) => (received ? [] : name));
    return names.length > 0 ? paragraph(`${nameOf(question)}: ${names.join(', ')}`, 2) : [];
  });
  return lines.length > 0 ? [...lines, '  These count as evidence once --evidence names them.'] : [];
}

function unplacedLines({ id, text, answer, comment, files }: UnplacedAnswer): string[] {
  const details = [
    ...(answer?.split('\n') ?? []),
    comment && `Comment: ${comment}`,
    files.length > 0 && `Files: ${files.join(', ')}`,
  ];
  return [paragraph(text ? `${id}: ${text}` : id, 2), ...details.flatMap((line) => (line ? paragraph(line, 4) : []))];
}

export function resultLines(result: Result): string[] {
  const { confirmed, undisclosed, waived } = reasonsOf(result);
  const adjustments = result.adjustments.map(({ by, text }) => paragraph(`By ${by}: ${text}`, 2));
  return [
    ...summaryLines(result),
    ...block('Blockers', blockerLines(result)),
    ...block('Sections', sectionLines(result.sections)),
    ...block('Confirmed', confirmed.flatMap(reasonLines)),
    ...block('Open questions, most worth asking first', openQuestionLines(result)),
    ...block('Not disclosed', undisclosedLines(undisclosed, result)),
    ...block('Waived', waived.flatMap(reasonLines)),
    ...block('Listed, not received', missingFileLines(result)),
    ...block('Answers with no place in this bank, which do not count', result.unplaced_answers.flatMap(unplacedLines)),
    ...block('Adjustments to included banks', adjustments),
  ];
}

function ifSignedInWords({ if_signed: signed, headline }: ResultSummary): string | undefined {
  if (!signed) return undefined;
  if (signed.needed.length > 0) return `passes with ${count(signed.needed.length, 'clause')} signed`;
  if (signed.headline === headline) return undefined;
  const outcome = signed.verdict === 'undecided' ? 'could pass' : signed.headline;
  return `${outcome} with ${count(signed.clauses.length, 'clause')} signed`;
}

/** "Conditional, score 52.7, does not pass". */
export function outlineInWords(summary: ResultSummary): string {
  const { headline, score, verdict, best_case: best, blockers } = summary;
  const range =
    verdict === 'undecided' && best.score !== null && best.score !== score ? ` to ${oneDecimal(best.score)}` : '';
  return [
    headline,
    score !== null && `score ${oneDecimal(score)}${range}`,
    verdict !== 'undecided' && verdictInWords(summary).toLowerCase(),
    ifSignedInWords(summary),
    blockers.length > 0 && count(blockers.length, 'blocker'),
  ]
    .filter(Boolean)
    .join(', ');
}
