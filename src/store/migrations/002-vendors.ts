import type { Migration } from './schema.js';

export const vendors: Migration = async (run) => {
  await run(`create table vendors (
    id TEXT primary key, name TEXT not null, name_key TEXT not null unique, website TEXT, created_at TEXT not null)`);
  await run(`create table contacts (
    id TEXT primary key references people, vendor_id TEXT not null references vendors on delete cascade,
    created_at TEXT not null, removed_at TEXT)`);
  await run('create index contacts_by_vendor on contacts (vendor_id)');
  await run(`create table services (
    id TEXT primary key, vendor_id TEXT not null references vendors on delete cascade, name TEXT not null,
    name_key TEXT not null, owner_id TEXT references people, contract_reference TEXT, first_used TEXT, last_used TEXT,
    created_at TEXT not null, unique (vendor_id, name_key))`);
  await run(`create table service_models (
    service_id TEXT not null references services on delete cascade, position integer not null, provider TEXT,
    model TEXT, first_used TEXT, last_used TEXT, primary key (service_id, position))`);
};
