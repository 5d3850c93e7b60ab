import { type Expression, type SqlBool, sql } from 'kysely';
import { fold } from '../language/spellings.js';

/** Whether a column of folded text, such as `vendors.name_key`, holds what was typed. `%` and `_` are only text. */
export const keyContains = (column: string, typed: string): Expression<SqlBool> =>
  sql`${sql.ref(column)} like ${`%${fold(typed).replace(/[!%_]/g, '!$&')}%`} escape '!'`;
