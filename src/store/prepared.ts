import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './store.js';

class Placeholder {
  constructor(readonly key: string | symbol) {}
}
const PLACEHOLDERS = new Proxy({}, { get: (_target, key) => new Placeholder(key) });

const names = new Map<string, string>();

/** What PostgreSQL may keep a prepared query's plan under. Other queries have no name. */
export const statementName = (sql: string): string | undefined => names.get(sql);

/**
 * A query that nearly every request runs, and which costs more to build and to plan than to run. `build` is called once
 * for each kind of database, with stand-ins for the values, so it may only hand them on.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const byKind = new Map<unknown, CompiledQuery<Row>>();
  return async (db, values) => {
    const kind = db.getExecutor().adapter.constructor;
    let query = byKind.get(kind);
    if (!query) {
      query = build(db, PLACEHOLDERS as Values).compile();
      byKind.set(kind, query);
      if (!names.has(query.sql)) names.set(query.sql, `vendorvet_${names.size}`);
    }
    const parameters = query.parameters.map((each) =>
      each instanceof Placeholder ? values[each.key as keyof Values] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
