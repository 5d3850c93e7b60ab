import { existsSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { loadBank } from '../bank/load-bank.js';
import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { count, listOf, quote } from '../base/words.js';
import { responseTo } from '../import/equivalents.js';
import { importQuestionnaire, UnclearLayout } from '../import/import-questionnaire.js';
import { MAPPING_COMMENT } from '../import/mapping-file.js';
import type { ImportOptions } from '../import/options.js';
import { scoringMapping } from '../import/scoring/in-mapping.js';
import { importSummary } from '../import/summary.js';
import { yamlText } from '../import/write-files.js';
import { sha256 } from '../input/digest.js';
import { fileErrorCause, readBytes, readSource } from '../input/read-file.js';
import { readMapping } from '../input/read-mapping.js';
import { withAdvice } from './import-advice.js';
import { EXIT, paragraph, print, printDiagnostics } from './terminal.js';
import { writeAtomically } from './write-file.js';

interface Flags extends Omit<ImportOptions, 'headerRow' | 'mapping'> {
  readonly mapping?: string;
  readonly out: string;
  readonly headerRow?: string;
  readonly into?: string;
  readonly force?: boolean;
}

/** The first line of each file, by which a later import knows that replacing it loses nobody's work. */
const withDigestLine = (text: string): string =>
  `# Written by vendorvet import (${sha256(text).slice(0, 8)}).\n${text}`;

function isUntouched(file: string): boolean {
  const { text } = readSource(file, LIMITS.responseBytes);
  return text === withDigestLine(text.slice(text.indexOf('\n') + 1));
}

/** Writes every file to a temporary folder before it replaces any, so that a failure leaves no mix of two imports. */
function writeAll(
  folder: string,
  files: Readonly<Record<string, string>>,
  mayReplace: (file: string) => boolean,
): void {
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    refuse('usage', { file: folder }, 'This is a file. Give --out a folder, which need not exist yet.');
  }
  const names = Object.keys(files);
  for (const file of names.map((name) => join(folder, name))) {
    if (!existsSync(file) || mayReplace(file) || isUntouched(file)) continue;
    refuse(
      'unwritable-file',
      { file },
      'This file holds changes that the import would lose. Choose another folder, or add --force.',
    );
  }
  const temporary = join(folder, `.vendorvet-${process.pid}`);
  try {
    for (const [name, text] of Object.entries(files)) writeAtomically(join(temporary, name), text);
    try {
      for (const name of names) renameSync(join(temporary, name), join(folder, name));
    } catch (error) {
      refuse('unwritable-file', { file: folder }, `The files could not be written. ${fileErrorCause(error)}`);
    }
  } finally {
    if (existsSync(temporary)) rmSync(temporary, { recursive: true });
  }
}

function rowNumber(typed: string): number {
  return /^\d+$/.test(typed)
    ? Number(typed)
    : refuse('usage', {}, `--header-row takes the number of a row, not ${quote(typed)}.`);
}

export async function run(file: string, { out, into, force, headerRow, mapping, ...options }: Flags): Promise<number> {
  const bank = into === undefined ? undefined : await loadBank(into);
  const imported = await importQuestionnaire(readBytes(file, LIMITS.workbookBytes), file, {
    ...options,
    headerRow: headerRow === undefined ? undefined : rowNumber(headerRow),
    mapping: readMapping(mapping),
  }).catch((error) => {
    throw error instanceof UnclearLayout ? withAdvice(error) : error;
  });
  const converted = bank && { name: `response-to-${bank.id}.yaml`, ...responseTo(bank, imported) };
  const files = {
    ...imported.files,
    'mapping.yaml': yamlText(MAPPING_COMMENT, { ...imported.mapping, scoring: scoringMapping(imported.scheme.rows) }),
    ...(converted && { [converted.name]: yamlText([], converted.response) }),
  };
  const at = (name: string) => join(out, name);
  // The edits in a mapping that was just followed are in the one that replaces it.
  const isFollowed = (path: string) =>
    mapping !== undefined && path === at('mapping.yaml') && realpathSync(path) === realpathSync(mapping);
  // A mapping that was confirmed in place is somebody's work, so only an import that follows it may replace it.
  const isConfirmed = imported.scheme.rows.some(({ source }) => source === 'person');
  const isOwnWork = (name: string) => isConfirmed && existsSync(at(name)) && isFollowed(at(name));
  const marked = Object.entries(files).map(([name, text]) => [name, isOwnWork(name) ? text : withDigestLine(text)]);
  writeAll(out, Object.fromEntries(marked), (path) => force === true || isFollowed(path));

  const next = [
    `  vendorvet score ${out} ${at('response.yaml')} --context ${at('context.yaml')} --review ${at('review.yaml')}`,
  ];
  if (converted) {
    const answers = Object.keys(converted.response.answers ?? {}).length;
    next.push(
      ...(options.desk
        ? [
            `${count(answers, 'answer')} to ${bank.id} count at once:`,
            `  vendorvet score ${into} ${at(converted.name)}`,
          ]
        : [
            `${count(answers, 'proposed answer')} to ${bank.id}, for the vendor to confirm:`,
            `  vendorvet form ${into} --prefill ${at(converted.name)} --out form.xlsx`,
          ]),
    );
  }
  printDiagnostics([...imported.warnings, ...(converted?.warnings ?? [])]);
  print([
    ...importSummary(imported).map((line) => paragraph(line, line.startsWith(' ') ? 2 : 0)),
    '',
    paragraph(`Wrote ${listOf(Object.keys(files), 'and')} to ${out}. Next:`),
    ...next,
  ]);
  return EXIT.done;
}
