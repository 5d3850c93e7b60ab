import type { Migration } from './schema.js';

export const registers: Migration = async () => {};
