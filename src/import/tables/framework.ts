import type { Mapping } from '../../generated/mapping.js';
import { type Sheet, textAt } from '../../spreadsheet/sheet.js';
import type { Header } from './header.js';

/** The published questionnaire that a file is a copy of. A code means nothing without both. */
export interface Framework {
  readonly name: string;
  readonly version?: string;
}

const TITLE_ROWS = 6;

function nameIn(titles: string): string | undefined {
  if (/\bHECVAT|Higher Education (Community|Cloud) Vendor Assessment/i.test(titles)) {
    const editions = { Lite: /\blite\b|lightweight/i, 'On-Premise': /on-?prem/i, Full: /\bfull\b/i };
    const [edition] = Object.entries(editions).find(([, pattern]) => pattern.test(titles)) ?? [];
    return edition ? `HECVAT ${edition}` : 'HECVAT';
  }
  if (/\bAI[ -]?CAIQ|\bAICM|\bAI Consensus Assessment/i.test(titles)) return 'AI-CAIQ';
  // CAIQ Lite is a choice of the CAIQ's questions, under the same codes.
  return /\bCAIQ|Consensus Assessments? Initiative/i.test(titles) ? 'CAIQ' : undefined;
}

/** Reads the titles above the questions and the headings. Neither the file's name nor a sheet's is trusted. */
export function frameworkOf(
  { sheet, header, top }: { readonly sheet: Sheet; readonly header: Header; readonly top: number },
  mapping: Mapping,
): Framework | undefined {
  const titleRows = sheet.rows.filter(({ number }) => number < (header.row?.number ?? top)).slice(0, TITLE_ROWS);
  const shortTexts = (rows: readonly (typeof header.row)[]) =>
    rows
      .flatMap((row) => (row ? [...row.cells.keys()].map((at) => textAt(row, at)) : []))
      .filter((t) => t.length < 150);
  // A row with a code is a question, and what stands in it may be the vendor's own version number.
  const titles = shortTexts(titleRows.filter((row) => !/^[A-Z]+-\d+$/.test(shortTexts([row])[0] ?? '')));
  const name = mapping.framework ?? nameIn(titles.join('\n')) ?? nameIn(shortTexts([header.row]).join('\n'));
  const namingTitles = titles.filter((text) => nameIn(text) || /^(version|v) ?[\d.]+$/i.test(text)).join('\n');
  const version =
    mapping.framework_version ?? /(?:\bversion:? ?|\bv|CAIQ ?v?|HECVAT )(\d+(?:\.\d+)+)/i.exec(namingTitles)?.[1];
  return name === undefined ? undefined : { name, version };
}

export const isHecvat = (framework: Framework | undefined): boolean => /^hecvat/i.test(framework?.name ?? '');
export const isCaiq = (framework: Framework | undefined): boolean => /caiq/i.test(framework?.name ?? '');

export const frameworkInWords = ({ name, version }: Framework): string => [name, version].filter(Boolean).join(' ');
