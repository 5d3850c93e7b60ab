import { capitalise, count, listFirstFew, listOf, quote } from '../base/words.js';
import { columnName } from '../spreadsheet/sheet.js';
import type { Import } from './import-questionnaire.js';
import type { ImportedQuestion } from './questions.js';
import { scoringLines } from './scoring/in-words.js';
import { frameworkInWords } from './tables/framework.js';
import { headingOf } from './tables/header.js';
import { sheetInWords } from './tables/remarks.js';
import type { Table } from './tables/table.js';
import type { Total, Totals } from './totals.js';
import type { Points } from './workbook-scoring.js';

// What an import found, in words, so that a person can see a wrong reading and overrule it.

const MOST_UNREAD = 6;

function columnsInWords(table: Table): string[] {
  const { header, code, question, answers, comments, section, roles, unread } = table;
  const named = (column: number) => {
    // Above the codes, some sheets have the title of their first section.
    const heading = column === code && header.roles.get(column) !== 'code' ? '' : headingOf(header, column);
    return columnName(column) + (heading && ` (${heading.length > 40 ? `${heading.slice(0, 40)}…` : heading})`);
  };
  const rest = unread.length > MOST_UNREAD ? [`${unread.length - MOST_UNREAD} more`] : [];
  const line = (label: string, columns: readonly (number | undefined)[], more: string[] = []) => {
    const names = columns.flatMap((column) => (column === undefined ? [] : named(column)));
    return names.length > 0 ? `${label}: ${[...names, ...more].join(', ')}` : [];
  };
  return [
    line('codes', [code]),
    line('questions', [question]),
    answers.length === 0
      ? 'answers: no such column'
      : line(answers.length > 1 ? 'answers, as a mark' : 'answers', answers),
    line('comments', comments),
    line('sections', [section]),
    line('weights', [roles.statedWeight ?? roles.weight]),
    line('expected answers', [roles.expected]),
    line('knock-outs', [roles.nonNegotiable]),
    line('scoring guides', [roles.scoringGuide]),
    line('kinds of answer', [roles.answerKind, roles.options]),
    line('guidance', [roles.guidance]),
    line('not read', unread.slice(0, MOST_UNREAD), rest),
  ].flat();
}

export function layoutLines({ questionnaire: { tables }, questions, sheets, outline }: Import): string[] {
  const columns = tables.map((table) => columnsInWords(table).map((line) => `  ${line}`));
  const isRead = (name: string) => tables.some(({ sheet }) => sheet.name === name);
  const others = sheets.filter(({ name, rows }) => rows.length > 0 && !isRead(name));
  return [
    ...tables.flatMap((table, index) => {
      const { sheet, header } = table;
      const asked = count(questions.filter(({ item }) => item.table === table).length, 'question');
      const top = header.row ? `header in row ${header.row.number}` : 'no header';
      const isSame = columns[index]?.join() === columns[index - 1]?.join();
      const lead = `${sheet.name ? capitalise(sheetInWords(sheet)) : 'Table'}: ${asked}, ${top}${isSame ? ', the same columns' : ''}.`;
      return [lead, ...(isSame ? [] : (columns[index] ?? []))];
    }),
    ...outline.unread.flatMap(({ message, rows }) => (rows ? message : [])),
    ...sheets.flatMap(({ unread = [] }) => unread),
    ...(others.length > 0
      ? [
          `No answers were taken from ${listOf(
            others.map(({ name, isHidden }) => quote(name) + (isHidden ? ' (hidden)' : '')),
            'or',
          )}.`,
        ]
      : []),
  ];
}

function answerInWords({ type, answer, chosen }: ImportedQuestion): string {
  if (answer.status) return answer.status === 'not_applicable' ? 'not applicable' : 'not known or declined';
  if (answer.proposed !== undefined) return 'proposed';
  if (answer.value === undefined) return 'blank';
  if (chosen) return chosen === 'yes' || chosen === 'no' ? chosen : 'another option';
  return type === 'text' && typeof answer.value === 'string' ? 'in words' : 'unclear';
}

export function answersLine(questions: readonly ImportedQuestion[]): string {
  const kinds = questions.map(answerInWords);
  const counted = [...new Set(['yes', 'no', ...kinds])].flatMap((kind) => {
    const number = kinds.filter((each) => each === kind).length;
    return number > 0 ? `${number} ${kind}` : [];
  });
  return `Answers: ${counted.join(', ')}; ${count(questions.filter(({ answer }) => answer.comment).length, 'comment')}.`;
}

function proposalLines(questions: readonly ImportedQuestion[]): string[] {
  const codes = questions.flatMap(({ code, answer }) => (answer.proposed === undefined ? [] : code));
  if (codes.length === 0) return [];
  return [
    `A yes or no is only proposed for ${listFirstFew(codes)}, which blocks approval. Read each comment in response.yaml, and change \`proposed\` to \`value\` where it is right.`,
  ];
}

const outOf = ({ points, maximum }: Points): string =>
  `${points.toLocaleString('en')} of ${maximum.toLocaleString('en')}`;
const totalInWords = (total: Total): string =>
  total.score === null ? 'nothing to count' : `${total.score.toFixed(1)} (${outOf(total)})`;

function totalLines({ ours, strict, theirs, differences }: Totals): string[] {
  const isSame = theirs && outOf(theirs) === outOf(ours);
  return [
    ...(strict
      ? [
          `Score with context.yaml and review.yaml: ${totalInWords(ours)}.`,
          `Score without them: ${totalInWords(strict)}.`,
        ]
      : [`Score: ${totalInWords(ours)}.`]),
    ...(theirs
      ? [`The workbook's own total: ${outOf(theirs)}, ${isSame ? 'the same as ours' : 'which differs from ours'}.`]
      : []),
    ...differences.map((each) => `  ${each.code}: ${outOf(each.ours)} here, ${outOf(each.theirs)} in the workbook`),
  ];
}

export function importSummary(imported: Import): string[] {
  const { questionnaire, questions, scheme, totals } = imported;
  const { framework } = questionnaire;
  const what = framework
    ? `${frameworkInWords(framework)}${framework.version ? '' : ', of no stated version'}`
    : 'A questionnaire';
  const marked = [count(scheme.gates.length, 'context fact'), count(scheme.decisions.length, 'decision')];
  const toConfirm = marked.filter((words) => !words.startsWith('0 ')).join(' and ');
  return [
    `${what}: ${count(questions.length, 'question')}.`,
    ...layoutLines(imported),
    '',
    answersLine(questions),
    ...proposalLines(questions),
    ...scoringLines(scheme.rows),
    ...(totals ? totalLines(totals) : []),
    ...(toConfirm
      ? [`${toConfirm} came from the file. Each blocks approval until a person removes its \`source: import\`.`]
      : []),
  ];
}
