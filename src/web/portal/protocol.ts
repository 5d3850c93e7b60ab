import type { Day } from '../../base/dates.js';
import type { Form } from '../../forms/form.js';
import type { Progress } from '../../forms/overview.js';
import type { Answer, Evidence } from '../../generated/response.js';
import type { Edit } from '../../workflow/answering/save-answers.js';

// What a section's page and its script say to each other.

export interface SectionData {
  /** The section's questions, and the earlier ones that their conditions read. */
  readonly form: Form;
  readonly entries: readonly (readonly [string, Answer])[];
  readonly section: string;
  readonly today: Day;
  readonly saveUrl: string;
  readonly filesUrl: string;
  readonly storageKey: string;
  readonly sessionEnded: string;
}

export interface SaveRequest {
  readonly changes: readonly Edit[];
  readonly mark?: { readonly section: string; readonly isComplete: boolean };
}

export interface SaveReply {
  readonly versions: readonly { readonly id: string; readonly version: string }[];
  readonly refused: readonly { readonly id: string; readonly message: string; readonly html: string }[];
  readonly progress: Progress;
}

export interface FilesReply {
  readonly evidence: Evidence[];
  /** The items of the question's list of files. */
  readonly html: string;
  /** The files that any answer has attached. */
  readonly held: readonly Evidence[];
  readonly problem?: string;
  readonly progress: Progress;
}
