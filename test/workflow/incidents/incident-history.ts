// Adds to a random history of assessments every other change that can move a match.
import { closeHit, reopenHit } from '../../../src/workflow/incidents/close-hit.js';
import { explainName, withdrawName } from '../../../src/workflow/incidents/explain-name.js';
import { getAdvisory } from '../../../src/workflow/incidents/exposure.js';
import { listNames } from '../../../src/workflow/incidents/list-names.js';
import { saveAdvisory } from '../../../src/workflow/incidents/save-advisory.js';
import { Refusal } from '../../../src/workflow/kernel/refusal.js';
import { deleteAssessment, deleteService, deleteVendor } from '../../../src/workflow/privacy/delete-records.js';
import { importVendors } from '../../../src/workflow/vendors/import/import-vendors.js';
import { addService, changeService } from '../../../src/workflow/vendors/services.js';
import { changeVendor } from '../../../src/workflow/vendors/vendors.js';
import { randomFrom, startHistory } from '../assessments/history.js';
import { GLM } from './support.js';

/** The history's vendors name Nimbus and Stratus as their hosts, so these make chains of any length. */
const COMPANIES = ['Nimbus', 'Stratus', 'Cirrus', 'Cumulus', 'Cloudflare'];
const MODELS = ['GLM-5.3', 'GLM-5.3', 'Llama 3.1', 'HouseBrain', undefined];
const OTHER = { advisory_id: 'other' };

export async function startIncidentHistory(w, seed) {
  const history = await startHistory(w, seed);
  const { chance, pick } = randomFrom(seed + 1000);
  const { system } = w;
  const all = (table) => w.db.selectFrom(table).selectAll().orderBy('created_at').execute();
  const services = () => all('services');
  const isOfHistory = (id) => history.services.some((each) => each.id === id || each.vendorId === id);
  const otherVendors = async () => (await all('vendors')).filter(({ id }) => !isOfHistory(id));
  const model = () => ({ provider: pick(COMPANIES), model: pick(MODELS) });
  const incident = () => pick([GLM, OTHER]);
  let revision = 0;

  const MOVES = {
    async revise() {
      const advisory = await system.do(getAdvisory, GLM);
      revision += 1;
      const provider = { name: pick(COMPANIES) };
      const scope = chance(0.5) && { models: undefined, purposes: undefined };
      await system.do(saveAdvisory, { advisory: { ...advisory, id: 'other', revision, provider, ...scope } });
    },
    import() {
      const row = () => [pick(COMPANIES), pick(['Chat', 'Search']), '2026-01-05', ...Object.values(model())].join();
      const lines = ['Vendor,Service,First used,Provider,Model', row(), row()];
      return system.do(importVendors, { file: { name: 'vendors.csv', content: Buffer.from(lines.join('\n')) } });
    },
    addService: async () =>
      system.do(addService, { vendor_id: pick(await all('vendors')).id, name: pick(['Mail', 'Notes']) }),
    models: async () => system.do(changeService, { service_id: pick(await services()).id, models: [model()] }),
    dates: async () =>
      system.do(changeService, {
        service_id: pick(await services()).id,
        first_used: pick(['2026-01-05', null]),
        last_used: pick(['2026-03-01', null, null]),
      }),
    rename: async () =>
      system.do(changeVendor, { vendor_id: pick(await otherVendors())?.id, name: pick([...COMPANIES, 'Renamed']) }),
    close: async () =>
      system.do(closeHit, { ...incident(), service_id: pick(await services()).id, reason: 'Checked.' }),
    async reopen() {
      const { advisory_id, service_id } = pick(await w.db.selectFrom('closed_hits').selectAll().execute()) ?? {};
      await system.do(reopenHit, { advisory_id, service_id });
    },
    async explain() {
      const [explained] = (await system.do(listNames, GLM)).explained;
      if (explained) return system.do(withdrawName, { ...GLM, name_id: explained.id });
      const means = pick(['other', 'GLM-5.3']);
      const vendor_ids = (await otherVendors()).filter((_, at) => at % 3 !== 1).map(({ id }) => id);
      return system.do(explainName, { ...GLM, vendor_ids, kind: 'model', name: 'HouseBrain', means, reason: 'Asked.' });
    },
    async deleteVendor() {
      const { id, name } = pick(await otherVendors()) ?? {};
      await system.do(deleteVendor, { vendor_id: id, confirm: name });
    },
    deleteService: async () =>
      system.do(deleteService, { service_id: pick((await services()).filter(({ id }) => !isOfHistory(id)))?.id }),
    async deleteAssessment() {
      const { assessments } = history;
      const assessment = pick(assessments);
      await system.do(deleteAssessment, { assessment_id: assessment?.id, confirm: assessment?.service.vendor });
      assessments.splice(assessments.indexOf(assessment), 1);
    },
  };
  const NAMES = [...Object.keys(MOVES), 'import', 'import', 'models', 'models', 'models'];

  await MOVES.revise();
  return {
    log: history.log,
    async step() {
      if (chance(0.5)) return history.step();
      const name = pick(NAMES);
      try {
        await MOVES[name]();
        history.log.push(name);
      } catch (error) {
        // A random move may have nothing to act on, or repeat a name.
        if (!(error instanceof Refusal)) throw error;
      }
    },
  };
}
