import type { Migration } from './schema.js';

export const portfolio: Migration = async (run) => {
  await run(`create table extracts (
    assessment_id TEXT primary key references assessments on delete cascade, profile TEXT not null,
    answers TEXT not null)`);
};
