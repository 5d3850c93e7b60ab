import type { DeadlineStatus } from '../../incident/deadlines.js';
import type { ExposureOutcome } from '../../incident/exposure.js';
import type { NoticeCheck } from '../../incident/vendor-notice.js';
import { bold, TONES, type Tone } from '../styles.js';

type Status = ExposureOutcome | DeadlineStatus | NoticeCheck['status'];

const TONE_OF: Partial<Record<Status, Tone>> = {
  affected: TONES.bad,
  overdue: TONES.bad,
  late: TONES.bad,
  given_late: TONES.bad,
  cannot_rule_out: TONES.wary,
  running: TONES.wary,
  undated: TONES.wary,
  awaited: TONES.wary,
  given: TONES.good,
  in_time: TONES.good,
};

export const statusStyle = (status: Status, size = 9.5) => bold(size, (TONE_OF[status] ?? TONES.plain).ink);

/** Reasons mark users' words with backticks, which on paper are quotation marks. */
export const quoted = (words: string): string => words.replace(/`([^`]*)`/g, '“$1”');
