import type { Migration } from './schema.js';

export const approval: Migration = async () => undefined;
