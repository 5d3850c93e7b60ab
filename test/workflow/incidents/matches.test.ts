import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { companyKey } from '../../../src/base/company-names.js';
import { routesAmong } from '../../../src/incident/routes.js';
import { listTables } from '../../../src/store/catalogue.js';
import { openStore } from '../../../src/store/open-store.js';
import { loadAdvisory } from '../../../src/workflow/incidents/advisories.js';
import { checkServices } from '../../../src/workflow/incidents/check.js';
import { selectExplainedNames } from '../../../src/workflow/incidents/known-names.js';
import { currentMatches, loadHits } from '../../../src/workflow/incidents/matches.js';
import { loadServiceRecords } from '../../../src/workflow/incidents/purchases.js';
import { saveAdvisory } from '../../../src/workflow/incidents/save-advisory.js';
import { loadMatchedAdvisories, updateMatches } from '../../../src/workflow/incidents/update-matches.js';
import { selectFindingsToList, updateListedFindings } from '../../../src/workflow/projections/listed-findings.js';
import { importVendors } from '../../../src/workflow/vendors/import/import-vendors.js';
import { changeService } from '../../../src/workflow/vendors/services.js';
import { onEachDatabase, openWorkspace } from '../../support/workspace.js';
import { startIncidentHistory } from './incident-history.js';
import { GLM, inBrief, listed, serviceWith } from './support.js';

const sortedBy = (keyOf, list) => list.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
const byService = (hits) => JSON.parse(JSON.stringify(sortedBy(({ purchase }) => purchase.id, hits)));

/** The check of every service at once, from nothing that is derived. */
async function freshHits({ db }, revision) {
  const services = await db
    .selectFrom('services')
    .innerJoin('vendors', 'vendors.id', 'vendor_id')
    .select(['services.id', 'vendors.name as vendor'])
    .orderBy('vendors.name_key')
    .orderBy('services.name_key')
    .execute();
  const kept = await db.selectFrom('case_hits').select('service_id as id').execute();
  const records = await loadServiceRecords(
    db,
    revision.id,
    [...services, ...kept].map(({ id }) => id),
  );
  const names = await selectExplainedNames(db, revision.id).execute();
  const alone = checkServices(revision, names, records, new Map());
  const leadsOf = (id) => alone.find(({ hit }) => hit.purchase.id === id).leads;
  const routes = routesAmong(services.map(({ id, vendor }) => ({ vendorKey: companyKey(vendor), leads: leadsOf(id) })));
  return checkServices(revision, names, records, routes).map(({ hit }) => hit);
}

/** Returns the hits that it compared. */
async function expectUpToDate(w) {
  const compared = [];
  for (const advisory of await loadMatchedAdvisories(w.db)) {
    const stored = await loadHits(await currentMatches(w, advisory));
    expect(byService(stored)).toEqual(byService(await freshHits(w, advisory)));
    compared.push(...stored);
  }
  await updateListedFindings(w.workspace.store);
  const inOrder = async (query) => sortedBy((row) => row.assessment_id + row.rule_id, await query.execute());
  expect(await inOrder(w.db.selectFrom('listed_findings').selectAll())).toEqual(
    await inOrder(selectFindingsToList(w.db)),
  );
  return compared;
}

const relyingOn = (provider) => ({ models: [{ provider, model: 'GLM-5.3' }] });

onEachDatabase('stored matches', (open, database) => {
  // Only the long tier has PostgreSQL, and time for histories in which every kind of change comes up.
  const bySize = (small, large) => (database === 'sqlite' ? small : large);

  it('are what a fresh check gives, throughout random histories', { timeout: 600_000 }, async () => {
    const [played, hits] = [[], []];
    for (let seed = 1; seed <= bySize(1, 4); seed += 1) {
      const w = await open({ mail: false });
      const otherServer = await openStore(w.place);
      onTestFinished(() => otherServer.close());
      const history = await startIncidentHistory(w, seed);
      const shipped = await loadAdvisory(w.db, GLM.advisory_id);
      try {
        for (let step = 1; step <= bySize(45, 90); step += 1) {
          // Two servers update the matches while some changes are made, and other changes pile up unseen.
          const updating = step % 4 === 0 ? [w.workspace.store, otherServer] : [];
          await Promise.all([history.step(), ...updating.map((store) => updateMatches(store, shipped))]);
          if (step % 3 === 0) hits.push(...(await expectUpToDate(w)));
        }
      } catch (error) {
        throw new Error(`Seed ${seed} failed after: ${history.log.join('; ')}`, { cause: error });
      }
      played.push(...history.log.map((line) => line.split(' ')[0]));
    }
    const moves = [
      'revise',
      'rename',
      'dates',
      'close',
      'explain',
      'deleteVendor',
      'deleteAssessment',
      'submit',
      'follow',
      'pass',
    ];
    expect(played).toEqual(expect.arrayContaining(bySize(['import', 'models'], moves)));
    expect(Math.max(...hits.map(({ chain }) => chain.length))).toBeGreaterThan(bySize(1, 2));
  });

  it("follow a change at another vendor, further along a service's chain", async () => {
    const w = await open({ mail: false });
    await serviceWith(w, 'Alder', relyingOn('Birch'));
    await serviceWith(w, 'Birch', relyingOn('Cedar'));
    const { serviceId: service_id } = await serviceWith(w, 'Cedar', relyingOn('Cedar'));
    const chainOfAlder = async () => inBrief(await listed(w)).find((line) => line.includes('Alder'));
    expect(await chainOfAlder()).toBe('cannot_rule_out possible_route Alder > Birch');
    await w.system.do(changeService, { service_id, ...relyingOn('Cloudflare') });
    expect(await chainOfAlder()).toBe('cannot_rule_out fourth_party Alder > Birch > Cedar > Cloudflare');
    await w.system.do(changeService, { service_id, ...relyingOn('Cedar') });
    expect(await chainOfAlder()).toBe('cannot_rule_out possible_route Alder > Birch');
  });

  it('give the notices of many vendors a page at a time, and the first outcomes that a revision moves', async () => {
    const w = await open({ mail: false });
    const rows = Array.from({ length: 52 }, (_, number) => `Vendor ${100 + number},Chat,2026-01-05,Cloudflare,GLM-5.3`);
    const content = Buffer.from(['Vendor,Service,First used,Provider,Model', ...rows].join('\n'));
    await w.system.do(importVendors, { file: { name: 'vendors.csv', content } });
    const analyst = await w.user('analyst');
    const incident = `/incidents/${GLM.advisory_id}`;
    const vendorsOn = async (path) => [...new Set((await analyst.get(incident + path)).text.match(/Vendor 1\d\d/g))];
    expect(await vendorsOn('/case')).toHaveLength(50);
    expect(await vendorsOn('/case?page=2')).toEqual(['Vendor 150', 'Vendor 151']);

    const advisory = await loadAdvisory(w.db, GLM.advisory_id);
    const window = { from: '2025-01-01', to: '2025-01-02' };
    await analyst.do(saveAdvisory, { advisory: { ...advisory, revision: advisory.revision + 1, window } });
    expect((await analyst.get(`${incident}/advisory`)).text).toContain('And 2 more.');
    expect((await analyst.api('GET', `${incident}/revisions`)).json.items[0].moved).toHaveLength(52);
  });

  it('are not worked out again at a view, but are after an upgrade', async () => {
    const w = await open({ mail: false });
    await serviceWith(w, 'Alder', relyingOn('Cloudflare'));
    await w.tick();
    const write = (work) => w.workspace.store.write((db) => work(db).execute());
    await write((db) => db.updateTable('matches').set({ list: 'excluded', digest: 'of an older check' }));
    expect(await listed(w)).toEqual([]);
    await write((db) => db.updateTable('match_runs').set({ basis: 'of an older release' }));
    expect(inBrief(await listed(w))).toEqual(['affected fourth_party Alder > Cloudflare']);
  });
});

it('every table that matches and listed findings are worked out from notes its changes', async () => {
  const { db } = await openWorkspace('sqlite', { mail: false });
  const statements = [selectFindingsToList(db).compile().sql];
  const noting = db.withPlugin({
    transformQuery: ({ node, queryId }) => statements.push(db.getExecutor().compileQuery(node, queryId).sql) && node,
    transformResult: async ({ result }) => result,
  });
  await loadServiceRecords(noting, GLM.advisory_id, ['any']);
  const read = (await listTables(db, 'sqlite'))
    .map(({ name }) => name)
    .filter((name) => new RegExp(`(from|join) "?${name}\\b`).test(statements.join('\n')));
  const { rows } = await sql`select tbl_name from sqlite_master where type = 'trigger'`.execute(db);
  const isWatched = (name) => rows.filter(({ tbl_name }) => tbl_name === name).length === 3;
  // A stored bank never changes.
  expect(read.filter((name) => !isWatched(name))).toEqual(['banks']);
});
