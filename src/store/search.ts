import { type Expression, type SqlBool, sql } from 'kysely';
import { fold } from '../base/spellings.js';

/** Whether a column of folded text, such as `vendors.name_key`, holds what was typed. `%` and `_` are only text. */
export const keyContains = (column: string, typed: string): Expression<SqlBool> =>
  sql`${sql.ref(column)} like ${`%${fold(typed).replace(/[!%_]/g, '!$&')}%`} escape '!'`;

/** Whether any of these columns holds any of these texts, plain or inside JSON. Case counts only outside ASCII. */
export function mentions(columns: readonly string[], texts: readonly string[]): Expression<SqlBool> {
  const row = sql.join(
    columns.map((column) => sql`coalesce(cast(${sql.ref(column)} as text), '')`),
    sql` || ' ' || `,
  );
  const spellings = new Set(texts.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]));
  const tests = [...spellings].map((text) => {
    const pattern = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/[!%_]/g, '!$&');
    return sql`lower(${row}) like ${`%${pattern}%`} escape '!'`;
  });
  return sql`(${sql.join([sql`1 = 0`, ...tests], sql` or `)})`;
}
