import type { Migration } from './schema.js';

export const bankDrafts: Migration = async () => {};
