import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { openExisting } from '../../src/store/catalogue.js';
import { DERIVED_TABLES } from '../../src/store/tables/derived.js';
import { listAdvisories } from '../../src/workflow/incidents/exposure.js';
import { listFindings } from '../../src/workflow/review/findings.js';
import { registerStep } from '../../src/workflow/vendors/import/import-vendors.js';
import { addVendor } from '../../src/workflow/vendors/vendors.js';
import { folderWith } from '../support/files.js';
import { launch, runAdmin, serve } from '../support/serve.js';
import { SCALED } from '../support/tiers.js';
import { newPlace, onEachDatabase, openWorkspace } from '../support/workspace.js';
import { nextVersionOf, smallBank, uploaded } from '../workflow/drafts/editing.js';

const admin = (place, ...args) => runAdmin(args, place);
const newFile = () => join(folderWith(), 'backup.gz');
// Only the long tier has PostgreSQL to restore into, so it runs the tests that use these again.
const TARGETS = process.env.VENDORVET_TEST_POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

/** Every row of every table, found by Kysely and not by our own catalogue. */
async function contentsOf(place) {
  const { db, close } = await openExisting(place);
  const contents = {};
  for (const { name } of await db.introspection.getTables()) {
    if (DERIVED_TABLES.includes(name)) continue;
    const rows = await db.selectFrom(name).selectAll().execute();
    const plain = (value) => (Buffer.isBuffer(value) ? ['bytes', value.toString('hex')] : value);
    contents[name] = rows.map((row) => JSON.stringify(Object.values(row).map(plain))).sort();
  }
  await close();
  return contents;
}

onEachDatabase('a backup', (open, database) => {
  it.each(TARGETS)('restores every row into %s', SCALED, async (target) => {
    const w = await open({ mail: false });
    const { id } = await w.seed({ example: 'shared-gpu-provider', vendor: '评估 "ș"\\n\u2028 😀' });
    const { token } = await w.user('procurement');
    const admins = await w.user('admin');
    await (await uploaded(admins, smallBank())).publish();
    await (await nextVersionOf(admins, 'own')).replace('bank.yaml', 'Ours', '评估 😀');
    await w.system.do(registerStep.start, { file: { name: 'ours.csv', content: Buffer.from('Vendor\nHarbour') } });
    const attachment = Buffer.from(Array.from({ length: 5_000_000 }, (_, index) => index * 7));
    await w.change(({ db }) => db.updateTable('outbox').set({ attachment }).where('assessment_id', '=', id).execute());
    const file = newFile();
    const place = await newPlace(target);
    expect(admin(w.place, 'backup', file)).toMatchObject({ status: 0, stderr: '' });
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(admin(place, 'restore', file)).toMatchObject({ status: 0, stderr: '' });
    const restored = await contentsOf(place);
    expect([restored.outbox.length, restored.assessments.length, restored.bank_draft_edits.length]).toEqual([1, 1, 1]);
    expect(restored).toEqual(await contentsOf(w.place));

    const again = await openWorkspace(target, { place });
    const added = await again.nobody().api('POST', '/vendors', { name: 'Next' }, { authorization: `Bearer ${token}` });
    expect(added.status).toBe(200);
    // No backup holds what is derived, so the restored workspace works it out again.
    for (const list of [listAdvisories, listFindings])
      expect(await again.system.do(list)).toEqual(await w.system.do(list));
  });

  it('is of one moment, even under load', SCALED, async () => {
    const w = await open();
    const file = newFile();
    const place = await newPlace(TARGETS.at(-1));
    let isDone = false;
    const taking = launch(['admin', 'backup', file], w.place).ended.finally(() => {
      isDone = true;
    });
    let added = 0;
    for (; !isDone; added += 1) {
      await w.system.do(addVendor, { name: `Vendor ${added}`, service_name: 'Chat API' });
      await new Promise(setImmediate);
    }
    expect((await taking).status).toBe(0);
    expect(admin(place, 'restore', file).status).toBe(0);
    const { vendors, services, audit } = await contentsOf(place);
    expect(vendors.length).toBeGreaterThan(0);
    expect(vendors.length).toBeLessThan(added);
    expect(services).toHaveLength(vendors.length);
    expect(audit.filter((entry) => entry.includes('"vendor.added"'))).toHaveLength(vendors.length);
  });

  it('replaces an earlier backup only if the workspace has gone on from it', async () => {
    const file = newFile();
    const [w, other] = [await open(), await open()];
    await w.seed();
    admin(w.place, 'backup', file);
    await w.user('analyst');
    expect(admin(w.place, 'backup', file)).toMatchObject({ status: 0, stderr: '' });
    const ours = readFileSync(file);

    const { status, stderr } = admin(other.place, 'backup', file);
    const [, kept] = /kept as `(.+-kept-1\..+)`/.exec(stderr);
    expect([status, readFileSync(kept).equals(ours), readFileSync(file).equals(ours)]).toEqual([0, true, false]);
  });

  it('replaces only a workspace that nobody has used, and whose server has stopped', async () => {
    const file = newFile();
    const place = await newPlace(database);
    const w = await open();
    await w.seed();
    admin(w.place, 'backup', file);
    const server = await serve(place);
    expect(admin(place, 'restore', file).stderr).toMatch(/occupied-workspace\n.*in use/);
    await server.stop();
    expect(admin(place, 'restore', file).status).toBe(0);
    const before = await contentsOf(place);
    expect(admin(place, 'restore', file).stderr).toMatch(/occupied-workspace\n.*holds data/);
    expect(await contentsOf(place)).toEqual(before);
  });

  it('is not taken of nothing', async () => {
    const file = newFile();
    expect(admin(await newPlace(database), 'backup', file).stderr).toContain('no-workspace');
    expect(existsSync(file)).toBe(false);
  });
});

describe('a backup', () => {
  it('is refused when damaged, before anything is written', async () => {
    const w = await openWorkspace();
    await w.seed({ vendor: 'Harbour' });
    const file = newFile();
    admin(w.place, 'backup', file);
    const place = { data: folderWith() };
    expect(admin(place, 'restore', file, '--check').stdout).toContain('is whole');
    const whole = readFileSync(file);
    const edited = (from, to) => gzipSync(gunzipSync(whole).toString().replace(from, to));
    for (const [bytes, code] of [
      [whole.subarray(0, -100), 'bad-backup'],
      [edited('Harbour', 'Harbous'), 'bad-backup'],
      [edited(/\{"sha256".*\n$/, ''), 'bad-backup'],
      ['', 'bad-backup'],
      ['name,email\n', 'bad-backup'],
      [edited(/"migration":\d+/, '"migration":999'), 'newer-database'],
    ]) {
      writeFileSync(file, bytes);
      expect(admin(place, 'restore', file)).toMatchObject({ status: 2, stderr: expect.stringContaining(code) });
    }
    expect(readdirSync(place.data)).toEqual([]);
  });

  it('never overwrites a file of another kind', async () => {
    const { place } = await openWorkspace();
    const { stderr } = admin(place, 'backup', join(place.data, 'vendorvet.sqlite'));
    expect(stderr).toContain('is not a backup');
  });
});
