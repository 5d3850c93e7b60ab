import type { StoredBank } from '../../bank/stored-bank.js';
import type { Day } from '../../base/dates.js';
import type { Diagnostic } from '../../base/diagnostic.js';
import { UNNAMED_VENDOR } from '../../forms/sheet/read-form.js';
import { withoutBlanks } from '../../forms/typed-entry.js';
import type { ContextFile } from '../../generated/context.js';
import type { Answer, ResponseFile } from '../../generated/response.js';
import { longForm } from '../../scoring/answer.js';
import type { Reading } from '../../store/tables/uploads.js';
import type { LargeUpload } from '../kernel/fields.js';
import { describeDiagnostic } from '../mapping/describe-diagnostic.js';

// What the two readers of uploaded files share.

export interface Target {
  readonly assessmentId: string;
  readonly bank: StoredBank;
  readonly context: ContextFile;
  readonly isDesk: boolean;
  readonly today: Day;
}

/** `parts` are the files that the reading lists. */
export type Found = { reading: Reading; parts: LargeUpload[] };

const MOST_REMARKS = 100;

const IGNORED_WARNINGS = ['missing-context', 'draft-response', 'unnamed-vendor'];

export function remarksOn(warnings: readonly Diagnostic[]): string[] {
  const all = [...new Set(warnings.filter(({ code }) => !IGNORED_WARNINGS.includes(code)).map(describeDiagnostic))];
  return all.length > MOST_REMARKS ? [...all.slice(0, MOST_REMARKS), `And ${all.length - MOST_REMARKS} more.`] : all;
}

export const namesIn = ({ vendor, service }: ResponseFile) => ({
  vendor: vendor === UNNAMED_VENDOR ? undefined : vendor,
  service,
});

export const longForms = (answers: ResponseFile['answers'] = {}): [string, Answer][] =>
  Object.entries(answers).map(([id, entry]) => [id, withoutBlanks(longForm(entry))]);
