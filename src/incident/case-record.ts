import { quote, suggest } from '../base/words.js';
import type { CaseFile } from '../generated/incident-case.js';
import type { Path } from '../input/origin.js';
import type { Fault } from './advisory.js';
import { type Duties, notAZone } from './duties.js';
import { dayIn, type Instant, isTimeZone, readTimeRange, type TimeRange } from './time-ranges.js';

/** A time of a case record that has passed `checkCase`. */
export const readCaseTime = ({ time_zone }: CaseFile, typed: string | undefined): TimeRange | undefined =>
  typed === undefined ? undefined : readTimeRange(typed, time_zone).value;

/** A time after `now` is refused: it is a slip, and one that would put a deadline too late. */
export function checkCase(record: CaseFile, { duties }: Duties, now: Instant): Fault[] {
  const zone = record.time_zone;
  if (!isTimeZone(zone)) return [{ path: ['time_zone'], message: notAZone(zone) }];
  const faults: Fault[] = [];
  const fault = (message: string, ...path: Path) => faults.push({ path, message });
  const checkTime = (typed: string | undefined, ...path: Path) => {
    if (typed === undefined) return;
    const { value, problem } = readTimeRange(typed, zone);
    if (value === undefined) fault(`${quote(typed)} ${problem}`, ...path);
    else if (value.earliest > now) {
      fault(
        `${quote(typed)} is still to come in ${zone} on ${dayIn(now, zone)}. Record only what has happened.`,
        ...path,
      );
    }
  };

  checkTime(record.learned?.at, 'learned', 'at');
  for (const key of ['awareness', 'discovery', 'determination'] as const) checkTime(record[key], key);
  for (const key of ['advice', 'decision'] as const) checkTime(record[key]?.date, key, 'date');
  for (const [index, notice] of (record.vendor_notices ?? []).entries()) {
    for (const key of ['clock_started', 'received'] as const) checkTime(notice[key], 'vendor_notices', index, key);
    const started = readCaseTime(record, notice.clock_started);
    const received = readCaseTime(record, notice.received);
    if (started && received && received.latest < started.earliest) {
      fault("The notice came before the vendor's time began. Check both.", 'vendor_notices', index, 'received');
    }
  }
  const ids = duties.map(({ id }) => id);
  for (const [index, { duty, given, decided_against }] of (record.notices ?? []).entries()) {
    checkTime(given, 'notices', index, 'given');
    if (!ids.includes(duty)) fault(`There is no duty ${quote(duty)}. ${suggest(duty, ids)}`, 'notices', index, 'duty');
    else if (record.notices?.findIndex((other) => other.duty === duty) !== index) {
      fault(`${quote(duty)} is listed twice. Keep one.`, 'notices', index, 'duty');
    }
    if ((given === undefined) === (decided_against === undefined)) {
      fault(
        'Give either the time at which the notice was given, or the reason for deciding against it.',
        'notices',
        index,
      );
    }
  }
  return faults;
}
