import type { SpeltName } from '../generated/advisory.js';
import { type Advisory, windowInWords } from './advisory.js';
import { type ExposureOutcome, OUTCOME_LABELS } from './exposure.js';

export interface AdvisoryChange {
  readonly subject: string;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

export interface OutcomeChange {
  readonly system: string;
  readonly old: ExposureOutcome;
  readonly new: ExposureOutcome;
  readonly reason: string;
}

/** What a revision changed in the advisory, and whose outcome that moved. */
export interface Changes {
  readonly since_revision: number;
  readonly advisory: readonly AdvisoryChange[];
  readonly records: readonly OutcomeChange[];
}

const nameWithSpellings = ({ name, spellings = [] }: SpeltName) =>
  spellings.length > 0 ? `${name} (also ${spellings.join(', ')})` : name;

const SUBJECTS: Readonly<Record<string, (advisory: Advisory) => readonly (string | undefined)[] | undefined>> = {
  Title: ({ title }) => [title],
  Summary: ({ summary }) => [summary],
  Published: ({ published }) => [published],
  Provider: ({ provider }) => [nameWithSpellings(provider)],
  Models: ({ models }) => (models?.length ? models.map(nameWithSpellings) : ['Any model']),
  'Models ruled out': ({ unaffected_models }) => unaffected_models,
  Purposes: ({ purposes }) => (purposes?.length ? purposes : ['Any purpose']),
  Window: (advisory) => [windowInWords(advisory)],
  'Leak paths': ({ leak_paths }) => leak_paths?.map(({ id, text }) => (text ? `${id}: ${text}` : id)),
  Facts: ({ facts }) => facts,
  'Not disclosed': ({ not_disclosed }) => not_disclosed,
  Sources: ({ sources }) => sources.map(({ title, url, note }) => [title, url, note].filter(Boolean).join(', ')),
};

export function advisoryChanges(old: Advisory, now: Advisory): AdvisoryChange[] {
  return Object.entries(SUBJECTS).flatMap(([subject, read]) => {
    const only = (one: Advisory, other: Advisory) =>
      (read(one) ?? []).flatMap((line) => (line === undefined || read(other)?.includes(line) ? [] : line));
    const removed = only(old, now);
    const added = only(now, old);
    return removed.length + added.length > 0 ? { subject, removed, added } : [];
  });
}

type Checked = Pick<OutcomeChange, 'system' | 'reason'> & { readonly outcome: ExposureOutcome };

/** Runs the same check under both revisions. `check` must give the same records in the same order each time. */
export function changesBetween(
  old: Advisory,
  now: Advisory,
  check: (advisory: Advisory) => readonly Checked[],
): Changes {
  const before = check(old);
  const records = check(now).flatMap(({ system, outcome, reason }, index) => {
    const was = before[index]?.outcome ?? outcome;
    return was === outcome ? [] : { system, old: was, new: outcome, reason };
  });
  return { since_revision: old.revision, advisory: advisoryChanges(old, now), records };
}

export const changeInWords = ({ subject, removed, added }: AdvisoryChange): string[] =>
  removed.length === 1 && added.length === 1
    ? [`${subject}: was "${removed[0]}", now "${added[0]}"`]
    : [
        ...removed.map((line) => `${subject}: removed "${line}"`),
        ...added.map((line) => `${subject}: added "${line}"`),
      ];

export const outcomeChangeInWords = ({ system, old, new: now, reason }: OutcomeChange): string =>
  `${system}: was "${OUTCOME_LABELS[old]}", now "${OUTCOME_LABELS[now]}". ${reason}`;
