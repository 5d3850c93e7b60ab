import { expect, it } from 'vitest';
import { searchKey } from '../../src/base/search-key.js';
import { migrateTo } from '../../src/store/migrate.js';
import { openStore } from '../../src/store/open-store.js';
import { newPlace, onEachDatabase } from '../support/workspace.js';
import { seedSmall } from '../workflow/portfolio/small.js';

it.each([
  ['Société Générale', 'societe gen', true],
  ['Societe', 'SOCIÉTÉ', true],
  ['Socie\u0301te\u0301', 'société', true],
  ['Ørsted Łódź Straße', 'orsted lodz strasse', true],
  ['İstanbul Yazılım', 'istanbul yazilim', true],
  ['ΟΔΌΣΤΡΩΜΑ', 'οδος', true],
  ['한국', '하', false],
  ['Société', 'society', false],
])('a search of %s for %s gives %s', (text, typed, isFound) =>
  expect(searchKey(text).includes(searchKey(typed))).toBe(isFound),
);

onEachDatabase('searches', (open, database) => {
  const found = async (user, path, q) =>
    (await user.request(`${path}${path.includes('?') ? '&' : '?'}q=${encodeURIComponent(q)}`)).text;

  it('ignore accents both ways round, in every list', async () => {
    const w = await open();
    const user = await w.user('procurement', 'analyst', 'compliance', 'admin');
    const answers = { cached: 'yes', reach: 'everyone', kept: 0 };
    const NAMES = ['Société Un', 'Societe Un', 'Birch', 'Cedar'];
    for (const vendor of NAMES)
      await seedSmall(w, vendor, answers, { service: vendor === 'Birch' ? 'Sociétés' : 'API' });
    for (const path of ['/vendors', '/board', '/queue', '/findings', '/clauses?candidate=yes', '/portfolio']) {
      for (const q of ['societe', 'SOCIÉTÉ']) {
        const page = await found(user, path, q);
        expect(
          NAMES.filter((name) => page.includes(name)),
          `${path} ${q}`,
        ).toEqual(NAMES.slice(0, 3));
      }
    }
  });

  it('find what was renamed or imported, and people', async () => {
    const w = await open();
    const buyer = await w.user('procurement', 'admin');
    const { json: vendor } = await buyer.api('POST', '/vendors', { name: 'Alder', service_name: 'Chat' });
    await buyer.api('PATCH', `/vendors/${vendor.id}`, { name: 'Müller' });
    await buyer.api('PATCH', `/services/${vendor.services[0].id}`, { name: 'Café' });
    const csv = 'Vendor,Service,Contact name,Contact email\nØrsted,Résumé,Zoë Søren,z@vendor.example';
    await buyer.api('POST', '/vendors/import', {
      file: { name: 'v.csv', content: Buffer.from(csv).toString('base64') },
    });
    for (const [q, names] of Object.entries({
      muller: ['Müller'],
      cafe: ['Müller'],
      orsted: ['Ørsted'],
      resume: ['Ørsted'],
      alder: [],
    })) {
      expect(
        (await buyer.api('GET', `/vendors?q=${q}`)).json.items.map(({ name }) => name),
        q,
      ).toEqual(names);
    }
    expect(await found(buyer, '/people', 'zoe soren')).toContain('Zoë Søren');
  });

  it('find the names that release 0.2.0 stored, and keep two that differ only by an accent', async () => {
    const place = await newPlace(database);
    const store = await openStore(place, { asItIs: true });
    await store.write(async (db) => {
      await migrateTo(db, database, 8);
      const row = (id, name) => ({ id, name, name_key: name.toLowerCase(), created_at: '2026-01-01T00:00:00.000Z' });
      await db
        .insertInto('vendors')
        .values([row('a', 'Société'), row('b', 'Societe'), row('c', 'Birch')])
        .execute();
      await db
        .insertInto('services')
        .values({ ...row('s', 'Café'), vendor_id: 'c' })
        .execute();
    });
    await store.close();
    const { api } = await (await open({ place })).user('procurement');
    const ids = async (q) => (await api('GET', `/vendors?q=${q}`)).json.items.map(({ id }) => id);
    expect([await ids('societe'), await ids('cafe')]).toEqual([['b', 'a'], ['c']]);
  });
});
