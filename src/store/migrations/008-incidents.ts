import type { Migration } from './schema.js';

export const incidents: Migration = async () => undefined;
