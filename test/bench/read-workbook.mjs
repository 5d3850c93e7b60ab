// Times reading workbooks against read-excel-file: npm run bench read-workbook [FILE.xlsx...]. With no file it makes one.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median, printHardware } from './support/measure.mjs';

const RUNS = 7;
const READERS = {
  vendorvet: async (bytes) => (await import('../../dist/spreadsheet/read-sheets.js')).readSheets(bytes, 'workbook'),
  'read-excel-file': async (bytes) => (await import('read-excel-file/node')).default(bytes),
};

const inNewProcess = (...args) => execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...args]);

/** Many sheets whose cells are mostly styled and empty, as in published questionnaires. */
async function writeSample(file) {
  const { writeXlsx } = await import('../../dist/spreadsheet/write-xlsx.js');
  const style = { border: '000000' };
  const cell = (row, column) => ({
    style,
    value: column < 4 ? `Is item ${row} of list ${column} kept in good order?` : '',
  });
  const columns = Array(24).fill({ width: 20 });
  const rows = Array.from({ length: 700 }, (_, row) => columns.map((_, column) => cell(row, column)));
  writeFileSync(file, writeXlsx(Array.from({ length: 15 }, (_, at) => ({ name: `Sheet ${at}`, columns, rows }))));
}

/** Both must find the same texts in the same cells, but for stale ones under merged cells, which only we mask. */
async function checkSameTexts(bytes) {
  const { rangeContains } = await import('../../dist/spreadsheet/sheet.js');
  const oneEnding = (text) => text.replace(/\r\n?/g, '\n');
  const theirs = await READERS['read-excel-file'](bytes);
  for (const { name, rows, merges } of await READERS.vendorvet(bytes)) {
    const isMasked = (row, column) =>
      merges.some((range) => rangeContains(range, row, column) && (range.top !== row || range.left !== column));
    const { data } = theirs.find(({ sheet }) => sheet === name);
    const expected = data.flatMap((cells, row) =>
      cells.flatMap((text, column) =>
        typeof text === 'string' && text && !isMasked(row + 1, column + 1)
          ? [[row + 1, column + 1, oneEnding(text)]]
          : [],
      ),
    );
    const found = rows.flatMap(({ cells }) => [...cells.values()]).filter(({ kind }) => kind === 'text');
    const isTime = ({ row, column }) => data[row - 1][column - 1] instanceof Date;
    deepStrictEqual(
      found.filter((cell) => !isTime(cell)).map(({ row, column, text }) => [row, column, oneEnding(text.trim())]),
      expected,
    );
  }
}

/** Each run is a new process, as a command is, and counts loading the reader. */
function measure(file) {
  const once = (reader) => JSON.parse(inNewProcess('--once', reader, file));
  const names = Object.keys(READERS);
  const rounds = Array.from({ length: RUNS }, () => names.map(once));
  return names.map((reader, at) => ({
    file: basename(file),
    reader,
    'median ms': Math.round(median(rounds.map((round) => round[at].ms))),
    'peak MB': Math.round(Math.max(...rounds.map((round) => round[at].megabytes))),
  }));
}

const args = process.argv.slice(2);
if (args[0] === '--once') {
  const bytes = readFileSync(args[2]);
  const start = performance.now();
  await READERS[args[1]](bytes);
  console.log(JSON.stringify({ ms: performance.now() - start, megabytes: process.resourceUsage().maxRSS / 1024 }));
} else if (args[0] === '--sample') await writeSample(args[1]);
else {
  const folder = mkdtempSync(join(tmpdir(), 'vendorvet-bench-'));
  const files = args.length > 0 ? args : [join(folder, 'sample.xlsx')];
  // A child can inherit its parent's peak memory, so the sample is made apart and the check comes last.
  if (args.length === 0) inNewProcess('--sample', files[0]);
  const figures = files.flatMap(measure);
  for (const file of files) await checkSameTexts(readFileSync(file));
  rmSync(folder, { recursive: true });
  printHardware();
  console.log('Both readers found the same texts.');
  console.table(figures);
}
