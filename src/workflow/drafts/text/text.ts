// A draft's files as text, for those who prefer to type.
import { z } from 'zod';
import { RULES_FILE } from '../../../bank/edit/rules/rules-text.js';
import { Source } from '../../../base/source.js';
import { quote } from '../../../base/words.js';
import { query } from '../../kernel/action.js';
import type { ReadContext } from '../../kernel/change.js';
import { offThread } from '../../kernel/off-thread.js';
import { notFound } from '../../kernel/refusal.js';
import { cached, checkDraft } from '../check.js';
import { BANK_AUTHORS, type DraftFiles, diagnosticsOutput, draftInput, loadBankDraft } from '../draft.js';
import { draftEdit } from '../edit.js';
import { filePath, fileText } from '../files.js';

const typedFile = { path: filePath, text: fileText };

async function withTyped(reader: ReadContext, files: DraftFiles, path: string, typed: string): Promise<DraftFiles> {
  if (typed === (files[path] ?? '')) return files;
  return { ...files, [path]: await offThread(reader, 'retypedFile', files[path] ?? '', typed) };
}

export const retypeDraftFile = draftEdit({
  name: 'bank_draft.retype_file',
  summary: "Changes the text of one of a draft's files, and keeps its line ends and its byte order mark.",
  input: typedFile,
  edit: async (files, { path, text }, reader) => ({
    files: await withTyped(reader, files, path, text),
    summary: `Edited the text of ${quote(path)}`,
  }),
});

export const checkDraftText = query({
  name: 'bank_draft.check_text',
  summary: 'Gives the diagnostics that a draft would have with this text in one of its files. It saves nothing.',
  who: BANK_AUTHORS,
  input: { ...draftInput, ...typedFile },
  output: z.object({ diagnostics: diagnosticsOutput }),
  async run(reader, { draft_id, path, text }) {
    const { files } = await loadBankDraft(reader.db, draft_id);
    // These are the files that the next save will make, so it finds them checked already.
    const { diagnostics } = await checkDraft(reader, { files: await withTyped(reader, files, path, text) });
    return { diagnostics: [...diagnostics] };
  },
});

const loadVocabulary = cached((reader, files, banks) => offThread(reader, 'draftVocabulary', files, banks));

export const getDraftText = query({
  name: 'bank_draft.text',
  summary: "Gives one of a draft's files as an editor shows it, and for the rules the names that they can use.",
  who: BANK_AUTHORS,
  input: { ...draftInput, file_id: z.string().default(RULES_FILE) },
  async run(reader, { draft_id, file_id: path }) {
    const { files } = await loadBankDraft(reader.db, draft_id);
    const paths = [...new Set([RULES_FILE, 'bank.yaml', ...Object.keys(files).sort()])];
    if (!paths.includes(path)) notFound('file');
    // The names do not depend on the rules, so they are found once however those are edited.
    const withoutRules = { files: { ...files, [RULES_FILE]: '' } };
    const vocabulary = path.endsWith('.rules') ? await loadVocabulary(reader, withoutRules) : undefined;
    return { path, paths, text: new Source(path, files[path] ?? '').text, vocabulary };
  },
});

export const findDraftLine = query({
  name: 'bank_draft.find_line',
  summary: 'Gives the place at which a section, question, clause or statement is written.',
  who: BANK_AUTHORS,
  input: { ...draftInput, kind: z.string(), item_id: z.string(), part: z.string().optional() },
  run: async (reader, { draft_id, ...sought }) =>
    offThread(reader, 'findInDraft', (await loadBankDraft(reader.db, draft_id)).files, sought),
});
