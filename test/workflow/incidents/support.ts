import { listExposure } from '../../../src/workflow/incidents/exposure.js';
import { addService } from '../../../src/workflow/vendors/services.js';
import { addVendor } from '../../../src/workflow/vendors/vendors.js';
import { submitChanged } from '../../support/revisions.js';

export const GLM = { advisory_id: 'cloudflare-glm-5-3' };
export const GLM_ROW = { provider: 'Cloudflare, Inc.', model: 'glm 5.3', purpose: 'inference', since: '2026-08-30' };
export const CDN_ROW = { provider: 'Cloudflare', purpose: 'cdn', location: 'USA', since: '2024-01-01' };

/** Answers to `vendor-standard` that name these models and subprocessors. */
export const declaring = (models, subprocessors = []) => ({
  ai_processing: models.length > 0 ? 'yes' : 'no',
  subprocessors_used: subprocessors.length > 0 ? 'yes' : 'no',
  ...(models.length > 0 && { ai_models: models }),
  ...(subprocessors.length > 0 && { subprocessors }),
});

/** A vendor that has submitted these answers, for a service in use since January 2026. */
export async function vendorWith(w, vendor, answers, { first_used = '2026-01-05', last_used = null, ...more } = {}) {
  const seeded = await w.seed({ bank: 'vendor-standard', vendor, answers, ...more });
  await w.change(({ db }) =>
    db.updateTable('services').set({ first_used, last_used }).where('id', '=', seeded.serviceId).execute(),
  );
  return seeded;
}

/** A service that has never been assessed. */
export async function serviceWith(w, vendor, service = {}) {
  const { id: vendorId } = await w.system.do(addVendor, { name: vendor });
  const wanted = { vendor_id: vendorId, name: 'Chat API', first_used: '2026-01-05', ...service };
  return { vendorId, serviceId: (await w.system.do(addService, wanted)).id };
}

/** Submits the next revision of an assessment. */
export const submit = (w, id, answers) =>
  submitChanged(
    w,
    id,
    Object.fromEntries(Object.entries(answers).map(([question, value]) => [question, { value }])),
    'Vera Contact',
  );

export const listed = async (w, list = 'hits', of = GLM) => (await w.system.do(listExposure, { ...of, list })).items;

export const inBrief = (hits) => hits.map(({ outcome, link, chain }) => `${outcome} ${link} ${chain.join(' > ')}`);
