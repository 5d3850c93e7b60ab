import { posix } from 'node:path';
import { z } from 'zod';
import { quote } from '../../base/words.js';
import { query } from '../kernel/action.js';
import { line } from '../kernel/fields.js';
import { BANK_AUTHORS, draftInput, loadBankDraft } from './draft.js';
import { draftEdit } from './edit.js';

export const getDraftFiles = query({
  name: 'bank_draft.files',
  summary: "Gives the text of a draft's files, by their paths from the bank's folder.",
  who: BANK_AUTHORS,
  input: draftInput,
  output: z.object({ revision: z.int(), files: z.record(z.string(), z.string()) }),
  async run({ db }, { draft_id }) {
    const { revision, files } = await loadBankDraft(db, draft_id);
    return { revision, files };
  },
});

const isFilePath = (path: string): boolean =>
  path === posix.normalize(path) && /^(\.\.\/)?(?!\.\.)[^/\\][^\\]*\.\w+$/.test(path);

export const filePath = line("the file's path").refine(
  isFilePath,
  "Give a file's path from the bank's folder, such as sections/access.yaml.",
);

export const fileText = z
  .string({ error: "Give the file's text." })
  .regex(/^[^\0]*$/, 'A text file cannot hold the character NUL.');

export const writeDraftFile = draftEdit({
  name: 'bank_draft.write_file',
  summary: "Replaces the text of one of a draft's files, adds a file, or removes one.",
  input: { path: filePath, text: fileText.nullable().describe('Null removes the file.') },
  edit(files, { path, text }) {
    if (text !== null) return { files: { ...files, [path]: text }, summary: `Edited the text of ${quote(path)}` };
    const others = Object.entries(files).filter(([each]) => each !== path);
    return { files: Object.fromEntries(others), summary: `Removed ${quote(path)}` };
  },
});
