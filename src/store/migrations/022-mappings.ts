import type { Migration } from './schema.js';

export const mappings: Migration = async () => {};
