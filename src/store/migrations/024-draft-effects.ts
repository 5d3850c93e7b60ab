import type { Migration } from './schema.js';

export const draftEffects: Migration = async () => {};
