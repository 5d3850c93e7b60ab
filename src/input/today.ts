import { type Day, dayOf } from '../base/dates.js';

/** The default as-of date: today in UTC. */
export const today = (): Day => dayOf(new Date());
