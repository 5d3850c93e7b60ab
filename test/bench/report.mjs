// The report of a bank of 250 questions, warm, against pdfmake and Chromium.
import { deepStrictEqual, ok } from 'node:assert';
import { loadBank, renderReport, verifyReport } from '../../dist/index.js';
import { AS_OF, bankSpec, responseTo, writeBank } from './support/made-bank.mjs';
import { printHardware, printTarget, rounded, scratchFolder, timeInTurns } from './support/measure.mjs';
import { chromiumWriter, contentsOf, pdfmakeWriter, poppler } from './support/pdf-peers.mjs';

const WARM_UPS = 6;
const ROUNDS = 21;
const spec = bankSpec(250);
const folder = writeBank(spec, scratchFolder());
const bank = await loadBank(folder);
const options = { asOf: AS_OF };
// Each round has a response that no writer has seen.
const responses = Array.from({ length: WARM_UPS + ROUNDS }, (_, seed) => responseTo(spec, seed, { commented: 0.3 }));
const contents = await contentsOf(folder, responses, options);

const pdfmake = pdfmakeWriter();
const chromium = await chromiumWriter();
const WRITERS = {
  vendorvet: (at) => renderReport(bank, responses[at], options),
  pdfmake: (at) => pdfmake(contents[at]),
  Chromium: (at) => chromium.write(contents[at], { tagged: true }),
  'Chromium, untagged': (at) => chromium.write(contents[at], { tagged: false }),
};
const written = {};
const tasks = Object.entries(WRITERS).map(([name, write]) => [
  name,
  async (round) => {
    written[name] = await write(round);
  },
]);
const times = await timeInTurns(Object.fromEntries(tasks), { warmUps: WARM_UPS, rounds: ROUNDS });
await chromium.close();

// Lines and pages break in different places, so words are counted, and running heads may add to a count.
function wordCounts(text) {
  const counts = new Map();
  for (const word of text.normalize('NFKC').match(/\p{L}+/gu)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
const wanted = wordCounts(contents.at(-1).text.replace(/\b[0-9a-f]{16,}\b/g, ''));
for (const [name, pdf] of Object.entries(written)) {
  const found = wordCounts(poppler('pdftotext', pdf, '-raw', '-', '-'));
  const lacking = [...wanted].filter(([word, count]) => count > (found.get(word) ?? 0));
  deepStrictEqual({ name, lacking }, { name, lacking: [] });
}
ok((await verifyReport(written.vendorvet)).passes, 'our report verifies');

printHardware();
console.log(`Chromium ${chromium.version}. Each PDF holds every word of the report, and ours verifies.`);
console.table(
  Object.entries(written).map(([name, pdf]) => ({
    name,
    ms: rounded(times[name].ms),
    pages: Number(/Pages: +(\d+)/.exec(poppler('pdfinfo', pdf, '-'))[1]),
    KB: Math.round(pdf.length / 1024),
  })),
);
for (const name of Object.keys(WRITERS).slice(1)) {
  printTarget(`Times as fast as ${name}`, times[name].ms / times.vendorvet.ms, { atLeast: name === 'pdfmake' ? 4 : 2 });
}
