import type { CaseFile } from '../../generated/incident-case.js';
import { checkCase, readCaseTime } from '../../incident/case-record.js';
import { isoTime, isWholeDay, readTimeRange, timeRangeInWords } from '../../incident/time-ranges.js';
import type { Change } from '../kernel/change.js';
import { line } from '../kernel/fields.js';
import { Refusal } from '../kernel/refusal.js';
import { loadDuties } from './duties.js';

export const caseTime = (what: string) =>
  line(what).meta({
    description: "YYYY-MM-DD HH:MM, in the case's time zone unless it has an offset; or only the day.",
  });

/** Checks part of a case as a case file is checked. `fieldOf` names the input that a path in it came from. */
export async function checkPart(
  { db, now }: Change,
  part: CaseFile,
  fieldOf: (path: readonly unknown[]) => string | undefined,
) {
  const faults = checkCase(part, await loadDuties(db), Date.parse(now));
  if (faults.length > 0)
    throw new Refusal(
      'invalid',
      faults.map(({ path, message }) => ({ field: fieldOf(path), message })),
    );
}

/** A time is stored with its offset, so that a later change of the case's time zone cannot move it. */
export function storedTime(typed: string | null | undefined, zone: string): string | null {
  const range = typed ? readTimeRange(typed, zone).value : undefined;
  return range ? timeRangeInWords(range, zone) : null;
}

/** A stored time without spaces, as the audit log requires. */
export function loggedTime(stored: string | null): string | null {
  const range = readCaseTime({ time_zone: 'UTC' }, stored ?? undefined);
  return range && !isWholeDay(range) ? isoTime(range.earliest, 'UTC') : stored;
}
