import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../src/store/open-store.js';
import { pipeline } from '../../src/store/pipeline.js';
import { newPlace, onEachDatabase } from '../support/workspace.js';

const add = (name) => (db) => db.insertInto('settings').values({ name, value: '{}' }).execute();
const namesIn = async (db) =>
  (await db.selectFrom('settings').select('name').orderBy('name').execute()).map(({ name }) => name);
const failing = (work) => (db) => work(db).then(() => Promise.reject(new Error('Refused')));

onEachDatabase('writes that wait together', (_open, database) => {
  async function open(place) {
    const store = await openStore(place ?? (await newPlace(database)));
    onTestFinished(store.close);
    return store;
  }
  const outcomesOf = async (store, works) =>
    (await Promise.allSettled(works.map(store.write))).map(({ status }) => status === 'fulfilled');

  it('are each undone alone', async () => {
    const store = await open();
    const works = [failing(add('a')), add('b'), failing(add('c')), add('d'), add('b'), add('c'), failing(add('e'))];
    expect(await outcomesOf(store, works)).toEqual([false, true, false, true, false, true, false]);
    expect(await namesIn(store.db)).toEqual(['b', 'c', 'd']);
  });

  it('run in order, and are acknowledged only once others can read them', async () => {
    const store = await open();
    const names = Array.from({ length: 100 }, (_, at) => `${100 + at}`);
    const writes = names.map(async (name, at) => {
      expect(await store.write((db) => add(name)(db).then(() => namesIn(db)))).toEqual(names.slice(0, at + 1));
      expect(await namesIn(store.db)).toContain(name);
    });
    await Promise.all(writes);
  });

  it('are acknowledged only if they were kept, when one of them ruins the transaction', async () => {
    const store = await open();
    const ruin = (db) => (database === 'sqlite' ? sql`rollback` : sql`select 1 / 0`).execute(db).catch(() => undefined);
    for (const [round, last] of [[], [add('z')]].entries()) {
      const [first, ruined, after = false] = await outcomesOf(store, [add(`${round}`), ruin, ...last]);
      const kept = await namesIn(store.db);
      expect([first, ruined, after]).toEqual([kept.includes(`${round}`), false, kept.includes('z')]);
    }
    expect(await outcomesOf(store, [add('later')])).toEqual([true]);
  });

  it("never hear one another's refusals", async () => {
    const store = await open();
    const works = [add('a'), failing((db) => sql`rollback`.execute(db))];
    const [first] = await Promise.allSettled(works.map(store.write));
    expect(first.reason?.message).not.toBe('Refused');
    expect(await namesIn(store.db)).toEqual(first.reason ? [] : ['a']);
  });

  it('fail with their cause, and leave none of their statements behind', async () => {
    const store = await open();
    const slowToFail = (db) => sql`select * from nowhere`.execute(db).finally(() => new Promise(setImmediate));
    const broken = (db) => pipeline(db, [() => add('a')(db), () => slowToFail(db), () => add('b')(db)]);
    const [, failed] = await Promise.allSettled([add('c'), broken, add('d')].map(store.write));
    expect([failed.reason.message, await namesIn(store.db)]).toEqual([expect.stringContaining('nowhere'), ['c', 'd']]);
  });

  it('take turns with those of another server', async () => {
    const place = await newPlace(database);
    const stores = [await open(place), await open(place)];
    async function addNext(db) {
      const { length } = await namesIn(db);
      await new Promise(setImmediate);
      await add(`${length}`)(db);
    }
    await Promise.all(Array.from({ length: 80 }, (_, at) => stores[at % 2].write(addNext)));
    expect(await namesIn(stores[0].db)).toHaveLength(80);
  });
});
