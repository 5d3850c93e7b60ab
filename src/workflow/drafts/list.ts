import { z } from 'zod';
import { isError } from '../../base/diagnostic.js';
import type { Db } from '../../store/store.js';
import { after } from '../../store/values.js';
import { query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { described } from '../kernel/fields.js';
import { pageOf, paginate, paging } from '../kernel/paging.js';
import { peopleAmong } from '../kernel/people.js';
import { checkDraft } from './check.js';
import { BANK_AUTHORS, type BankDraft, draftInput, loadBankDraft, selectBankDrafts } from './draft.js';
import { withLatestIncludes } from './editions.js';
import { changedPaths, selectEditsSince } from './history.js';
import type { PlacedDiagnostic } from './places.js';
import { findUndoableEdit } from './undo.js';

const draftSummary = z.object({
  id: z.string(),
  bank_id: z.string(),
  title: z.string(),
  revision: z.int(),
  saved_at: z.string(),
  saved_by: z.string().nullable(),
  ready_by: z.string().nullable().describe('Who marked this revision as ready to be published.'),
});

async function summarise(db: Db, draft: Omit<BankDraft, 'files'>): Promise<z.output<typeof draftSummary>> {
  const last = await selectEditsSince(db, draft, draft.revision - 1).executeTakeFirst();
  const author = last ? last.person_id : draft.created_by;
  const personOf = await peopleAmong(db, [author, draft.ready_by]);
  return draftSummary.parse({
    ...draft,
    saved_by: personOf(author)?.name ?? null,
    ready_by: personOf(draft.ready_by)?.name ?? null,
  });
}

export const listBankDrafts = query({
  name: 'bank_draft.list',
  summary: 'Lists the drafts of banks, the one saved last first.',
  who: BANK_AUTHORS,
  input: paging,
  output: pageOf(draftSummary),
  async run({ db }, input) {
    const page = await paginate(selectBankDrafts(db).orderBy('saved_at', 'desc').orderBy('id'), input);
    return { ...page, items: await Promise.all(page.items.map((draft) => summarise(db, draft))) };
  },
});

/** An open editor asks for the draft's state every few seconds, and someone counts as at work for this long after. */
const PRESENT_FOR = 30_000;

/** Notes that the reader has the draft open, and names the others who have. Like a session's last use, it is not audited. */
async function visit({ db, workspace, actor, now }: ReadContext, draft_id: string): Promise<string[]> {
  const recent = db.selectFrom('bank_draft_visits').selectAll().where('draft_id', '=', draft_id);
  const visits = await recent.where('seen_at', '>', after(now, -PRESENT_FOR)).orderBy('person_id').execute();
  const { personId: person_id } = actor;
  const isNoted = visits.some((each) => each.person_id === person_id && each.seen_at > after(now, -PRESENT_FOR / 3));
  if (person_id && !isNoted) {
    await workspace.store.write(async (writer) => {
      if (!(await selectBankDrafts(writer).where('id', '=', draft_id).executeTakeFirst())) return;
      await writer
        .insertInto('bank_draft_visits')
        .values({ draft_id, person_id, seen_at: now })
        .onConflict((clash) => clash.columns(['draft_id', 'person_id']).doUpdateSet({ seen_at: now }))
        .execute();
    });
  }
  const others = visits.map((each) => each.person_id).filter((id) => id !== person_id);
  const personOf = await peopleAmong(db, others);
  return others.map((id) => personOf(id)?.name ?? '');
}

export const listReadyDrafts = query({
  name: 'bank_draft.ready',
  summary: 'Lists the drafts that wait for an admin.',
  who: ['admin'],
  input: {},
  run: ({ db }) => selectBankDrafts(db).where('ready_by', 'is not', null).orderBy('saved_at').execute(),
});

export const getBankDraft = query({
  name: 'bank_draft.get',
  summary: "Gives a draft's revision and diagnostics, and who else is at work on it. They then see that you are.",
  who: BANK_AUTHORS,
  input: draftInput,
  output: draftSummary.extend({
    description: z.string().nullable(),
    respondent: z.enum(['vendor', 'buyer']),
    is_policy: z.boolean(),
    diagnostics: z.array(
      described<PlacedDiagnostic>('A diagnostic, with `about` for the question, rule or clause at fault.'),
    ),
    errors: z.int(),
    can_follow: z.boolean().describe('It names an earlier version of a bank that it includes.'),
    others: z.array(z.string()).describe('The names of the others who have it open.'),
    undoable: z.string().nullable().describe('Your edit that an undo would take back.'),
  }),
  async run(reader, { draft_id }) {
    const { db, actor } = reader;
    const draft = await loadBankDraft(db, draft_id);
    const { diagnostics, heading } = await checkDraft(reader, draft);
    const doubtsInclude = diagnostics.some(({ code }) => code === 'other-version' || code === 'bad-include');
    const followed = doubtsInclude ? await withLatestIncludes(reader, draft.files) : draft.files;
    return {
      can_follow: changedPaths(draft.files, followed).length > 0,
      ...(await summarise(db, draft)),
      title: heading.title ?? draft.title,
      description: heading.description ?? null,
      respondent: heading.respondent,
      is_policy: heading.isPolicy,
      diagnostics: [...diagnostics],
      errors: diagnostics.filter(isError).length,
      others: await visit(reader, draft_id),
      undoable: (await findUndoableEdit(db, draft, actor))?.summary ?? null,
    };
  },
});

export const listDraftEdits = query({
  name: 'bank_draft.history',
  summary: 'Lists every edit of a draft with its author, newest first.',
  who: BANK_AUTHORS,
  input: { ...draftInput, ...paging },
  output: pageOf(
    z.object({ revision: z.int(), summary: z.string(), saved_at: z.string(), saved_by: z.string().nullable() }),
  ),
  async run({ db }, { draft_id, ...input }) {
    const page = await paginate(selectEditsSince(db, await loadBankDraft(db, draft_id), 0), input);
    const personOf = await peopleAmong(
      db,
      page.items.map(({ person_id }) => person_id),
    );
    const items = page.items.map(({ revision, summary, saved_at, person_id }) => ({
      revision,
      summary,
      saved_at,
      saved_by: personOf(person_id)?.name ?? null,
    }));
    return { ...page, items };
  },
});
