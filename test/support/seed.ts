import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAssessment } from '../../src/forms/assessment-folder.js';
import { longForm } from '../../src/scoring/answer.js';
import { newId } from '../../src/store/values.js';
import { loadAssessment } from '../../src/workflow/assessments/assessment.js';
import { createAssessment } from '../../src/workflow/assessments/create.js';
import { writeAnswers } from '../../src/workflow/assessments/draft.js';
import { checkEvidence, storeEvidence } from '../../src/workflow/assessments/evidence.js';
import { invite } from '../../src/workflow/assessments/invitations.js';
import { latestBank, storeBank } from '../../src/workflow/banks/published.js';
import { submitRevision } from '../../src/workflow/results/submit.js';
import { insertContact, insertService, insertVendor } from '../../src/workflow/vendors/records.js';
import { ROOT } from './files.js';

export const CONTEXT = {
  personal_data: 'yes',
  sensitive_data: 'no',
  confidential_data: 'yes',
  system_access: 'no',
  criticality: 'medium',
  uses_ai: 'yes',
  laws: ['gdpr'],
};

async function exampleOf(workspace, bank, example) {
  const folder = join(ROOT, 'questionnaires', bank, 'examples', example);
  const names = existsSync(join(folder, 'evidence')) ? readdirSync(join(folder, 'evidence')) : [];
  const check = (name) => checkEvidence(workspace, { name, content: readFileSync(join(folder, 'evidence', name)) });
  return { ...(await readAssessment(folder)), files: await Promise.all(names.map(check)) };
}

/**
 * A vendor with a contact, a service and an assessment at a `stage`: draft, sent or submitted.
 * `bank` is a published bank's id or a built bank. `example` names one of a shipped bank's, for answers, evidence and
 * context; its decisions are returned as `review`, and not made. `vendorId` and `serviceId` reuse earlier ones.
 */
export async function seedAssessment(change, workspace, wanted) {
  const {
    bank = 'ai-inference-isolation',
    example,
    stage = 'submitted',
    basis = 'vendor',
    deadline = '2027-01-15',
  } = wanted;
  const { response, context = CONTEXT, review, files = [] } = example ? await exampleOf(workspace, bank, example) : {};
  const answers = Object.entries({ ...response?.answers, ...wanted.answers }).map(([id, entry]) => [
    id,
    longForm(entry),
  ]);
  return change(async (work) => {
    const isPublished = (digest) =>
      work.db.selectFrom('banks').select('id').where('digest', '=', digest).executeTakeFirst();
    if (bank.digest && !(await isPublished(bank.digest))) await storeBank(work, bank);
    const vendorId = wanted.vendorId ?? (await insertVendor(work, { name: wanted.vendor ?? `Vendor ${newId()}` }));
    const serviceId = wanted.serviceId ?? (await insertService(work, vendorId, { name: wanted.service ?? 'Chat API' }));
    const contactId = await insertContact(work, vendorId, { name: 'Vera Contact', email: 'vera@vendor.example' });
    const { id } = await createAssessment(work, {
      serviceId,
      bank: bank.digest ? bank : await latestBank(work.db, bank),
      basis,
      context: wanted.context ?? context,
      deadline,
    });
    const current = () => loadAssessment(work.db, id);
    if (stage !== 'draft' && basis === 'vendor') await invite(work, await current(), contactId);
    for (const file of files) await storeEvidence(work, await current(), file);
    if (answers.length > 0) await writeAnswers(work, await current(), Object.fromEntries(answers));
    if (stage === 'submitted') {
      await submitRevision(work, await current(), 'portal', { name: 'Vera Contact', role: 'CISO', date: work.today });
    }
    return { id, vendorId, serviceId, contactId, review };
  }, wanted.by?.actor);
}
