import { count } from '../base/words.js';
import type { CaseFile, VendorNotice } from '../generated/incident-case.js';
import { readCaseTime } from './case-record.js';
import { HOUR, type Instant, instantInWords, timeRangeInWords } from './time-ranges.js';

export const NOTICE_LABELS = {
  in_time: 'In time',
  late: 'Late',
  overdue: 'Overdue',
  awaited: 'No notice yet',
  cannot_tell: 'Cannot tell',
} as const;

/** Whether a vendor gave notice within the hours that it promised. */
export interface NoticeCheck {
  readonly vendor: string;
  readonly status: keyof typeof NOTICE_LABELS;
  readonly reason: string;
}

function elapsedInWords(milliseconds: number): string {
  const minutes = Math.ceil(Math.max(0, milliseconds) / 60_000);
  const hours = count(Math.floor(minutes / 60), 'hour');
  return minutes % 60 === 0 ? hours : `${hours} and ${count(minutes % 60, 'minute')}`;
}

function verdictOn(record: CaseFile, notice: VendorNotice, now: Instant): [NoticeCheck['status'], string] {
  const started = readCaseTime(record, notice.clock_started);
  const received = readCaseTime(record, notice.received);
  const { promised_hours: hours } = notice;
  const came = received
    ? `Its notice came on ${timeRangeInWords(received, record.time_zone)}.`
    : 'No notice is recorded.';
  const open = received ? 'cannot_tell' : 'awaited';
  if (hours === undefined) return [open, `No promise in hours is recorded. ${came}`];
  const promise = `It promised notice within ${count(hours, 'hour')}`;
  if (!started) return [open, `${promise}. ${came} Ask it when it knew, since that is not recorded.`];

  const facts = `${promise}, counted from ${timeRangeInWords(started, record.time_zone)}. ${came}`;
  const limit = hours * HOUR;
  if (!received) {
    const end = started.latest + limit;
    return now > end
      ? ['overdue', `${facts} Its time ran out by ${instantInWords(end, record.time_zone)}.`]
      : [open, facts];
  }
  const least = received.earliest - started.latest;
  const most = received.latest - started.earliest;
  const took = (bound: string, time: number) =>
    `${facts} That is ${least === most ? '' : bound}${elapsedInWords(time)}.`;
  if (most <= limit) return ['in_time', took('at most ', most)];
  return least > limit ? ['late', took('at least ', least)] : [open, `${facts} It depends on the times of day.`];
}

export const noticeChecks = (record: CaseFile, now: Instant): NoticeCheck[] =>
  (record.vendor_notices ?? []).map((notice) => {
    const [status, reason] = verdictOn(record, notice, now);
    return { vendor: notice.vendor, status, reason };
  });
