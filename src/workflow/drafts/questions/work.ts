// Reads and edits a draft's questions, on a worker thread.
import { editQuestions, type QuestionsEdit } from '../../../bank/edit/questions/edit-questions.js';
import { namesUsedBy, sectionNamesUsedBy, type UsedNames } from '../../../bank/edit/questions/new-ids.js';
import { outlineOf } from '../../../bank/edit/questions/outline.js';
import type { StoredBank } from '../../../bank/stored-bank.js';
import { attempt } from '../../../base/diagnostic.js';
import { fromStoredBank } from '../../banks/published.js';
import { draftFolder, type IncludableBanks } from '../check-work.js';
import type { DraftFiles } from '../draft.js';

/** What a new id must differ from. */
export interface PublishedNames {
  /** Those of the latest version of every bank, any of which may come to stand beside this one in an include. */
  readonly names: UsedNames;
  /** Every published version of the draft's own bank. */
  readonly versions: readonly StoredBank[];
}

/** Gives `undefined` for a draft whose YAML cannot be read. Its diagnostics say why. */
export const outlineDraft = (files: DraftFiles, banks: IncludableBanks) =>
  attempt([], () => outlineOf(files, (texts) => draftFolder(texts, banks)));

export function editDraftQuestions(
  files: DraftFiles,
  banks: IncludableBanks,
  edit: QuestionsEdit,
  used?: PublishedNames,
) {
  const versions = used?.versions.map(fromStoredBank) ?? [];
  const published = [...(used?.names ?? []), ...versions.flatMap(namesUsedBy), ...versions.flatMap(sectionNamesUsedBy)];
  return editQuestions(files, edit, { folderOf: (texts) => draftFolder(texts, banks), published });
}
