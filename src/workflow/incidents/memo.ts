import { count, listOf } from '../../base/words.js';
import { isoTime } from '../../incident/time-ranges.js';
import type { Memo, MemoName, MemoRecord } from '../../report/memo/memo.js';
import { mapInSlices } from '../../store/share-thread.js';
import { fromJson } from '../../store/values.js';
import { query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { download } from '../kernel/fields.js';
import { offThread } from '../kernel/off-thread.js';
import { loadTheme } from '../reports/report-settings.js';
import { CASE_WORKERS, loadAdvisory, ofAdvisory, selectAdvisoryRevisions } from './advisories.js';
import { loadCase } from './case.js';
import { serviceLabel } from './check.js';
import { OTHER } from './explain-name.js';
import type { DescribedHit } from './hit-output.js';
import { closureInWords, DELETED_WORDS, followUpInWords, gapsInWords, NO_PROMISE, termsInWords } from './hit-words.js';
import { describeHits } from './hits.js';
import { loadExplainedNames } from './list-names.js';
import { loadChanges, loadHits } from './matches.js';
import { loadUncheckedVendors } from './unchecked-vendors.js';

function recordOf(hit: DescribedHit): MemoRecord {
  const { service, vendor, list, outcome, reason, data, next_step, chain, closure, follow_up } = hit;
  const review = hit.contract_review;
  const isHit = list === 'hits';
  const notes = [
    { label: 'Promised', text: isHit && (termsInWords(hit.promises) || NO_PROMISE) },
    { label: 'Contract', text: isHit && termsInWords(review?.terms ?? []) },
    { label: 'Gaps', text: isHit && gapsInWords(review) },
    { label: 'Follow-up', text: follow_up && followUpInWords(follow_up) },
    { label: 'Kept', text: hit.deleted && DELETED_WORDS[hit.deleted] },
  ];
  return {
    system: serviceLabel({ name: service.name, vendor: vendor.name }),
    outcome,
    reason,
    data,
    next_step,
    chain: chain.length > 1 ? ['Us', ...chain].join(' → ') : undefined,
    closed: closure && list === 'closed' ? closureInWords(closure) : undefined,
    apart: list === 'unknown' || list === 'other_purpose' ? list : undefined,
    notes: notes.flatMap(({ label, text }) => (text ? { label, text } : [])),
  };
}

const namesInForce = (explained: Awaited<ReturnType<typeof loadExplainedNames>>): MemoName[] =>
  explained
    .filter(({ withdrawn_at, has_lapsed }) => withdrawn_at === null && !has_lapsed)
    .map(({ kind, name, vendors, means, reason, by, at }) => {
      const where =
        listOf(
          vendors.map((vendor) => vendor.name),
          'and',
        ) || 'a deleted vendor';
      return {
        name,
        meaning: `${means === OTHER ? `Another ${kind}` : means}, at ${where}`,
        basis: `${by ?? 'An administrator'}, on ${at.slice(0, 10)}: ${reason}`,
      };
    });

async function loadMemo(reader: ReadContext, advisoryId: string): Promise<Memo> {
  const { db, now } = reader;
  const advisory = await loadAdvisory(db, advisoryId);
  const { record, history, questioned, matches, deadlines, checks } = await loadCase(reader, advisory);
  const hits = await loadHits(matches);
  const unchecked = await loadUncheckedVendors(db, advisory);
  const earlier = await selectAdvisoryRevisions(db, advisoryId)
    .where('revision', '<', advisory.revision)
    .executeTakeFirst();
  return {
    as_of: isoTime(Date.parse(now), record.time_zone),
    advisory,
    case: record,
    history,
    questioned_times: questioned,
    vendor_notices: checks,
    checked: `${count(hits.length, 'service')} of the workspace`,
    records: await mapInSlices(await describeHits(db, hits), recordOf),
    unchecked_vendors: unchecked.map(({ name, may_be_provider }) => ({ name, may_be_provider })),
    own_names: namesInForce(await loadExplainedNames(db, advisory)),
    ...deadlines,
    changes: earlier && (await loadChanges(reader, fromJson(earlier.advisory), advisory)),
  };
}

export const downloadMemo = query({
  name: 'case.memo',
  summary: 'Gives the case as it stands, as a PDF memo.',
  who: CASE_WORKERS,
  input: ofAdvisory,
  output: download,
  async run(reader, { advisory_id }) {
    const memo = await loadMemo(reader, advisory_id);
    const { settings, logo } = await loadTheme(reader.db);
    const { pdf } = await offThread(reader, 'makeMemo', memo, { settings, logo });
    return { name: `memo-${advisory_id}-${memo.as_of.slice(0, 10)}.pdf`, type: 'application/pdf', bytes: pdf };
  },
});
