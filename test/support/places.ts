import { cpSync } from 'node:fs';
import pg from 'pg';
import { newId } from '../../src/store/values.js';
import { folderWith } from './files.js';

async function createPostgresDatabase(template = 'template1') {
  const name = `test_${newId()}`;
  const client = new pg.Client(process.env.VENDORVET_TEST_POSTGRES);
  await client.connect();
  await client.query(`create database ${name} template ${template}`);
  await client.end();
  return process.env.VENDORVET_TEST_POSTGRES.replace(/postgres$/, name);
}

/** Where a new, empty workspace can be kept. */
export async function newPlace(database) {
  if (database === 'sqlite') return { data: folderWith() };
  return { data: folderWith(), databaseUrl: await createPostgresDatabase() };
}

/** A new place with the contents of one that no server has open. */
export async function copyPlace({ data, databaseUrl }) {
  const copy = folderWith();
  cpSync(data, copy, { recursive: true });
  if (!databaseUrl) return { data: copy };
  return { data: copy, databaseUrl: await createPostgresDatabase(new URL(databaseUrl).pathname.slice(1)) };
}
