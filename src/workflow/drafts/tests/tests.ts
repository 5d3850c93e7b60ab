// A draft's tests, and the imaginary vendor from which one is made.
import { z } from 'zod';
import { shortened } from '../../../base/words.js';
import type { Result } from '../../../scoring/result.js';
import type { Trial } from '../../../scoring/trials.js';
import { query } from '../../kernel/action.js';
import type { ReadContext } from '../../kernel/change.js';
import { day, described, line } from '../../kernel/fields.js';
import { offThread } from '../../kernel/off-thread.js';
import { checkDraft, loadIncludableBanks, remembered } from '../check.js';
import { BANK_AUTHORS, type DraftFiles, diagnosticsOutput, draftInput, loadBankDraft, loadBinaries } from '../draft.js';
import { draftEdit } from '../edit.js';
import type { listFolderTests } from './list-work.js';

/** The draft's folder and the banks that it includes. Without `given`, its files are the present ones. */
async function loadFolder({ db }: ReadContext, draftId: string, given?: DraftFiles) {
  const files = given ?? (await loadBankDraft(db, draftId)).files;
  return [{ files, binaries: await loadBinaries(db, draftId) }, await loadIncludableBanks(db, files)] as const;
}

const listOf = remembered<Awaited<ReturnType<typeof listFolderTests>>>();

export const listDraftTests = query({
  name: 'bank_draft.tests',
  summary: "Runs a draft's tests, and says why each that fails does.",
  who: BANK_AUTHORS,
  input: draftInput,
  output: z.object({
    tests: z.array(
      z.object({
        name: z.string(),
        position: z.int(),
        line: z.int().describe('In tests.yaml.'),
        passes: z.boolean().nullable().describe('Null while the draft has errors.'),
        problems: diagnosticsOutput,
        can_accept: z.boolean().describe('It fails only because it expects another result.'),
      }),
    ),
    examples: z.array(z.string()),
    problems: diagnosticsOutput.describe('Why tests.yaml or an example cannot be read.'),
  }),
  async run(reader, { draft_id }) {
    const [folder, banks] = await loadFolder(reader, draft_id);
    const digests = Object.values(banks).map(({ digest }) => digest);
    return listOf([draft_id, folder.files, digests], () => offThread(reader, 'listFolderTests', folder, banks));
  },
});

const trial = z
  .strictObject({
    example: line("the example's name").optional(),
    as_of: day('the as-of date').optional(),
    context: z.record(z.string(), z.unknown()).optional(),
    answers: z.record(z.string(), z.unknown()).optional(),
    received: z.boolean().optional(),
    decisions: z.array(z.unknown()).optional(),
  })
  .describe('A test as tests.yaml has it, without `name` and `expect`.')
  // The schema of tests.yaml checks the rest when it is run.
  .transform((given) => JSON.parse(JSON.stringify(given)) as Trial);

export const tryDraft = query({
  name: 'bank_draft.try',
  summary: 'Scores an imaginary vendor with a draft. It saves nothing.',
  who: BANK_AUTHORS,
  input: { ...draftInput, trial },
  output: described<Result>('The result, as `vendorvet score --json` prints it.'),
  run: async (reader, input) =>
    offThread(reader, 'scoreTrial', ...(await loadFolder(reader, input.draft_id)), input.trial, reader.today),
});

const name = line("the test's name", 2000);
const position = z.int().optional().describe('From 0. It is needed only if several tests have this name.');
const theTest = (called: string) => `the test “${shortened(called, 80)}”`;

export const startDraftTrial = query({
  name: 'bank_draft.start_trial',
  summary: 'Gives the answers of an example or a test, for an imaginary vendor to start from.',
  who: BANK_AUTHORS,
  input: { ...draftInput, example: z.string().optional(), from_test: name.optional(), position },
  async run(reader, { draft_id, example, from_test, position }) {
    const test = from_test === undefined ? undefined : { name: from_test, position };
    return offThread(reader, 'startOfTrial', ...(await loadFolder(reader, draft_id)), { example, test });
  },
});

export const getDraftBank = query({
  name: 'bank_draft.bank',
  summary: "Gives a draft's bank, unless it has errors.",
  who: BANK_AUTHORS,
  input: draftInput,
  run: async (reader, { draft_id }) => (await checkDraft(reader, await loadBankDraft(reader.db, draft_id))).bank,
});

export const addDraftTest = draftEdit({
  name: 'bank_draft.add_test',
  summary: 'Keeps an imaginary vendor as a test, which expects the result that it has at this revision.',
  input: { name: line('a name for the test'), trial },
  async edit(files, input, reader) {
    const folder = await loadFolder(reader, input.draft_id, files);
    return {
      files: await offThread(reader, 'withTrialKept', ...folder, input.name, input.trial, reader.today),
      summary: `Added ${theTest(input.name)}`,
    };
  },
});

export const acceptDraftTest = draftEdit({
  name: 'bank_draft.accept_test',
  summary: 'Makes a test expect the result that it has at this revision.',
  input: { name, position },
  edit: async (files, input, reader) => ({
    files: await offThread(reader, 'withResultAccepted', ...(await loadFolder(reader, input.draft_id, files)), input),
    summary: `Accepted the new result of ${theTest(input.name)}`,
  }),
});

export const removeDraftTest = draftEdit({
  name: 'bank_draft.remove_test',
  summary: "Removes one of a draft's tests.",
  input: { name, position },
  edit: async (files, input, reader) => ({
    files: await offThread(reader, 'withoutTest', files, input),
    summary: `Removed ${theTest(input.name)}`,
  }),
});
