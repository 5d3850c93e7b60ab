import { calendarDay, type Day } from '../../base/dates.js';
import { Answers, type Draft } from '../answers.js';
import type { Form } from '../form.js';

export const DETAILS = ['vendor', 'service', 'name', 'role', 'email'] as const;

/** Everything that the respondent has entered. The page shows it; it is what gets saved. */
export interface OfflineDraft extends Draft {
  readonly details: Record<(typeof DETAILS)[number], string>;
  /** Evidence, by its SHA-256. */
  readonly files: Map<string, Blob>;
}

export type OfflineAnswers = Answers<OfflineDraft>;

/** The respondent's own calendar day. */
export function localDay(): Day {
  const now = new Date();
  return calendarDay(now.getFullYear(), now.getMonth() + 1, now.getDate()) ?? '';
}

export function blankAnswers(form: Form): OfflineAnswers {
  const details = { vendor: form.vendor ?? '', service: form.service ?? '', name: '', role: '', email: '' };
  return new Answers<OfflineDraft>(
    form,
    { details, entries: new Map(), files: new Map(), complete: new Set() },
    localDay,
  );
}
