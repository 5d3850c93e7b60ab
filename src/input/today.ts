import { type Day, dayOf } from '../language/dates.js';

/** The default as-of date: today in UTC. */
export const today = (): Day => dayOf(new Date());
