// A workspace of any size. A few assessments go through the workflow, and the database then copies their rows.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { readAssessment } from '../../../dist/forms/assessment-folder.js';
import { longForm } from '../../../dist/scoring/answer.js';
import { appendEntries } from '../../../dist/store/audit-chain.js';
import { listTables } from '../../../dist/store/catalogue.js';
import { newSecret } from '../../../dist/store/secrets.js';
import { DERIVED_TABLES } from '../../../dist/store/tables/derived.js';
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

/** Pages read these for one assessment at a time, or they are derived, or the audit log's chain forbids a copy. */
const NOT_COPIED = ['answers', 'evidence', 'audit', ...DERIVED_TABLES];
const AUDIT_ENTRIES_EACH = 10;

/** A third of the vendors call other companies, and name some that many others name too. One in twelve is hit. */
function answersOf({ response }, number) {
  const providers = [1, 7, 31, 97].map((kinds) => ({ provider: `Provider ${kinds}-${number % kinds}`, model: 'Any' }));
  if (number % 12 === 0) providers.push({ provider: 'Cloudflare', model: 'GLM-5.3' });
  const reselling = number % 3 === 0 && { model_hosting: 'both', upstream_provider_list: providers };
  return Object.fromEntries(
    Object.entries({ ...response.answers, ...reselling }).map(([id, entry]) => [id, longForm(entry)]),
  );
}

async function addOriginal(change, number, example, bank) {
  const { db, now } = change;
  const vendorId = await insertVendor(change, { name: `Vendor ${number}` });
  const contactId = await insertContact(change, vendorId, {
    name: 'Vera Contact',
    email: `vera@vendor${number}.example`,
  });
  const status = number < SCORED ? SCORED_STATUSES[number % SCORED_STATUSES.length] : UNDER_WAY[number - SCORED];
  const serviceId = await insertService(change, vendorId, { name: 'Chat API' });
  await db.updateTable('services').set({ first_used: '2026-01-01' }).where('id', '=', serviceId).execute();
  const { id } = await createAssessment(change, {
    serviceId,
    bank: await latestBank(db, bank),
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
  if (['approved', 'rejected'].includes(status)) await addReport(change, id, status, number);
  if (number % 10 === 0) {
    const due = after(now, (number - 20) * DAY).slice(0, 10);
    await db.updateTable('findings').set({ due }).where('assessment_id', '=', id).execute();
  }
  return { id, vendorId, serviceId, contactId };
}

/** The rows of a sealed report and its clauses, without its files. */
async function addReport({ db, now }, assessment_id, decision, number) {
  const id = newId();
  const expiry = after(now, (number * 10 - 50) * DAY).slice(0, 10);
  await db
    .insertInto('reports')
    .values({
      id,
      assessment_id,
      number: 1,
      revision: 1,
      decision,
      conditions: '[]',
      expiry,
      reassess_on: expiry,
      decided_at: now,
      self_reviewed: 0,
      signed: 0,
      audit_number: 1,
      audit_hash: '',
    })
    .execute();
  const clauses = ['isolation', 'notice', null, null, null].map((protection, position) => ({
    id: newId(),
    assessment_id,
    report_id: id,
    position,
    title: 'A clause',
    wording: 'Its wording.',
    quoted: '[]',
    protection,
    status: number % 2 === 0 ? 'signed' : 'proposed',
    updated_at: now,
  }));
  await db.insertInto('clauses').values(clauses).execute();
}

async function addAuditEntries({ store, now }) {
  const assessments = await store.db.selectFrom('assessments').select(['id', 'vendor_id']).execute();
  const common = {
    at: now(),
    event: 'invitation.opened',
    actor: 'system',
    person_id: null,
    token_id: null,
    detail: '{}',
  };
  const entries = assessments.map(({ id, vendor_id }) => ({ ...common, vendor_id, assessment_id: id }));
  for (let round = 0; round < AUDIT_ENTRIES_EACH; round += 1) await store.write((db) => appendEntries(db, entries));
}

/** What fills the parameters of routes, and the queries that some paths need. */
async function samplesFrom({ db }, originals, results, userId) {
  const [{ id, vendorId, serviceId, contactId }, second] = originals;
  const question = results[0].questions.find(({ type, state }) => type === 'choice' && state === 'answered');
  const first = async (table) => db.selectFrom(table).selectAll().executeTakeFirstOrThrow();
  return {
    params: {
      assessment_id: id,
      vendor_id: vendorId,
      service_id: serviceId,
      person_id: contactId,
      user_id: userId,
      question_id: question.id,
      bank_id: BANK,
      version: (await latestBank(db, BANK)).version,
      advisory_id: (await first('advisories')).id,
      report_id: (await first('reports')).id,
    },
    queries: {
      '/rules/form': { kind: 'finding' },
      '/portfolio/ask': { condition: `${question.id} is ${question.value}` },
      '/portfolio/compare': [
        ['assessment_ids', id],
        ['assessment_ids', second.id],
      ],
    },
  };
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
  return { userId: user_id, tokens, cookie: `vendorvet-staff=${await startSession(change, { user_id })}` };
}

async function copyRows(store, originals, copies) {
  const ownerColumn = ({ name, columns }) =>
    ['vendors', 'assessments', 'people', 'contacts'].includes(name)
      ? 'id'
      : name === 'services'
        ? 'vendor_id'
        : columns.find((each) => each === 'assessment_id');
  const tables = (await listTables(store.db, store.kind)).filter(
    (table) => ownerColumn(table) && !NOT_COPIED.includes(table.name),
  );
  const ids = sql.join(originals.flatMap(({ id, vendorId, contactId }) => [id, vendorId, contactId]));
  for (let copy = 1; copy < copies; copy += 1) {
    const copied = (table, column) => {
      if (/^((vendor|service|assessment|invitation|report)_)?id$|^(once|email|email_key)$/.test(column))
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
export async function fillWorkspace(place, size, bank = BANK) {
  const folder = join(ROOT, 'questionnaires', bank, 'examples');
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
      originals.push(await change((work) => addOriginal(work, number, examples[number % examples.length], bank)));
    }
    // The reminders that are due go now, and not while pages are timed.
    await server.tick();
    const stored = await workspace.store.db.selectFrom('results').select('result').execute();
    const results = stored.map(({ result }) => JSON.parse(result));
    const samples = await samplesFrom(workspace.store, originals, results, user.userId);
    await copyRows(workspace.store, originals, size / SCORED);
    await addAuditEntries(workspace);
    return {
      ...user,
      vendorId: originals[0].vendorId,
      results,
      samples,
      copies: size / SCORED,
    };
  } finally {
    await server.close();
  }
}

/** The bank with a new version and a stricter top rating. */
export function stricterBank() {
  const names = readdirSync(BANK_FOLDER, { recursive: true }).filter((name) =>
    /^(?!examples).*\.(yaml|rules)$/.test(name),
  );
  const files = [
    ...names.map((name) => [join('bank', name), join(BANK_FOLDER, name)]),
    ...['context.yaml', 'definitions.yaml'].map((name) => [name, join(BANK_FOLDER, '..', name)]),
  ];
  return files.map(([name, path]) => {
    const text = readFileSync(path, 'utf8')
      .replace(/^version: .*/m, 'version: "9.0.0"')
      .replace(/^(rating strong from) \d+/m, '$1 92');
    return { name: name.replaceAll('\\', '/'), content: Buffer.from(text).toString('base64') };
  });
}
