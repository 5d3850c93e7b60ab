import { familyOf } from '../../bank/bank.js';
import { withFailingProviders } from '../assessments/failing-providers.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import type { ReadContext } from '../kernel/change.js';
import { download } from '../kernel/fields.js';
import { condition, OUTCOMES, sortByOutcome } from './ask.js';
import { finalistsInput, loadComparison } from './compare.js';
import type { PortfolioEntry } from './entry.js';
import { countedEntries, filters, findBank } from './filters.js';
import { scoresIn, sectionsOf } from './heat-map.js';
import { LISTED_COLUMNS, listedCells, makeDownload, NAME_COLUMNS, namesOf, rowsInBatches } from './listings.js';
import { findingsIn, subprocessorsIn } from './tallies.js';
import { answerCell, gravityInWords, NOT_IN_BANK, OUTCOME_TITLES, outcomeInWords } from './wording.js';
import type { Listing } from './workbook.js';

async function heatMaps(reader: ReadContext, entries: readonly PortfolioEntry[]): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const bankId of new Set(entries.map(({ bank }) => familyOf(bank)))) {
    const own = entries.filter(({ bank }) => familyOf(bank) === bankId);
    const sections = sectionsOf(await findBank(reader, bankId), own);
    const titleOf = (id: string | null): string[] =>
      sections.flatMap((section) => (section.id === id ? [...titleOf(section.within), section.title] : []));
    listings.push({
      name: bankId,
      columns: [
        ...NAME_COLUMNS,
        ['Score', 10, true],
        ...sections.map(({ id }) => [titleOf(id).join(': '), 18, true] as const),
      ],
      rows: await rowsInBatches(own, (batch) =>
        batch.map((entry) => [
          ...namesOf(entry.listed),
          entry.listed.result.score,
          ...sections.map(({ id }) => scoresIn(entry, id)?.score ?? null),
        ]),
      ),
    });
  }
  return listings;
}

export const exportPortfolio = query({
  name: 'portfolio.export',
  summary: 'Gives the portfolio as a workbook: assessments, scores by section, findings and subprocessors.',
  who: STAFF,
  input: filters,
  output: download,
  async run(reader, input) {
    const entries = await countedEntries(reader, input);
    const rows = await rowsInBatches(entries, async (batch) => {
      const listed = batch.map(({ listed, counts, providers }) => ({ ...listed, counts, providers }));
      return (await withFailingProviders(reader, listed)).map((row) => [
        ...listedCells(row),
        row.counts.confirmed,
        row.counts.not_ruled_out,
        row.providers.map(({ name, until }) => (until ? `${name} (until ${until})` : name)).join('; '),
      ]);
    });
    return makeDownload(reader, 'portfolio', input, [
      {
        name: 'Assessments',
        columns: [...LISTED_COLUMNS, ['Findings confirmed', 12], ['Findings not ruled out', 12], ['Subprocessors', 60]],
        rows,
      },
      ...(await heatMaps(reader, entries)),
      {
        name: 'Findings',
        columns: [
          ['Finding', 70],
          ['Severity', 12],
          ['Confirmed', 13],
          ['Not ruled out', 15],
          ['Waived', 10],
          ['Rule', 50],
        ],
        rows: findingsIn(entries).map((each) => [
          each.title,
          gravityInWords(each),
          each.confirmed,
          each.not_ruled_out,
          each.waived,
          each.id,
        ]),
      },
      {
        name: 'Subprocessors',
        columns: [
          ['Subprocessor', 40],
          ['Vendors', 11],
          ['Services', 11],
          ['Critical services', 18],
        ],
        rows: subprocessorsIn(entries, reader.today).map((each) => [
          each.name,
          each.vendors,
          each.services,
          each.critical_services,
        ]),
      },
    ]);
  },
});

export const exportAnswer = query({
  name: 'portfolio.export_answer',
  summary: 'Gives the answer to a condition as a workbook, with a sheet for each outcome.',
  who: STAFF,
  input: { condition, ...filters },
  output: download,
  async run(reader, input) {
    const { groups, rowsOf } = await sortByOutcome(reader, input.condition, input);
    const listings: Listing[] = [];
    for (const outcome of OUTCOMES) {
      const rows = await rowsInBatches(groups[outcome], async (batch) =>
        (await withFailingProviders(reader, await rowsOf(batch))).map((row) => {
          const lines = row.answers.map(
            ({ code, topic, answer, corrected_from: was }) =>
              `${code} ${topic}: ${answer}${was === null ? '' : ` (corrected from: ${was})`}`,
          );
          return [...listedCells(row), lines.join('\n')];
        }),
      );
      listings.push({ name: OUTCOME_TITLES[outcome], columns: [...LISTED_COLUMNS, ['Answers', 80]], rows });
    }
    return makeDownload(reader, 'portfolio-answer', input, listings);
  },
});

export const exportComparison = query({
  name: 'portfolio.export_comparison',
  summary: 'Gives finalists side by side as a workbook.',
  who: STAFF,
  input: finalistsInput,
  output: download,
  async run(reader, input) {
    const { finalists, context, rules, sections } = await loadComparison(reader, input);
    const names = (width: number, isScore = false) =>
      finalists.map(({ vendor, service }) => [`${vendor.name}, ${service.name}`, width, isScore] as const);
    const listed = finalists.map(listedCells);
    const results = LISTED_COLUMNS.map(([heading], index) => [heading, ...listed.map((cells) => cells[index] ?? null)]);
    return makeDownload(reader, 'finalists', { differences: input.differences }, [
      {
        name: 'Results',
        columns: [['Result', 40], ...names(32)],
        rows: [
          ...results,
          ['Could reach at most', ...finalists.map(({ best_case }) => best_case)],
          ['With its clauses signed', ...finalists.map(({ if_signed }) => if_signed)],
          ['Open answers', ...finalists.map(({ open }) => open)],
          ...context.map(({ text, cells }) => [`Context: ${text}`, ...cells.map((cell) => cell ?? NOT_IN_BANK)]),
        ],
      },
      {
        name: 'Sections',
        columns: [['Section', 44], ...names(24, true)],
        rows: sections.map(({ title, scores }) => [title, ...scores]),
      },
      {
        name: 'Rules',
        columns: [['Rule', 70], ['Severity', 14], ...names(24)],
        rows: rules.map((rule) => [
          [rule.title, ...rule.others.map((title) => `Also: ${title}`)].join('\n'),
          gravityInWords(rule),
          ...rule.cells.map((cell) =>
            cell ? outcomeInWords(rule.kind, cell.outcome) + (cell.waived ? ', waived' : '') : NOT_IN_BANK,
          ),
        ]),
      },
      {
        name: 'Questions',
        columns: [['Section', 22], ['Code', 10], ['Question', 50], ['Differs', 10], ...names(44)],
        rows: sections.flatMap(({ title, questions }) =>
          questions.map(({ code, text, differs, cells }) => [
            title,
            code,
            text,
            differs ? 'Yes' : 'No',
            ...cells.map((cell) => {
              if (!cell) return NOT_IN_BANK;
              const { answer, notes, comment } = answerCell(cell, text);
              return [answer, notes, comment && `Comment: ${comment}`].filter(Boolean).join('\n');
            }),
          ]),
        ),
      },
    ]);
  },
});
