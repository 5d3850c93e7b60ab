// A workspace of any size. A few assessments go through the workflow, and the database then copies their rows.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { readAssessment } from '../../../dist/forms/assessment-folder.js';
import { longForm } from '../../../dist/scoring/answer.js';
import { listTables } from '../../../dist/store/catalogue.js';
import { newSecret } from '../../../dist/store/secrets.js';
import { after, DAY, newId } from '../../../dist/store/values.js';
import { startServer } from '../../../dist/web/start.js';
import { loadAssessment, updateAssessment } from '../../../dist/workflow/assessments/assessment.js';
import { createAssessment } from '../../../dist/workflow/assessments/create.js';
import { writeAnswers } from '../../../dist/workflow/assessments/draft.js';
import { invite } from '../../../dist/workflow/assessments/invitations.js';
import { latestBank } from '../../../dist/workflow/banks/published.js';
import { action } from '../../../dist/workflow/kernel/action.js';
import { SYSTEM } from '../../../dist/workflow/kernel/actor.js';
import { addPerson } from '../../../dist/workflow/kernel/people.js';
import { startSession } from '../../../dist/workflow/kernel/sessions.js';
import { submitRevision } from '../../../dist/workflow/results/submit.js';
import { insertContact, insertService, insertVendor } from '../../../dist/workflow/vendors/records.js';
import { ROOT } from './measure.mjs';

export const BANK = 'ai-inference-isolation';
export const BANK_FOLDER = join(ROOT, 'questionnaires', BANK);

const SCORED = 50;
const SCORED_STATUSES = ['submitted', 'approved', 'submitted', 'approved', 'reviewed', 'approved', 'rejected'];
/** Beside every 50 that are scored. */
const UNDER_WAY = ['draft', 'sent', 'opened', 'in_progress', 'sent', 'draft', 'sent', 'opened', 'in_progress', 'sent'];
const ROLES = ['admin', 'procurement', 'analyst', 'compliance'];

/** No page that is measured reads more of these than their last row. */
const NOT_COPIED = ['answers', 'evidence', 'audit', 'outbox'];

/** A third of the vendors call other companies, and name some that many others name too. */
function answersOf({ response }, number) {
  const providers = [1, 7, 31, 97].map((kinds) => ({ provider: `Provider ${kinds}-${number % kinds}`, model: 'Any' }));
  const reselling = number % 3 === 0 && { model_hosting: 'both', upstream_provider_list: providers };
  return Object.fromEntries(
    Object.entries({ ...response.answers, ...reselling }).map(([id, entry]) => [id, longForm(entry)]),
  );
}

async function addOriginal(change, number, example) {
  const { db, now } = change;
  const vendorId = await insertVendor(change, { name: `Vendor ${number}` });
  const contactId = await insertContact(change, vendorId, { name: 'Vera Contact', email: 'vera@vendor.example' });
  const status = number < SCORED ? SCORED_STATUSES[number % SCORED_STATUSES.length] : UNDER_WAY[number - SCORED];
  const { id } = await createAssessment(change, {
    serviceId: await insertService(change, vendorId, { name: 'Chat API' }),
    bank: await latestBank(db, BANK),
    basis: 'vendor',
    context: example.context,
    deadline: after(now, (((number * 7) % 40) - 10) * DAY).slice(0, 10),
  });
  if (status !== 'draft') await invite(change, await loadAssessment(db, id), contactId);
  if (number < SCORED) {
    await writeAnswers(change, await loadAssessment(db, id), answersOf(example, number));
    await submitRevision(change, await loadAssessment(db, id), 'portal');
  }
  await updateAssessment(change, { id }, { status });
  return { id, vendorId };
}

async function addUser(change) {
  const { db, now: created_at } = change;
  const user_id = await addPerson(change, { name: 'Bench Mark', email: 'bench@buyer.example' });
  await db
    .insertInto('users')
    .values({ id: user_id, roles: JSON.stringify(ROLES), created_at })
    .execute();
  const tokens = {};
  for (const role of ROLES) {
    const { secret, hash } = newSecret();
    await db.insertInto('tokens').values({ id: newId(), hash, user_id, name: role, role, created_at }).execute();
    tokens[role] = secret;
  }
  return { tokens, cookie: `vendorvet-staff=${await startSession(change, { user_id })}` };
}

async function copyRows(store, originals, copies) {
  const ownerColumn = ({ name, columns }) =>
    ['vendors', 'assessments'].includes(name)
      ? 'id'
      : name === 'services'
        ? 'vendor_id'
        : columns.find((each) => each === 'assessment_id');
  const tables = (await listTables(store.db, store.kind)).filter(
    (table) => ownerColumn(table) && !NOT_COPIED.includes(table.name),
  );
  const ids = sql.join(originals.flatMap(({ id, vendorId }) => [id, vendorId]));
  for (let copy = 1; copy < copies; copy += 1) {
    const copied = (table, column) => {
      if (/^((vendor|service|assessment|invitation)_)?id$/.test(column))
        return sql`${sql.lit(`${copy}-`)} || ${sql.ref(column)}`;
      return table === 'vendors' && /^(name|search)/.test(column)
        ? sql`${sql.ref(column)} || ${sql.lit(` no ${copy}`)}`
        : sql.ref(column);
    };
    await store.write(async (db) => {
      for (const table of tables) {
        const { name, columns } = table;
        await sql`insert into ${sql.table(name)} (${sql.join(columns.map((column) => sql.ref(column)))})
          select ${sql.join(columns.map((column) => copied(name, column)))} from ${sql.table(name)}
          where ${sql.ref(ownerColumn(table))} in (${ids})`.execute(db);
      }
    });
  }
  // PostgreSQL does this by itself within a minute.
  if (store.kind === 'postgres') await sql`vacuum analyze`.execute(store.db);
}

/**
 * Fills a place with `size` scored assessments, each of its own vendor, and a fifth as many that are under way.
 * Returns a user's cookie and tokens, a vendor to change, and the result of each original with its number of copies.
 */
export async function fillWorkspace(place, size) {
  const folder = join(BANK_FOLDER, 'examples');
  const examples = await Promise.all(readdirSync(folder).map((name) => readAssessment(join(folder, name))));
  const server = await startServer({ ...place, host: '127.0.0.1', port: 0, env: {}, log: pino({ level: 'error' }) });
  const { workspace } = server;
  const change = (run) => {
    const recorded = (work) => work.record('bench.filled').then(() => run(work));
    return action({ name: 'bench', who: [], input: {}, run: recorded }).perform(workspace, SYSTEM, {});
  };
  try {
    const user = await change(addUser);
    const originals = [];
    for (let number = 0; number < SCORED + UNDER_WAY.length; number += 1) {
      originals.push(await change((work) => addOriginal(work, number, examples[number % examples.length])));
    }
    // The reminders that are due go now, and not while pages are timed.
    await server.tick();
    const results = await workspace.store.db.selectFrom('results').select('result').execute();
    await copyRows(workspace.store, originals, size / SCORED);
    return {
      ...user,
      vendorId: originals[0].vendorId,
      results: results.map(({ result }) => JSON.parse(result)),
      copies: size / SCORED,
    };
  } finally {
    await server.close();
  }
}
