import { z } from 'zod';
import { InputError } from '../../base/diagnostic.js';
import { LIMITS } from '../../base/limits.js';
import { checkSize } from '../../input/read-file.js';
import { after, HOUR, toJson } from '../../store/values.js';
import { action, type Operation } from '../kernel/action.js';
import type { Change, ReadContext } from '../kernel/change.js';
import { invalid, Refusal } from '../kernel/refusal.js';
import { checkDraft } from './check.js';
import { BANK_AUTHORS, type BankDraft, type DraftFiles, draftInput, loadBankDraft } from './draft.js';
import { changedPaths, loadFilesAt, reversalOf, selectEditsSince } from './history.js';
import { type BasedEdit, type Edited, type Joining, joinEdit } from './join-edit.js';

const editInput = {
  ...draftInput,
  revision: z
    .int({ error: 'Give the revision of the draft that you saw.' })
    .min(0)
    .describe('The revision that you saw. Later edits are kept, and one that changed the same thing is a conflict.'),
  keep_mine: z.boolean().optional().describe('In a conflict, your lines replace the others.'),
};

export const editOutput = z.object({
  revision: z.int().describe('The same as before if nothing changed.'),
  made: z.string().optional().describe('The id of what the edit added, if it added something.'),
});

/** Another edit was saved between reading the draft and writing it. */
class Overtaken extends Refusal {
  constructor() {
    super('conflict', 'Others are saving this draft at this moment. Try again.');
  }
}

const MOST_TRIES = 8;

/** Makes an action start afresh when it has been overtaken, so that it is merged with that edit too. */
export const untilSaved = <Input, Output>(operation: Operation<Input, Output>): Operation<Input, Output> => ({
  ...operation,
  async perform(...request) {
    for (let tries = 1; ; tries += 1) {
      try {
        return await operation.perform(...request);
      } catch (error) {
        if (!(error instanceof Overtaken) || tries === MOST_TRIES) throw error;
      }
    }
  },
});

const sizeOf = (files: DraftFiles): number =>
  Object.values(files).reduce((sum, text) => sum + Buffer.byteLength(text), 0);

/** Checks an edit's size, and joins it with those that were saved since its base. */
export async function prepareEdit(reader: ReadContext, draft: BankDraft, edit: BasedEdit, joining: Joining = {}) {
  for (const path of changedPaths(edit.base, edit.files)) {
    checkSize(path, Buffer.byteLength(edit.files[path] ?? ''), LIMITS.bankFileBytes);
  }
  if (sizeOf(edit.files) > sizeOf(edit.base)) checkSize('The draft', sizeOf(edit.files), LIMITS.draftBytes);
  const { files, summary, made } = edit.since === draft.revision ? edit : await joinEdit(reader, draft, edit, joining);
  const { heading } = await checkDraft(reader, { files });
  return { draft, files, summary, made, heading, undoes: edit.undoes, reversal: reversalOf(draft.files, files) };
}

/** The audit log notes that someone worked on a draft once in this time. The draft's own history has every edit. */
const AUDIT_INTERVAL = HOUR;

export async function storeEdit(change: Change, prepared: Awaited<ReturnType<typeof prepareEdit>>) {
  const { db, now, actor } = change;
  const { draft, files, summary, made, heading, undoes = null, reversal } = prepared;
  // An undo that finds nothing left to change is still noted, so that the next one goes further back.
  if (reversal.length === 0 && undoes === null) return { revision: draft.revision, made };

  const revision = draft.revision + 1;
  const saved = await db
    .updateTable('bank_drafts')
    .set({ files: toJson(files), revision, saved_at: now, ready_by: null, bank_id: heading.id, title: heading.title })
    .where('id', '=', draft.id)
    .where('revision', '=', draft.revision)
    .returning('id')
    .executeTakeFirst();
  if (!saved) throw new Overtaken();

  const person_id = actor.personId ?? null;
  const recent = await selectEditsSince(db, draft, 0)
    .where('is_audited', '=', 1)
    .where('saved_at', '>', after(now, -AUDIT_INTERVAL))
    .execute();
  const isCovered = recent.some((edit) => edit.person_id === person_id);
  if (isCovered) change.continueEntry();
  else await change.record('bank.draft_edited', {}, { draft: draft.id });
  await db
    .insertInto('bank_draft_edits')
    .values({
      draft_id: draft.id,
      revision,
      person_id,
      saved_at: now,
      summary,
      undoes,
      reversal: toJson(reversal),
      is_audited: isCovered ? 0 : 1,
    })
    .execute();
  return { revision, made };
}

interface EditDefinition<Shape extends z.ZodRawShape> {
  /** `bank_draft.verb`. */
  readonly name: string;
  readonly summary: string;
  /** Besides `draft_id`, `revision` and `keep_mine`. */
  readonly input: Shape;
  /**
   * Makes the edit, and stores nothing. It is given the files as its author saw them, and may be called again with
   * later ones. It can refuse, wait for `offThread`, and get the bank from `checkDraft(reader, { files })`.
   */
  edit(
    files: DraftFiles,
    input: z.output<z.ZodObject<Shape>> & { readonly draft_id: string },
    reader: ReadContext,
  ): Edited | Promise<Edited>;
}

/** An action that edits a draft. Every view saves through one, which merges, keeps the history and audits. */
export function draftEdit<Shape extends z.ZodRawShape>({ name, summary, input, edit }: EditDefinition<Shape>) {
  const operation = action({
    name,
    summary,
    who: BANK_AUTHORS,
    input: { ...editInput, ...input },
    output: editOutput,
    async prepare(reader, given) {
      // The compiler cannot see through a spread of two shapes when one is generic.
      const parsed = given as z.output<z.ZodObject<Shape>> & z.output<z.ZodObject<typeof editInput>>;
      const { draft_id, revision: since, keep_mine: keepMine } = parsed;
      const draft = await loadBankDraft(reader.db, draft_id);
      if (since > draft.revision) invalid('revision', `The draft is only at revision ${draft.revision}.`);
      const base = await loadFilesAt(reader.db, draft, since);
      const repeat = async () => {
        try {
          return await edit(draft.files, parsed, reader);
        } catch (error) {
          // What it edits has gone, which is reported as the conflict that it is.
          if (error instanceof Refusal || error instanceof InputError) return undefined;
          throw error;
        }
      };
      return prepareEdit(reader, draft, { ...(await edit(base, parsed, reader)), base, since }, { keepMine, repeat });
    },
    run: (change, _input, prepared) => storeEdit(change, prepared),
  });
  return untilSaved(operation);
}
