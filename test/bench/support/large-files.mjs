// The part of `npm run bench load` that moves files: the memory that each request adds to a server, the longest that it
// holds the main thread, and how long one vendor waits while another's largest workbooks are read.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { loadBank } from '../../../dist/bank/load-bank.js';
import { LIMITS } from '../../../dist/base/limits.js';
import { sha256 } from '../../../dist/input/digest.js';
import { exampleOf, hireStaff, officeAt } from '../../faults/support/people.mjs';
import { newPlace, serve } from '../../faults/support/rig.mjs';
import { clientOf } from '../../support/client.js';

const PROBE = new URL('server-probe.mjs', import.meta.url).href;
const TARGETS = { added: 100, held: 100 };
const FILES = LIMITS.evidenceTotalBytes / LIMITS.evidenceFileBytes;
const WORKBOOK = { rows: 9_900, columns: 100 };

const evidenceFile = (number, size) => ({
  name: `audit ${number}.pdf`,
  content: Buffer.concat([Buffer.from('%PDF-'), number === 3 ? Buffer.alloc(size - 5) : randomBytes(size - 5)]),
});

/** The zip that the offline form saves, with an example's answers and ten evidence files of `size` bytes. */
async function responseZip({ bank, edits }, size) {
  const files = Array.from({ length: FILES }, (_, number) => evidenceFile(number, size));
  const answers = Object.fromEntries(edits.map(({ id, entry }) => [id, { ...entry }]));
  answers[edits[0].id].evidence = files.map(({ name, content }) => ({ name, sha256: sha256(content) }));
  const response = { bank, version: (await loadBank(bank)).version, vendor: 'Large Files', answers };
  // The form does not compress, but people unpack its zip and zip it again.
  const entries = files.map(({ name, content }, number) => [
    `evidence/${name}`,
    [content, { level: number % 3 === 0 ? 1 : 0 }],
  ]);
  const zip = zipSync(
    { 'response.json': strToU8(JSON.stringify(response)), ...Object.fromEntries(entries) },
    { level: 0 },
  );
  return { name: 'response.zip', content: Buffer.from(zip.buffer, zip.byteOffset, zip.length) };
}

function withLargestSheet(workbook) {
  const parts = unzipSync(workbook);
  const rows = `<row>${'<c><v>1</v></c>'.repeat(WORKBOOK.columns)}</row>`.repeat(WORKBOOK.rows);
  parts['xl/worksheets/sheet1.xml'] = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  return { name: 'large.xlsx', content: zipSync(parts) };
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function vendorAt(office, example, url) {
  const id = await office.invite(example);
  const { invitations } = await office.api('procurement', 'GET', `/assessments/${id}/overview`);
  const { link } = await office.api('procurement', 'POST', `/assessments/${id}/invitations/${invitations[0].id}/link`);
  const client = clientOf(url);
  await client.post(link);
  const expecting = (statuses) => (reply) => assert.ok(statuses.includes(reply.status), reply.text) ?? reply;
  return {
    get: (path) => client.get(`/portal/${id}${path}`).then(expecting([200])),
    post: (path, fields) => client.post(`/portal/${id}${path}`, fields).then(expecting([200, 422])),
  };
}

/** Takes a response with evidence files of `size` bytes from its upload to its deletion. `step` runs each part. */
async function moveFiles({ office, example, url, tokens }, size, step) {
  const { api } = office;
  async function download(path) {
    const reply = await fetch(`${url}/api${path}`, { headers: { authorization: `Bearer ${tokens.compliance}` } });
    assert.equal(reply.status, 200);
    return Buffer.from(await reply.arrayBuffer());
  }
  const inJson = ({ name, content }) => ({ file: { name, content: content.toString('base64') } });

  const vendor = await vendorAt(office, example, url);
  const file = evidenceFile(0, size);
  await step('A vendor attaches 25 MB, and downloads it', async () => {
    await vendor.post('/files', { question: example.edits[0].id, file });
    assert.ok((await vendor.get(`/files/${sha256(file.content)}`)).bytes.equals(file.content));
  });

  const id = await office.invite(example);
  const path = `/assessments/${id}`;
  const zip = inJson(await responseZip(example, size));
  await step('A response with 250 MB is uploaded and accepted', async () => {
    const { upload_id } = await api('procurement', 'POST', `${path}/uploads`, zip);
    const { digest } = await api('procurement', 'GET', `${path}/uploads/${upload_id}`);
    await api('procurement', 'POST', `${path}/uploads/${upload_id}/accept`, {
      use: 'submit',
      digest,
      same_service: true,
      again: true,
    });
  });

  const report = await office.approve(await office.review(id, example));
  const bundle = () => download(`/reports/${report.id}/bundle`);
  const content = await step('Its bundle is downloaded', bundle);
  assert.ok(content.length > size * FILES);
  await step('Four bundles are downloaded at once', () =>
    Promise.all([1, 2, 3, 4].map(async () => void (await bundle()))),
  );
  const given = inJson({ name: 'bundle.zip', content });
  await step('The bundle is verified', async () => {
    assert.equal((await api('compliance', 'POST', '/verify', given)).verification.status, 'consistent');
  });
  const { vendor: owner } = await api('procurement', 'GET', path);
  await step('The assessment is deleted', () => api('admin', 'DELETE', path, { confirm: owner.name }));
}

/** Gives the milliseconds that a vendor's download takes alone, and while another's four workbooks are read. */
async function waitBehindWorkbooks({ office, example, url }) {
  const [slow, other] = [await vendorAt(office, example, url), await vendorAt(office, example, url)];
  const download = (vendor) => vendor.get('/workbook/download');
  const [{ bytes }] = await Promise.all([download(slow), download(other)]);
  const file = withLargestSheet(bytes);
  const alone = await timed(() => download(other));
  const uploads = timed(() => Promise.all([1, 2, 3, 4].map(() => slow.post('/workbook', { file }))));
  await setTimeout(300);
  const meanwhile = await timed(() => download(other));
  return { alone, meanwhile, uploads: await uploads };
}

export async function measureLargeFiles(database) {
  const place = await newPlace(database);
  const tokens = await hireStaff(place);
  const { child, url } = await serve(place, { execArgv: ['--import', PROBE] });
  const example = await exampleOf('ai-inference-isolation', 'shared-gpu-provider');
  const setting = { office: officeAt(url, tokens), example, url, tokens };
  const ask = async (message) => (child.send(message) && (await once(child, 'message')))[0];
  const shown = (figure, target) => `${Math.round(figure)}${figure > target ? ' (missed)' : ''}`;

  // The measurements are of a server that has done everything before, with small files.
  await moveFiles(setting, 1000, (_title, work) => work());
  // Memory is counted from here, since a step may use again what the one before it took.
  const before = await ask('watch');
  await ask('report');
  console.log(
    `\n| On ${database} | MB added (target ${TARGETS.added}) | Longest hold, ms (target ${TARGETS.held}) | Longest in CPU time |`,
  );
  console.log('|---|---|---|---|');
  await moveFiles(setting, LIMITS.evidenceFileBytes, async (title, work) => {
    await ask('watch');
    const output = await work();
    const { peak, held, cpu } = await ask('report');
    console.log(
      `| ${title} | ${shown(peak - before, TARGETS.added)} | ${shown(held, TARGETS.held)} | ${Math.round(cpu)} |`,
    );
    return output;
  });
  const { alone, meanwhile, uploads } = await waitBehindWorkbooks(setting);
  console.log(
    `\nA vendor's download takes ${Math.round(alone)} ms alone, and ${Math.round(meanwhile)} ms while another's four workbooks of 990,000 cells are read in ${Math.round(uploads)} ms.`,
  );
}
