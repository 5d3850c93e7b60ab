import { basename } from 'node:path';
import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { count, quote } from '../base/words.js';
import type { CaseFile } from '../generated/incident-case.js';
import type { Advisory } from '../incident/advisory.js';
import { historyOf } from '../incident/case-history.js';
import { checkCase } from '../incident/case-record.js';
import { changesBetween } from '../incident/changes.js';
import { deadlinesOf } from '../incident/deadlines.js';
import type { Duties } from '../incident/duties.js';
import { countOutcomes, exposureOf, gravestFirst } from '../incident/exposure.js';
import { NAME_KINDS } from '../incident/known-names.js';
import { questionedTimes } from '../incident/questioned-times.js';
import { type Instant, isoTime, readTimeRange } from '../incident/time-ranges.js';
import { isTimeZone, notAZone } from '../incident/time-zones.js';
import { noticeChecks } from '../incident/vendor-notice.js';
import { readAdvisory, readCase, readDuties, refuseFaults } from '../incident-files/read-incident.js';
import { namesWith, readNamesFile } from '../incident-files/read-names.js';
import { readUsage } from '../incident-files/read-usage.js';
import { originOf } from '../input/origin.js';
import { readBytes } from '../input/read-file.js';
import { readMapping } from '../input/read-mapping.js';
import type { Memo } from '../report/memo/memo.js';
import { advisoryLines, caseLines, changeLines, recordLines } from './exposure-lines.js';
import { EXIT, print, printDiagnostics, printJson } from './terminal.js';
import { requireExtension, writeAtomically } from './write-file.js';

interface Flags extends Partial<Record<'usage' | 'mapping' | 'case' | 'since' | 'asOf' | 'memo' | 'settings', string>> {
  readonly duties?: readonly string[];
  readonly names?: readonly string[];
  readonly json?: boolean;
}

function caseFor({ id }: Advisory, file: string | undefined, duties: Duties): CaseFile {
  if (file === undefined) return { time_zone: 'UTC' };
  const record = readCase(file, duties);
  if (!isTimeZone(record.time_zone))
    refuseFaults(record, [{ path: ['time_zone'], message: notAZone(record.time_zone) }]);
  if ((record.advisory ?? id) !== id) {
    refuseFaults(record, [{ path: ['advisory'], message: `This case is about another advisory than ${quote(id)}.` }]);
  }
  return record;
}

/** A day alone means its end, so that whatever happened on it counts. */
function nowOf(asOf: string | undefined, zone: string): Instant {
  if (asOf === undefined) return Date.now();
  const { value, problem } = readTimeRange(asOf, zone);
  return value?.latest ?? refuse('usage', {}, `--as-of ${quote(asOf)} ${problem}`);
}

function earlierRevision(name: string, { id }: Advisory): Advisory {
  const earlier = readAdvisory(name);
  if (earlier.id === id) return earlier;
  return refuse('usage', { file: name }, `This is the advisory ${quote(earlier.id)}, not a revision of ${quote(id)}.`);
}

async function writeMemo(file: string, memo: Memo, settingsFile: string | undefined): Promise<Diagnostic[]> {
  const [{ makeMemo }, { readSettings }] = await Promise.all([
    import('../report/memo/make-memo.js'),
    import('../report/theme.js'),
  ]);
  const { pdf, warnings } = await makeMemo(memo, {
    settings: settingsFile === undefined ? {} : readSettings(settingsFile),
  });
  writeAtomically(file, pdf);
  return warnings;
}

function memoLines(memo: Memo, flags: Flags): string[] {
  const hasCase = flags.case !== undefined || flags.duties !== undefined;
  return [
    ...advisoryLines(memo),
    ...changeLines(memo),
    ...recordLines(memo),
    ...(hasCase ? caseLines(memo) : ['', 'Add --case FILE for the duties to notify that may apply.']),
    ...(flags.memo === undefined ? [] : ['', `Wrote ${flags.memo}.`]),
  ];
}

export async function run(name: string, flags: Flags): Promise<number> {
  const { usage: file, memo: out } = flags;
  if (out !== undefined) requireExtension(out, ['.pdf']);
  else if (flags.settings !== undefined) refuse('usage', {}, 'Settings are for the memo. Add --memo FILE.pdf.');
  if (file === undefined && flags.mapping !== undefined) {
    refuse('usage', {}, 'A mapping is for the usage register. Add --usage FILE.');
  }
  const advisory = readAdvisory(name);
  const warnings = [...originOf(advisory).warnings];
  const duties = readDuties(flags.duties, warnings);
  const record = caseFor(advisory, flags.case, duties);
  warnings.push(...originOf(record).warnings);
  const now = nowOf(flags.asOf, record.time_zone);
  refuseFaults(record, checkCase(record, duties, now));
  const questioned = questionedTimes(record, duties, advisory);
  warnings.push(
    ...questioned.map(({ path, message }) => diagnostic('unlikely-time', originOf(record).locate(path), message)),
  );

  const mapping = readMapping(flags.mapping);
  const usage =
    file === undefined ? [] : await readUsage(readBytes(file, LIMITS.workbookBytes), file, warnings, mapping);
  const names = namesWith(flags.names?.map(readNamesFile), warnings);
  const check = (revision: Advisory) => exposureOf({ ...revision, names }, usage);
  const records = check(advisory);
  const exposed = records.flatMap(({ outcome, data }) => (outcome === 'not_affected' ? [] : data));
  const memo: Memo = {
    as_of: isoTime(now, record.time_zone),
    advisory,
    records: records.toSorted(gravestFirst),
    own_names: NAME_KINDS.flatMap((kind) =>
      [...names.own[kind].values()].map(({ name, is }) => ({ name, meaning: is ?? `A ${kind} in its own right` })),
    ),
    case: record,
    history: historyOf(record),
    questioned_times: questioned.map(({ message }) => message),
    checked: file === undefined ? undefined : `${count(records.length, 'record')} of ${basename(file)}`,
    ...deadlinesOf(duties, record, exposed, now),
    vendor_notices: noticeChecks(record, now),
    changes:
      flags.since === undefined ? undefined : changesBetween(earlierRevision(flags.since, advisory), advisory, check),
  };
  if (out !== undefined) warnings.push(...(await writeMemo(out, memo, flags.settings)));

  printDiagnostics(warnings);
  if (flags.json) printJson({ ...memo, records, counts: countOutcomes(records), warnings });
  else print(memoLines(memo, flags));
  return EXIT.done;
}
