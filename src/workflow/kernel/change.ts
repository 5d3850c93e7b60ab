import type { KyselyPlugin } from 'kysely';
import type { Day } from '../../base/dates.js';
import { type Mail, queueMail } from '../../mail/outbox.js';
import { type AuditHead, appendEntries } from '../../store/audit-chain.js';
import type { Db } from '../../store/store.js';
import type { AuditDetail } from '../../store/tables/people.js';
import { type Timestamp, toJson } from '../../store/values.js';
import type { Actor } from './actor.js';
import type { AuditEvent, DetailOf } from './events.js';
import { organisationSettings } from './settings.js';
import type { Workspace } from './workspace.js';

/** What a query works with. */
export interface ReadContext {
  readonly workspace: Workspace;
  readonly actor: Actor;
  readonly db: Db;
  readonly now: Timestamp;
  /** In UTC. */
  readonly today: Day;
}

/** What an entry of the audit log is about. */
export interface Subject {
  /** The user who acted, when they show who they are by this very change. */
  readonly by?: string;
  readonly vendorId?: string;
  readonly assessment?: { readonly id: string; readonly vendor_id: string };
}

/** The detail may be left out only where the event's description needs none. */
type Particulars<Detail> =
  Record<never, never> extends Detail ? [subject?: Subject, detail?: Detail] : [subject: Subject, detail: Detail];

/** The arguments of one call of `record`. */
export type AuditRecord = { [Event in AuditEvent]: [event: Event, ...Particulars<DetailOf<Event>>] }[AuditEvent];

type AnyRecord = readonly [event: AuditEvent, subject?: Subject, detail?: AuditDetail];

/** What an action works with. `db` is its transaction. */
export interface Change extends ReadContext {
  /** Adds an entry to the audit log, and returns its place in the chain. */
  record<Event extends AuditEvent>(event: Event, ...particulars: Particulars<DetailOf<Event>>): Promise<AuditHead>;
  recordAll(records: readonly AuditRecord[]): Promise<AuditHead>;
  /** Says that a recent entry stands for this change too, so that a run of autosaves makes only one. */
  continueEntry(): void;
  /** Queues a mail, which goes only if the change commits. Returns false if its idempotency key had been used. */
  mail(mail: Mail): Promise<boolean>;
}

export function readContextFor(workspace: Workspace, actor: Actor, db = workspace.store.db): ReadContext {
  const now = workspace.now();
  return { workspace, actor, db, now, today: now.slice(0, 10) };
}

/**
 * Ids, digests, dates and numbers match this, and an email address or a sentence does not. The audit log can never be
 * edited, so it must hold no typed text that would later have to be erased.
 */
const IDENTIFIER = /^[\w:.+-]*$/;

function entryOf({ actor, now }: ReadContext, [event, { by, vendorId, assessment } = {}, detail = {}]: AnyRecord) {
  const freeText = Object.entries(detail).find(([, value]) =>
    [value].flat().some((each) => !IDENTIFIER.test(`${each}`)),
  );
  if (freeText) throw new Error(`${event} would put free text in the audit log, as ${freeText[0]}`);
  return {
    at: now,
    event,
    actor: by ? 'staff' : actor.kind,
    person_id: by ?? actor.personId ?? null,
    token_id: (actor.kind === 'staff' && actor.tokenId) || null,
    vendor_id: assessment?.vendor_id ?? vendorId ?? null,
    assessment_id: assessment?.id ?? null,
    detail: toJson(detail),
  };
}

function noticingWrites(onWrite: () => void): KyselyPlugin {
  return {
    transformQuery({ node }) {
      if (/^(Insert|Update|Delete)QueryNode$/.test(node.kind)) onWrite();
      return node;
    },
    // A prepared query is compiled in advance, so it never reaches `transformQuery`.
    async transformResult({ result }) {
      if (result.numAffectedRows !== undefined) onWrite();
      return result;
    },
  };
}

/** Runs `work` in the transaction `db`. A change that writes and records nothing is a defect, and is undone. */
export async function changeIn<T>(
  reader: ReadContext,
  work: (change: Change) => Promise<T>,
): Promise<[T, hasMail: boolean]> {
  const { workspace, db, now } = reader;
  const seen = { write: false, entry: false, mail: false };
  async function recordAll(records: readonly AnyRecord[]): Promise<AuditHead> {
    seen.entry ||= records.length > 0;
    return appendEntries(
      db,
      records.map((record) => entryOf(reader, record)),
    );
  }
  const output = await work({
    ...reader,
    db: db.withPlugin(noticingWrites(() => Object.assign(seen, { write: true }))),
    record: (event, ...[subject, detail]) => recordAll([[event, subject, detail]]),
    recordAll,
    continueEntry() {
      seen.entry = true;
    },
    async mail(mail) {
      const data = { organisation: (await organisationSettings.read(db)).name, ...mail.data };
      const isQueued = await queueMail(db, { ...mail, data }, now, workspace.mailServer !== undefined);
      seen.mail ||= isQueued;
      return isQueued;
    },
  });
  if ((seen.write || seen.mail) && !seen.entry) throw new Error('A change made no entry in the audit log');
  return [output, seen.mail];
}
