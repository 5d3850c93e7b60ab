import type { Db } from '../../store/store.js';
import { action } from '../kernel/action.js';
import type { Actor } from '../kernel/actor.js';
import { conflict } from '../kernel/refusal.js';
import { BANK_AUTHORS, type BankDraft, draftInput, loadBankDraft } from './draft.js';
import { editOutput, prepareEdit, storeEdit, untilSaved } from './edit.js';
import { loadFilesAt, selectEditsSince } from './history.js';

/** Someone's latest edit that they have not taken back. Nobody undoes a colleague's work by this way. */
export function findUndoableEdit(db: Db, draft: BankDraft, { personId = '' }: Actor) {
  const undone = db
    .selectFrom('bank_draft_edits')
    .select('undoes')
    .where('draft_id', '=', draft.id)
    .where('undoes', 'is not', null);
  return selectEditsSince(db, draft, 0)
    .where('person_id', '=', personId)
    .where('undoes', 'is', null)
    .where('revision', 'not in', undone.$castTo<{ undoes: number }>())
    .limit(1)
    .executeTakeFirst();
}

export const undoDraftEdit = untilSaved(
  action({
    name: 'bank_draft.undo',
    summary:
      'Takes back your latest edit of a draft, and keeps what others have done since. Again, it goes further back.',
    who: BANK_AUTHORS,
    input: draftInput,
    output: editOutput,
    async prepare(reader, { draft_id }) {
      const { db, actor } = reader;
      const draft = await loadBankDraft(db, draft_id);
      const { revision, summary } =
        (await findUndoableEdit(db, draft, actor)) ?? conflict('You have no change to undo.');
      return prepareEdit(reader, draft, {
        base: await loadFilesAt(db, draft, revision),
        files: await loadFilesAt(db, draft, revision - 1),
        since: revision,
        undoes: revision,
        summary: `Undid: ${summary}`,
      });
    },
    run: (change, _input, prepared) => storeEdit(change, prepared),
  }),
);
