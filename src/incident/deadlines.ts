import { capitalise, listOf } from '../base/words.js';
import type { Duty, Trigger } from '../generated/duties.js';
import type { CaseFile } from '../generated/incident-case.js';
import { readCaseTime } from './case-record.js';
import { type DataKind, inOrder } from './data-kinds.js';
import { type Duties, placeNamed, TRIGGER_LABELS, whyNotIndicated } from './duties.js';
import {
  addPeriod,
  dayIn,
  HOUR,
  type Instant,
  instantInWords,
  isoTime,
  isWholeDay,
  type TimeRange,
  timeRangeInWords,
  wholeDay,
} from './time-ranges.js';

/** Most pressing first. None of them says that no notice is due. */
export const DEADLINE_LABELS = {
  overdue: 'Overdue',
  running: 'Running',
  undated: 'Running, no date',
  start_not_recorded: 'Start not recorded',
  given_late: 'Given late',
  given: 'Given',
  decided_against: 'Decided against',
} as const;

export type DeadlineStatus = keyof typeof DEADLINE_LABELS;

/** A duty that may apply, and when it falls due. */
export interface Deadline {
  readonly duty: Duty;
  readonly status: DeadlineStatus;
  /** ISO 8601, with the offset of the case's time zone. */
  readonly due: string | null;
  readonly due_in_words: string;
  /** How it was counted, and what was done about it. */
  readonly reason: string;
}

export interface Deadlines {
  readonly deadlines: readonly Deadline[];
  /** Duties to which the recorded facts do not point. Counsel may still find that they apply. */
  readonly not_indicated: readonly { readonly duty: Duty; readonly reason: string }[];
  readonly cautions: readonly string[];
}

interface Start extends TimeRange {
  readonly trigger: Trigger;
}

/** Neither the advisory's publication nor our learning of it is a trigger, and no trigger stands in for another. */
function startOf(duty: Duty, record: CaseFile): Start | undefined {
  const timesOf = (trigger: Trigger) => {
    if (trigger === 'notice_received') return (record.vendor_notices ?? []).map(({ received }) => received);
    if (trigger === 'notice_given') return [record.notices?.find((notice) => notice.duty === duty.after)?.given];
    return [record[trigger]];
  };
  const starts = duty.triggers.flatMap((trigger) =>
    timesOf(trigger).flatMap((typed) => {
      const time = readCaseTime(record, typed);
      return time ? { ...time, trigger } : [];
    }),
  );
  return starts.sort((a, b) => a.earliest - b.earliest)[0];
}

interface Due {
  readonly at: Instant;
  readonly words: string;
  /** Anything unusual about how it was counted. */
  readonly working: string;
}

/** Wherever there is a choice of how to count, it takes the earlier deadline. */
function dueOf({ within = '' }: Duty, start: Start, zone: string, placeZone = zone): Due | undefined {
  const amount = Number.parseInt(within, 10);
  if (Number.isNaN(amount)) return undefined;
  if (within.includes('hour')) {
    const at = start.earliest + amount * HOUR;
    const working = isWholeDay(start)
      ? 'No time of day is recorded, so they are counted from the start of that day.'
      : '';
    return { at, words: instantInWords(at, zone), working };
  }
  const ours = dayIn(start.earliest, zone);
  const theirs = isWholeDay(start) ? ours : dayIn(start.earliest, placeZone);
  const isBehind = theirs < ours;
  const day = addPeriod(isBehind ? theirs : ours, within.includes('day') ? { days: amount } : { months: amount });
  const working = isBehind ? `It was still ${theirs} in ${placeZone}, so it is counted from that day.` : '';
  const ourEnd = wholeDay(day, zone).latest;
  const theirEnd = wholeDay(day, placeZone).latest;
  if (ourEnd <= theirEnd) return { at: ourEnd, words: `${day}, end of day`, working };
  return {
    at: theirEnd,
    words: instantInWords(theirEnd, zone),
    working: `${working} The last day ends then in ${placeZone}.`.trim(),
  };
}

/** Such as "72 elapsed hours from awareness". */
export function periodInWords({ within, triggers, after }: Duty, { duties }: Duties): string {
  const earlier = duties.find(({ id }) => id === after);
  const label = (trigger: Trigger) =>
    trigger === 'notice_given' && earlier
      ? `our notice under ${earlier.citation} (${earlier.notify})`
      : TRIGGER_LABELS[trigger];
  const from = listOf(triggers.map(label), 'or');
  if (within === undefined) return `No period on record; it runs from ${from}`;
  return `${capitalise(within.replace(' hour', ' elapsed hour').replace(' day', ' calendar day'))} from ${from}`;
}

/** The status of a duty, and a sentence on what was done about it, if anything. */
function statusOf(
  duty: Duty,
  record: CaseFile,
  { start, due }: { start?: Start; due?: Due },
  now: Instant,
): [DeadlineStatus, string?] {
  const { decision, time_zone: zone } = record;
  const notice = record.notices?.find((each) => each.duty === duty.id);
  const given = readCaseTime(record, notice?.given);
  if (given) {
    const isUnsure = due && given.earliest <= due.at && given.latest > due.at;
    const words = `Given on ${timeRangeInWords(given, zone)}.${isUnsure ? ' Record the time, to show whether that was in time.' : ''}`;
    return [due && given.earliest > due.at ? 'given_late' : 'given', words];
  }
  if (notice?.decided_against) return ['decided_against', `We decided against this notice: ${notice.decided_against}`];
  if (decision?.outcome === 'do_not_notify') return ['decided_against', `${decision.by} decided not to notify.`];
  if (!start) return ['start_not_recorded'];
  if (!due) return ['undated'];
  return [now > due.at ? 'overdue' : 'running'];
}

function deadlineOf(duty: Duty, duties: Duties, record: CaseFile, now: Instant): Deadline {
  const zone = record.time_zone;
  const start = startOf(duty, record);
  const due = start && dueOf(duty, start, zone, duties.places.find(({ id }) => id === duty.place)?.time_zone);
  const [status, done] = statusOf(duty, record, { start, due }, now);
  const started = start && `${capitalise(TRIGGER_LABELS[start.trigger])}: ${timeRangeInWords(start, zone)}.`;
  const undated = duty.within === undefined ? 'Ask counsel' : capitalise(duty.within);
  return {
    duty,
    status,
    due: due ? isoTime(due.at, zone) : null,
    due_in_words: due?.words ?? (start || !/^\d/.test(undated) ? undated : `${undated} from its start`),
    reason: [`${periodInWords(duty, duties)}.`, started, due?.working, done].filter(Boolean).join(' '),
  };
}

function cautionsOn(duties: Duties, places: readonly string[], deadlines: readonly Deadline[]): string[] {
  const covered = duties.places.filter(({ id }) => duties.duties.some(({ place }) => place === id));
  const uncovered = places.filter((typed) => !covered.some((place) => place === placeNamed(duties, typed)));
  const names = listOf(
    covered.map(({ name }) => name),
    'and',
  );
  return [
    'These duties may apply, and are for counsel to confirm. This list never shows that no notice is due.',
    `Only some laws of these places are covered: ${names}. Other places, other laws and our contracts are not.`,
    ...(uncovered.length > 0 ? [`No duty is on record for ${listOf(uncovered, 'or')}. Ask counsel.`] : []),
    ...(deadlines.some(({ status }) => status === 'start_not_recorded')
      ? [
          "A clock whose start is not recorded may already be running in law. The advisory's publication starts none by itself.",
        ]
      : []),
  ];
}

const URGENCY = Object.keys(DEADLINE_LABELS);

/** `exposed` is the data of the records that are not cleared. `record` has passed `checkCase`. */
export function deadlinesOf(duties: Duties, record: CaseFile, exposed: readonly DataKind[], now: Instant): Deadlines {
  const facts = { data: inOrder([...exposed, ...(record.data ?? [])]), places: record.places ?? [] };
  const sorted = duties.duties.map((duty) => {
    const isActedOn = record.notices?.some((notice) => notice.duty === duty.id);
    return { duty, reason: isActedOn ? undefined : whyNotIndicated(duties, duty, facts) };
  });
  const dueAt = ({ due }: Deadline) => (due === null ? Number.MAX_SAFE_INTEGER : Date.parse(due));
  const deadlines = sorted
    .flatMap(({ duty, reason }) => (reason === undefined ? deadlineOf(duty, duties, record, now) : []))
    .sort((a, b) => URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status) || dueAt(a) - dueAt(b));
  return {
    deadlines,
    not_indicated: sorted.flatMap(({ duty, reason }) => (reason === undefined ? [] : { duty, reason })),
    cautions: cautionsOn(duties, facts.places, deadlines),
  };
}
