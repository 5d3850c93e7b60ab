import type { Migration } from './schema.js';

export const review: Migration = async () => undefined;
