import { capitalise, count, idInWords, sentence } from '../base/words.js';
import type { Result, RuleResult, SectionResult } from '../scoring/result.js';
import type { ResultSummary } from '../scoring/summary.js';
import { oneDecimal, RULE_LABELS, scoreSentence, VERDICT_LABELS } from '../scoring/wording.js';
import { block, paragraph } from './terminal.js';

const BAR_CELLS = 20;
const MOST_OPEN_QUESTIONS = 10;
const MOST_EXPLAINED = 12;

/** Who was assessed, the verdict and how much was answered. */
export function summaryLines(result: Result): string[] {
  const { bank, progress, best_case: best, blockers } = result;
  const desk = result.basis === 'desk' ? " Desk assessment: answered from the vendor's documents." : '';
  const atBest = best.rating !== null && best.rating !== result.rating ? ` At best ${idInWords(best.rating)}.` : '';
  const blocked = blockers.length > 0 ? `, with ${count(blockers.length, 'blocker')}` : '';
  const backing = `${progress.verified} verified, ${progress.with_evidence} with evidence, ${progress.claimed} only claimed`;
  const waiting = progress.awaiting > 0 ? ` Up to ${progress.awaiting} more follow from open answers.` : '';
  return [
    paragraph([result.vendor, result.service].filter(Boolean).join(': ')),
    paragraph(`${bank.title}, version ${bank.version}, as of ${result.as_of}.${desk}`),
    '',
    `${result.headline}. ${scoreSentence(result)}${atBest}`,
    `Verdict: ${VERDICT_LABELS[result.verdict].toLowerCase()}${blocked}.`,
    paragraph(
      `${progress.answered} of ${count(progress.asked - progress.excused, 'question')} answered: ${backing}.${waiting}`,
    ),
  ];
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

function leadOf({ kind, outcome, severity, limits_to }: RuleResult): string {
  const what = kind === 'finding' ? `${severity} finding` : RULE_LABELS[kind];
  if (outcome === 'not_ruled_out') return `Not ruled out (${what})`;
  return kind === 'cap' && limits_to !== null ? `Limited to ${idInWords(limits_to)}` : capitalise(what);
}

export function ruleLines(rule: RuleResult): string[] {
  const waiver = rule.waived ? ` Waived until ${rule.waived_until}.` : '';
  const answers = rule.causes.filter(({ kind }) => kind !== 'finding');
  const findings = rule.causes.length - answers.length;
  const details = [
    answers.flatMap(({ open, text }) => (open ? [] : text)).join(' '),
    ...answers.flatMap(({ open, text }) => (open ? text : [])),
    findings > 0 ? `Because of ${count(findings, 'finding')} below.` : '',
    rule.fix && rule.outcome === 'confirmed' ? `Fix: ${rule.fix}` : '',
  ];
  return [
    paragraph(`${leadOf(rule)}: ${sentence(rule.title)}${waiver}`, 0, 4),
    ...details.filter(Boolean).map((text) => paragraph(text, 2)),
  ];
}

/** One paragraph for a rule among many that are not ruled out: its open answers by their codes. */
function briefLine(rule: RuleResult, codes: ReadonlyMap<string, string>): string {
  const known = rule.causes.flatMap(({ open, text }) => (open ? [] : text));
  const open = rule.causes.flatMap(({ kind, id, open }) =>
    open && kind !== 'finding' ? (kind === 'fact' ? `buyer.${id}` : (codes.get(id) ?? id)) : [],
  );
  const cause = open.length > 0 ? `Open: ${open.join(', ')}.` : 'Because of findings below.';
  const waiver = rule.waived ? `Waived until ${rule.waived_until}.` : '';
  return paragraph([`${leadOf(rule)}: ${sentence(rule.title)}`, waiver, ...known, cause].join(' '), 0, 4);
}

export function resultLines(result: Result): string[] {
  const codes = new Map(result.questions.map(({ id, code }) => [id, code]));
  const rules = (wanted: RuleResult['outcome']) => {
    const listed = result.rules.filter(({ outcome }) => outcome === wanted);
    const isBrief = wanted === 'not_ruled_out' && listed.length > MOST_EXPLAINED;
    return listed.length > 0
      ? ['', ...listed.flatMap((rule) => (isBrief ? briefLine(rule, codes) : ruleLines(rule)))]
      : [];
  };
  const open = result.open_questions;
  const rest = open.length - MOST_OPEN_QUESTIONS;
  const asking = block('Open questions, most worth asking first', [
    ...open.slice(0, MOST_OPEN_QUESTIONS).map(({ text }) => paragraph(text, 2)),
    ...(rest > 0 ? [`  ${rest} more are in the report and in --json.`] : []),
  ]);
  return [
    ...summaryLines(result),
    ...block(
      'Blockers',
      result.blockers.map(({ message }) => paragraph(message, 2)),
    ),
    ...block('Sections', sectionLines(result.sections)),
    ...rules('confirmed'),
    ...asking,
    ...rules('not_ruled_out'),
  ];
}

/** "Conditional, score 52.7, does not pass". */
export function outlineInWords({ headline, score, verdict, best_case: best, blockers }: ResultSummary): string {
  const range =
    verdict === 'undecided' && best.score !== null && best.score !== score ? ` to ${oneDecimal(best.score)}` : '';
  return [
    headline,
    score !== null && `score ${oneDecimal(score)}${range}`,
    verdict !== 'undecided' && VERDICT_LABELS[verdict].toLowerCase(),
    blockers.length > 0 && count(blockers.length, 'blocker'),
  ]
    .filter(Boolean)
    .join(', ');
}
