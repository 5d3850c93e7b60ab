import type { Migration } from './schema.js';

export const portfolio: Migration = async () => undefined;
