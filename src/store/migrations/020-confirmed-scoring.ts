import type { Migration } from './schema.js';

export const confirmedScoring: Migration = async () => {};
