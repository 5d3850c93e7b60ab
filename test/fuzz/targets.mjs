// Each target makes a damaged input, and reads it as the product does. `read` says whether it was taken, and may throw
// an InputError. Any other error is a fault.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildBank } from '../../dist/bank/build-bank.js';
import { storedFolder } from '../../dist/bank/stored-bank.js';
import { parseResponse } from '../../dist/forms/read-response.js';
import { loadBank, readContext, readResponse, renderReport, score, verifyReport } from '../../dist/index.js';
import { addSeal } from '../../dist/report/record/seal.js';
import { readSheets } from '../../dist/spreadsheet/read-sheets.js';
import { box, cell, heading, odsCell, odsFile, odsRow, table, wordFile } from '../spreadsheet/build-documents.mjs';
import { mutated, mutatedPdf, mutatedZip } from './mutate.mjs';

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const released = (path) => pathOf(`released/0.1.0/${path}`);
const bank = await loadBank(released('sheet-form/bank'));
const response = await readResponse(released('sheet-form/response.yaml'));
const options = { context: await readContext(released('html-form/context.yaml')), asOf: '2026-12-25' };

function isScored(withBank, answers, given) {
  const { score: points } = score(withBank, answers, given);
  assert(points === null || (points >= 0 && points <= 100), `The score is ${points}`);
  return true;
}

async function rules() {
  const samples = ['rules-cases/sample-isolation', 'language-cases/sample-supplier'];
  const banks = [bank, ...(await Promise.all(samples.map((path) => loadBank(pathOf(path)))))];
  return {
    make(random) {
      const from = random.pick(banks);
      return { name: 'scoring.rules', from, bytes: mutated(Buffer.from(from.files['scoring.rules']), random) };
    },
    read({ from: { id, version, files }, bytes }) {
      const built = buildBank(storedFolder([{ id, files: { ...files, 'scoring.rules': bytes.toString() } }]));
      assert(built.bank || built.diagnostics.length > 0, 'It was refused without a word');
      const answers = id === bank.id ? response : { bank: id, version, vendor: 'Example Ltd', answers: {} };
      return built.bank !== undefined && isScored(built.bank, answers, { asOf: options.asOf });
    },
  };
}

const responses = (samples) => ({
  make(random) {
    const [name, bytes] = random.pick(samples);
    return { name, bytes: (/xlsx|zip/.test(name) ? mutatedZip : mutated)(bytes, random) };
  },
  read: async ({ name, bytes }) => isScored(bank, await parseResponse(bytes, name), options),
});
const sample = (path) => [path.split('/').at(-1), readFileSync(released(path))];

async function report() {
  const originals = await Promise.all(
    ['internal', 'vendor'].map(async (copy) => Buffer.from(await renderReport(bank, response, { ...options, copy }))),
  );
  const unsealed = originals.map((pdf) =>
    Buffer.from(pdf.toString('latin1').replace(/%vendorvet-seal .*\n/, ''), 'latin1'),
  );
  const signed = readFileSync(released('report.pdf'));
  return {
    make(random) {
      const way = random.below(10);
      const name = 'report.pdf';
      // Anyone can make a seal, so some inputs get a fresh one and reach the checks that lie behind it.
      if (way < 1) return { name, isResealed: true, bytes: addSeal(mutatedPdf(random.pick(unsealed), random)) };
      if (way < 2) return { name, bytes: mutated(signed, random) };
      return { name, bytes: (way < 6 ? mutatedPdf : mutated)(random.pick(originals), random) };
    },
    async read({ bytes, isResealed }) {
      const { passes } = await verifyReport(bytes);
      // No signature can cover its own bytes, which have room to spare.
      const covered = (pdf) => pdf.toString('latin1').replace(/\/Contents ?<[\s\S]*?>/, '');
      const isOriginal = () => [...originals, signed].some((pdf) => covered(pdf) === covered(bytes));
      assert(!passes || isResealed || isOriginal(), 'A changed report passes');
      return passes;
    },
  };
}

function tables() {
  const merged = cell('Logs', '<w:gridSpan w:val="2"/><w:vMerge w:val="restart"/>');
  const dated = odsCell(
    '4 March',
    'office:value-type="date" office:date-value="2026-03-04" table:number-rows-spanned="2"',
  );
  const samples = [
    [
      'form.docx',
      wordFile(heading('Logs') + table([merged], ['Do you log?', box(true)], [table(['a', 'b'], ['c', 'd'])])),
    ],
    [
      'form.ods',
      odsFile([
        odsRow(
          [odsCell('a<text:s text:c="2"/>', 'table:number-columns-repeated="2"'), dated],
          'table:number-rows-repeated="3"',
        ),
      ]),
    ],
    [
      'form.md',
      '# Logs\n\n> - Read this\n\n| Q | A |\n|---|:-:|\n| **Do** you `log`\\|&#65;? | [x] ~~Yes~~<br>[No](a) |\n',
    ],
  ];
  return {
    make(random) {
      const [name, content] = random.pick(samples);
      return { name, bytes: (name.endsWith('.md') ? mutated : mutatedZip)(Buffer.from(content), random) };
    },
    read: async ({ name, bytes }) => (await readSheets(bytes, name)).length > 0,
  };
}

export const TARGETS = {
  rules,
  workbook: () => responses(['xlsx', 'xlsx', 'xlsx', 'csv'].map((kind) => sample(`sheet-form/filled.${kind}`))),
  response: () =>
    responses([
      ...['sheet-form/response.yaml', 'html-form/response.zip', 'html-form/draft.zip'].map(sample),
      ['response.json', Buffer.from(JSON.stringify(response, null, 1))],
    ]),
  tables,
  report,
};
