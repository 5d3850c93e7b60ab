import { z } from 'zod';
import { renamed } from '../../bank/edit/heading.js';
import { BankText, within } from '../../bank/edit/questions/bank-text.js';
import { NewIds } from '../../bank/edit/questions/new-ids.js';
import { findPart, KEY_ORDER } from '../../bank/edit/questions/parts.js';
import { shippedBankIds } from '../../bank/folder.js';
import { LIMITS } from '../../base/limits.js';
import { quote } from '../../base/words.js';
import { packaged } from '../../input/packaged.js';
import { readSource } from '../../input/read-file.js';
import type { Db } from '../../store/store.js';
import { isShippedBank } from '../banks/list.js';
import { DERIVED_PREFIX, latestBank } from '../banks/published.js';
import { action } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { choice, id, line, type Upload, upload } from '../kernel/fields.js';
import { offThread } from '../kernel/off-thread.js';
import { invalid, reading } from '../kernel/refusal.js';
import { loadIncludableBanks } from './check.js';
import { draftFolder } from './check-work.js';
import { BANK_AUTHORS, insertBankDraft, type NewDraft } from './draft.js';
import { withLatestIncludes } from './editions.js';
import { loadPublishedFolder } from './folder.js';
import { loadLatestNames } from './questions/edit.js';

/** An id for a new bank, from its title, that no other bank or draft has. */
export async function findFreeBankId(db: Db, title: string): Promise<string> {
  const words =
    title
      .toLowerCase()
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]+/g) ?? [];
  const wanted = words.slice(0, 6).join('-');
  const stem =
    /^[a-z]/.test(wanted) && !wanted.startsWith(DERIVED_PREFIX) ? wanted : ['bank', ...words.slice(0, 5)].join('-');
  const rows = await db
    .selectFrom('banks')
    .select('id')
    .union(db.selectFrom('bank_drafts').select('bank_id as id'))
    .execute();
  const taken = new Set([...shippedBankIds(), ...rows.map((row) => row.id)]);
  let free = stem;
  for (let number = 2; taken.has(free); number += 1) free = `${stem}-${number}`;
  return free;
}

const packagedText = (path: string): string => readSource(packaged(path), LIMITS.bankFileBytes).text;

async function blankDraft(db: Db, title: string): Promise<NewDraft> {
  const bankId = await findFreeBankId(db, title);
  const files = {
    'bank.yaml': packagedText('templates/blank-bank/bank.yaml'),
    'scoring.rules': packagedText('templates/blank-bank/scoring.rules'),
    'context.yaml': packagedText('questionnaires/context.yaml').replace(/^# yaml-language-server:.*\n/, ''),
  };
  const bank = new BankText(renamed(files, bankId, title), (texts) => draftFolder(texts, {}));
  // Its question gets an id and a code that no other bank has, so that either bank can include the other.
  const ids = new NewIds(bank, await loadLatestNames(db));
  const id = ids.for('question', 'general');
  const question = findPart(bank, { question: 'first_question' });
  bank.set(within(question, 'id'), id);
  bank.set(within(question, 'code'), ids.code([]), KEY_ORDER);
  return {
    bankId,
    title,
    files: { ...bank.files, 'scoring.rules': files['scoring.rules'].replace('first_question', id) },
  };
}

/** The latest version of a bank, to be edited into its next one. */
export async function nextVersionDraft(db: Db, bankId: string): Promise<NewDraft> {
  const bank = await latestBank(db, bankId, 'bank_id');
  return { bankId, title: bank.title, baseDigest: bank.digest, ...(await loadPublishedFolder(db, bank)) };
}

async function copiedDraft(reader: ReadContext, originalId: string, title: string): Promise<NewDraft> {
  const { db } = reader;
  const original = await nextVersionDraft(db, originalId);
  const bankId = await findFreeBankId(db, title);
  const files = await withLatestIncludes(reader, original.files);
  return { ...original, bankId, title, files: await offThread(reader, 'renamed', files, bankId, title) };
}

export const draftStarted = z.object({ id: z.string() });

export const startBankDraft = action({
  name: 'bank_draft.start',
  summary:
    'Starts a draft: from nothing, as a copy of a bank under a new id, or as the next version of one of your own.',
  who: BANK_AUTHORS,
  input: {
    from: choice('what to start from', ['nothing', 'copy', 'next_version']),
    bank_id: id('a bank').optional().describe('The bank to copy, or to make the next version of.'),
    title: line("the new bank's title").optional().describe("A new bank's title, from which its id is made."),
  },
  output: draftStarted,
  async prepare(reader, input) {
    const { db } = reader;
    const title = () => input.title ?? invalid('title', "Enter the new bank's title.");
    if (input.from === 'nothing') return blankDraft(db, title());
    const bankId = input.bank_id ?? invalid('bank_id', 'Choose a bank.');
    if (input.from === 'copy') return copiedDraft(reader, bankId, title());
    if (await isShippedBank(db, bankId)) {
      invalid(
        'bank_id',
        `${quote(bankId)} comes with vendorvet, and so do its next versions. Set your policy on it, or copy it.`,
      );
    }
    const draft = await nextVersionDraft(db, bankId);
    return { ...draft, files: await withLatestIncludes(reader, draft.files) };
  },
  run: async (change, _input, draft) => ({ id: await insertBankDraft(change, draft) }),
});

export const bankFilesInput = z
  .array(upload('a file'), { error: "Choose the bank's files." })
  .min(1, "Choose the bank's files.");

/** Uploaded files follow the latest version that has their id, if there is one. */
export async function readUploadedDraft(reader: ReadContext, files: readonly Upload[]) {
  const published = await loadIncludableBanks(reader.db);
  const { folder, heading, ...outcome } = await reading('files', () =>
    offThread(reader, 'readBankUpload', files, published),
  );
  const { id: bankId = 'bank', title = 'Uploaded bank' } = heading;
  const baseDigest = Object.hasOwn(published, bankId) ? published[bankId]?.digest : undefined;
  const draft: NewDraft = { bankId, title, baseDigest, ...folder };
  return { ...outcome, draft };
}

export const uploadBankDraft = action({
  name: 'bank_draft.upload',
  summary: "Starts a draft from a zip of a bank's folder, or from loose files. It is kept even if it has errors.",
  who: BANK_AUTHORS,
  input: { files: bankFilesInput },
  output: draftStarted.extend({
    left_out: z
      .array(z.string())
      .describe('Files that the bank does not read, and that are damaged or too large to keep.'),
  }),
  prepare: (reader, { files }) => readUploadedDraft(reader, files),
  run: async (change, _input, { draft, bank, leftOut }) => ({
    id: await insertBankDraft(change, draft, { digest: bank?.digest }),
    left_out: leftOut,
  }),
});
