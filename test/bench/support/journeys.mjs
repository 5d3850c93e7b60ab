// Takes assessments of the usual size and at the limits from their start to a sealed report, in a large workspace.
// At each stage, every route that shows the assessment is tried.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../../dist/base/limits.js';
import { longForm } from '../../../dist/scoring/answer.js';
import { exampleOf, officeAt, send } from '../../faults/support/people.mjs';
import { BANK } from './full-workspace.mjs';
import { bankSpec, responseTo, writeBank } from './made-bank.mjs';
import { scratchFolder } from './measure.mjs';

const fileOf = (name, content) => ({ name, content: Buffer.from(content).toString('base64') });

async function usualAnswers() {
  const { context, edits, decisions } = await exampleOf(BANK, 'small-reseller');
  return { bank: BANK, context, decisions, answers: Object.fromEntries(edits.map(({ id, entry }) => [id, entry])) };
}

/** Half of them are vendors of ours, and the others are compared with every vendor's name. */
async function mostProviders() {
  const usual = await usualAnswers();
  const [row] = usual.answers.upstream_provider_list.value;
  const nameOf = (at) => (at % 2 === 0 ? `Vendor ${at % 50} no ${1 + Math.floor(at / 50)}` : `Stranger ${at}`);
  const value = Array.from({ length: LIMITS.tableRows }, (_, at) => ({ ...row, provider: nameOf(at) }));
  return { ...usual, answers: { ...usual.answers, upstream_provider_list: { value } } };
}

async function largestBank({ api }, walk) {
  const spec = bankSpec(LIMITS.questions);
  const folder = writeBank(spec, scratchFolder());
  const files = ['bank.yaml', 'scoring.rules'].map((name) => fileOf(name, readFileSync(join(folder, name))));
  const { id } = await api('admin', 'POST', '/banks/uploads', { files });
  await walk(/\/banks\/(uploads|drafts)/, { upload_id: id, draft_id: id });
  await api('admin', 'POST', `/banks/uploads/${id}/publish`, {});
  await walk(/\/banks(\/:bank_id|$)/, { bank_id: spec.id, version: '1.0.0' });
  const { context } = await usualAnswers();
  return { bank: spec.id, context, decisions: [], answers: responseTo(spec, 1).answers };
}

async function journey(office, walk, { bank, context, answers, decisions }) {
  const { api } = office;
  await api('admin', 'PATCH', '/settings', { team_of_one: true });
  const question_id = Object.keys(answers)[0];
  const vendor = await office.vendorAt({ bank, context });
  const path = `/assessments/${vendor.id}`;
  const { service, bank: published } = await api('procurement', 'GET', path);
  const walkAssessment = (params) => walk(/\/assessments\/:|\/reports\/:/, { question_id, ...params });

  const response = JSON.stringify({ bank, version: published.version, vendor: 'Any', answers });
  const { upload_id } = await api('procurement', 'POST', `${path}/uploads`, {
    file: fileOf('response.json', response),
  });
  await walk(/\/assessments\/:.*\/uploads/, { assessment_id: vendor.id, upload_id });
  const { digest } = await api('procurement', 'GET', `${path}/uploads/${upload_id}`);
  await api('procurement', 'POST', `${path}/uploads/${upload_id}/accept`, { use: 'save', digest, same_service: true });
  await walkAssessment({ assessment_id: vendor.id, report_id: undefined });
  const [, section] = /\/sections\/([\w.]+)/.exec(await vendor.page(''));
  for (const page of [`/sections/${section}`, '/workbook/download', '/check']) await vendor.page(page);
  await vendor.submit();
  await vendor.page('/copy');
  await walkAssessment({ assessment_id: vendor.id, report_id: undefined });
  for (const { action, question, points, reason } of decisions) {
    await api('analyst', 'POST', `${path}/decisions`, { action, question, points, reason });
  }
  const { version } = await api('analyst', 'GET', path);
  const reviewed = await api('analyst', 'POST', `${path}/review/finish`, { version, despite_blockers: true });
  const rejection = { version: reviewed.version, decision: 'rejected', reason: 'It is a trial.' };
  const report = await api('compliance', 'POST', `${path}/approval`, rejection);
  await walkAssessment({ assessment_id: vendor.id, report_id: report.id });

  const wanted = { services: [{ service_id: service.id }], bank, context, basis: 'desk' };
  const [{ id: assessment_id }] = (await api('procurement', 'POST', '/assessments', wanted)).assessments;
  const answer = `/assessments/${assessment_id}/desk/answers/${question_id}`;
  await api('analyst', 'PUT', answer, { ...longForm(answers[question_id]), source: 'Its policy' });
  const file = fileOf('policy.txt', 'A policy.');
  const { sha256 } = await api('analyst', 'POST', `${answer}/evidence`, { file });
  await walk(/\/desk|\/evidence/, { assessment_id, section, sha256 });
}

/** A vendor's own questionnaire of the largest size, from its upload until its scoring is confirmed. */
async function importedJourney(office, walk) {
  const { api } = office;
  const { bank, context } = await usualAnswers();
  const assessment_id = await office.invite({ bank, context });
  const uploads = `/assessments/${assessment_id}/uploads`;
  const rows = Array.from({ length: LIMITS.questions }, (_, at) => `Is log ${at} kept for a year?,Yes`);
  const file = fileOf('theirs.csv', ['Question,Answer', ...rows].join('\n'));
  const { file_id } = await api('procurement', 'POST', `${uploads}/files`, { file });
  await walk(/\/assessments\/:.*\/files/, { assessment_id, file_id });
  const { upload_id } = await api('procurement', 'POST', uploads, { file_id });
  await walk(/\/uploads\/:upload_id/, { assessment_id, upload_id });
  const upload = `${uploads}/${upload_id}`;
  const { digest } = await api('procurement', 'GET', upload);
  const { id } = await api('procurement', 'POST', `${upload}/accept`, { use: 'score_beside', digest, again: true });
  await walk(/\/assessments\/:.*\/scoring/, { assessment_id: id });
  const table = await api('analyst', 'GET', `/assessments/${id}/scoring`);
  await api('analyst', 'POST', `/assessments/${id}/scoring/confirm`, { digest: table.digest });
}

const journeyWith = (exampleFor) => async (office, walk) => journey(office, walk, await exampleFor(office, walk));

const JOURNEYS = {
  'A usual assessment': journeyWith(usualAnswers),
  [`${LIMITS.tableRows.toLocaleString('en')} providers`]: journeyWith(mostProviders),
  [`${LIMITS.questions.toLocaleString('en')} questions`]: journeyWith(largestBank),
  'An imported questionnaire': importedJourney,
};

/** `walkRoutes(pattern, params)` tries the routes whose paths match, and gives the holds of each. */
export async function measureJourneys(server, tokens, walkRoutes, isWanted) {
  const holds = [];
  for (const [kind, travel] of Object.entries(JOURNEYS).filter(([name]) => isWanted(name))) {
    const office = officeAt(server.url, tokens, async (_step, url, options) => {
      const { hold, elapsed, ...reply } = await server.watch(() => send(url, options));
      holds.push({ kind, name: `${options.method} ${withoutIds(new URL(url).pathname)}`, hold, elapsed });
      return reply;
    });
    async function walk(pattern, params) {
      const tried = (await walkRoutes(pattern, params)).filter((each) => 'hold' in each);
      holds.push(...tried.map((each) => ({ ...each, kind })));
    }
    await travel(office, walk);
  }
  return holds;
}

export const withoutIds = (address) => address.replace(/[\w-]{20,}(?=[/?&]|$)/g, 'ID');
