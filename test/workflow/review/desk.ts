import { expect } from 'vitest';
import { createAssessment } from '../../../src/workflow/assessments/create.js';
import { invite } from '../../../src/workflow/assessments/invitations.js';
import { storeBank } from '../../../src/workflow/banks/published.js';
import { sampleFiles, sound } from '../../support/banks.js';
import { sitting } from '../answering/sitting.js';

export const bank = sound(sampleFiles());
export const context = { personal_data: 'yes', criticality: 'high' };

/** They pass, once the two key answers are verified. */
export const GOOD = {
  tenancy: 'dedicated_host',
  gpu_wipe: 'tested',
  caching: 'yes',
  cache_scope: 'per_tenant',
  salt_secret: 'yes',
  safeguards: ['canary', 'zeroing'],
  controls: 'One host for each customer.',
  retention: 0,
  human_review: 'no',
  training: 'never',
  last_test: '2026-06-01',
  notice_hours: 48,
};

/** An analyst at one assessment, through the API. */
export function reviewer(w, analyst, id) {
  const path = `/assessments/${id}`;
  const send = (method, rest, body) => analyst.api(method, path + rest, body);
  async function must(method, rest, body) {
    const { status, json } = await send(method, rest, body);
    expect(status, JSON.stringify(json)).toBe(200);
    return json;
  }
  const get = (rest = '') => must('GET', rest);
  return {
    id,
    path,
    analyst,
    send,
    must,
    get,
    page: (rest) => analyst.get(path + rest),
    decide: (decision) => must('POST', '/decisions', { reason: 'Checked.', ...decision }),
    refused: async (decision) => (await send('POST', '/decisions', { reason: 'Checked.', ...decision })).json,
    finish: async (more) => must('POST', '/review/finish', { version: (await get()).version, ...more }),
    exceptions: async () => (await get('/review')).exceptions.map((it) => `${it.kind} ${it.rule ?? it.question}`),

    /** Returns these questions, and has the vendor answer them so in the portal. */
    async round(entries, questions = Object.keys(entries)) {
      await must('POST', '/return', { questions, message: 'Please look again.' });
      const vendor = sitting(await w.respondent(id), id);
      await vendor.save(entries);
      expect((await vendor.submit()).status).toBe(303);
    },
  };
}

export async function underReview(w, answers = {}, { analyst, ...wanted } = {}) {
  const given = Object.entries({ ...GOOD, ...answers }).filter(([, value]) => value !== undefined);
  const seeded = await w.seed({ bank, context, answers: Object.fromEntries(given), ...wanted });
  return { ...seeded, ...reviewer(w, analyst ?? (await w.user('analyst')), seeded.id) };
}

/** The next assessment of the same service, with these answers submitted in the portal. */
export async function reassess(w, last, nextBank, answers, facts = {}) {
  const { id } = await w.change(async (work) => {
    const isPublished = await work.db.selectFrom('banks').select('id').where('digest', '=', nextBank.digest).execute();
    if (isPublished.length === 0) await storeBank(work, nextBank);
    const wanted = { serviceId: last.serviceId, bank: nextBank, basis: 'vendor', context: facts, previousId: last.id };
    const assessment = await createAssessment(work, wanted);
    await invite(work, assessment, last.contactId);
    return assessment;
  });
  const vendor = sitting(await w.respondent(id), id);
  await vendor.save(Object.fromEntries(Object.entries(answers).map(([key, value]) => [key, { value }])));
  expect((await vendor.submit()).status).toBe(303);
  return { ...last, ...reviewer(w, last.analyst, id) };
}
