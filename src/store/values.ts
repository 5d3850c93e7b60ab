import { randomBytes } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';

/** A time in UTC as `toISOString` writes it, so that text order is time order. */
export type Timestamp = string;

declare const holds: unique symbol;
/** Text that holds a `T` as JSON. */
export type Json<T> = string & { readonly [holds]: T };

export const toJson = <T>(value: T): Json<T> => JSON.stringify(value) as Json<T>;
export const fromJson = <T>(text: Json<T>): T => JSON.parse(text);

/** A random id. It appears in addresses and logs, so it must never serve as a secret. */
export const newId = (): string => randomBytes(10).toString('hex');

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const after = (moment: Timestamp, milliseconds: number): Timestamp =>
  new Date(Date.parse(moment) + milliseconds).toISOString();

/** A condition as a column of 0 or 1, since the two databases give a truth value differently. */
export const asFlag = (condition: RawBuilder<boolean>) => sql<0 | 1>`case when ${condition} then 1 else 0 end`;
