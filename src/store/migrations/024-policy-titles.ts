import type { Migration } from './schema.js';

export const policyTitles: Migration = async (run) => {
  await run('alter table banks add column staff_title TEXT');
};
