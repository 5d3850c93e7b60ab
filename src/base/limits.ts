const MB = 1024 * 1024;

/** Input past one of these is refused with a message that names the limit. docs/files.md lists them. */
export const LIMITS = {
  questions: 5_000,
  bankFileBytes: 5 * MB,
  /** The text of all the files of a draft, as far as edits can make it grow. */
  draftBytes: 25 * MB,
  /** What a draft keeps besides the files that its bank reads, such as tests and examples. */
  draftOtherBytes: 5 * MB,
  /** How deeply conditions, definitions, includes and YAML may nest. */
  depth: 32,
  /** Values that YAML aliases may add to one file. */
  aliasedValues: 100_000,
  /** Words and punctuation in one YAML file. The parser's memory grows with these, not with bytes. */
  yamlTokens: 1_200_000,
  /** The size of the file that holds a response, a context or a review, with its comments and indentation. */
  responseBytes: 25 * MB,
  /** What a workspace and the offline form take in, and what a report prints, as `sizeOf` measures it. */
  writtenBytes: MB,
  writtenCells: 10_000,
  writtenLineBreaks: 25_000,
  /** The JSON or the fields of one request, without its files. Escaping can make the answers three times as long. */
  requestBytes: 4 * MB,
  /** The same for a section's page, which may hold a draft that an earlier release saved past the limits. */
  multipartTextBytes: 16 * MB,
  requestValues: 50_000,
  answerCharacters: 32_000,
  tableRows: 1_000,
  evidenceFileBytes: 25 * MB,
  evidenceTotalBytes: 250 * MB,
  zipEntries: 2_000,
  /** The size of a PDF that is verified, and of what is unpacked from it. */
  reportBytes: 100 * MB,
  reportUnpackedBytes: 400 * MB,
  /** The size of a report's bundle that is verified, packed or unpacked. */
  bundleBytes: 1024 * MB,
  reportObjects: 500_000,
  /** The size of the packed objects of a PDF, and of the text and character maps of its first page. */
  reportObjectBytes: 16 * MB,
  reportTextBytes: MB,
  logoBytes: 5 * MB,
  logoPixels: 4_096,
  /** The size of a signing key or a file of certificates. */
  keyBytes: MB,
  /** The size of a workbook or CSV file. */
  workbookBytes: 25 * MB,
  workbookUnpackedBytes: 100 * MB,
  /** Cells that hold something, in all sheets. Memory grows with these, not with bytes. */
  sheetCells: 1_000_000,
  /** Three times what Excel allows. */
  cellCharacters: 100_000,
  /** Records in a vendor register. */
  registerRows: 10_000,
  /** The paragraphs, runs of text, cells and the like in a Word file. Its reader holds them all in memory. */
  wordElements: 300_000,
  markdownBytes: 2 * MB,
  /** The tables of a Word or Markdown file, or the sheets of an OpenDocument workbook. */
  tables: 1_000,
  csvRows: 100_000,
  csvColumns: 16_384,
} as const;

export const megabytes = (bytes: number): string => `${Math.ceil((bytes / MB) * 10) / 10} MB`;

/** Whether a value holds, at any depth, a text that is longer than an answer may be. */
export function hasOverlongText(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).some(hasOverlongText);
  if (typeof value !== 'string' || value.length <= LIMITS.answerCharacters) return false;
  // Characters are counted as people and JSON Schema count them. Each takes one or two of a string's UTF-16 units.
  return value.length > 2 * LIMITS.answerCharacters || [...value].length > LIMITS.answerCharacters;
}
