import { startAssessments } from '../../../src/workflow/sending/start.js';
import { addVendor } from '../../../src/workflow/vendors/vendors.js';
import { hecvat4 } from '../../import/samples.js';
import { CONTEXT } from '../../support/seed.js';

export const HARMLESS = {
  personal_data: 'no',
  sensitive_data: 'no',
  confidential_data: 'no',
  system_access: 'no',
  criticality: 'low',
  uses_ai: 'no',
  laws: ['none'],
};

/** Its own total is 35 of 45, with one question excused, one overruled and one group closed. */
export const HECVAT = hecvat4(
  [
    ['REQU-01', 'Yes', 'Not scored'],
    ['REQU-03', 'No', 'Not scored'],
    ['DATA-01', 'Yes', 'Yes', 'Critical'],
    ['DATA-02', 'No', 'No', 'Minor'],
    ['DATA-03', 'N/A', 'Yes', 'Standard'],
    ['DATA-04', null, 'Yes', 'Standard'],
    ['DATA-06', 'No', 'Yes', 'Standard', { override: 'Mark as Compliant' }],
    ['CONS-01', 'Yes', 'Yes', 'Critical'],
  ],
  [35, 45],
);

/** A workspace with a user in procurement. */
export async function buying(open, options) {
  const w = await open(options);
  const pat = await w.user('procurement');
  let vendors = 0;
  async function vendor(name = `Vendor ${vendors + 1}`, hasContact = true) {
    vendors += 1;
    const contact = hasContact && { contact_name: `Contact ${vendors}`, contact_email: `c${vendors}@vendor.example` };
    const { id, services, contacts } = await pat.do(addVendor, { name, service_name: 'Chat API', ...contact });
    return { id, service_id: services[0].id, contact_id: contacts[0]?.id };
  }
  async function start({ service_id, ...wanted } = {}) {
    const services = [{ service_id: service_id ?? (await vendor()).service_id }];
    return (await pat.do(startAssessments, { services, context: CONTEXT, ...wanted })).assessments[0];
  }
  return { w, pat, vendor, start };
}

/** Opens a link as a vendor's browser would, and returns that browser. */
export async function opened(w, link) {
  const visitor = w.nobody();
  const { status } = await visitor.post(new URL(link).pathname);
  return { ...visitor, status };
}

export const problemsOf = (promise) =>
  promise.then(
    () => [],
    (error) => error.problems?.map(({ field, message }) => `${field ?? ''}: ${message}`) ?? Promise.reject(error),
  );
