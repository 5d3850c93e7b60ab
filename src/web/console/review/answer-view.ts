import { shortened } from '../../../base/words.js';
import type { Evidence } from '../../../generated/response.js';
import { isHidden } from '../../../scoring/states.js';
import { STATE_LABELS } from '../../../scoring/wording.js';
import type { AnswerEntry } from '../../../workflow/review/answers.js';

export const filesView = <File extends Evidence>(base: string, files: readonly File[]) =>
  files.map((file) => ({
    ...file,
    href: `${base}/evidence/${file.sha256}?${new URLSearchParams({ name: file.name })}`,
  }));

function markOf({ state, assurance, corrected_from, isStale, waitsOnRejection }: AnswerEntry) {
  if (isStale) return { label: 'To be decided anew', tone: 'bad' };
  if (waitsOnRejection) return { label: waitsOnRejection, tone: '' };
  if (corrected_from !== undefined) return { label: 'Corrected', tone: 'info' };
  if (assurance === 'verified') return { label: 'Verified', tone: 'good' };
  if (state === 'rejected' || state === 'invalid') return { label: STATE_LABELS[state], tone: 'bad' };
  return state === 'excused' || isHidden(state) ? { label: STATE_LABELS[state], tone: '' } : undefined;
}

/** Whether the respondent was asked a question. A rejection hides follow-ups that they had rightly answered. */
export const wasAsked = ({ state, said, waitsOnRejection }: AnswerEntry): boolean =>
  !isHidden(state) || (waitsOnRejection !== undefined && said.state !== 'unanswered');

/** Whether an answer counts only because an analyst confirmed what was proposed. */
const isConfirmed = ({ state, said, corrected_from }: AnswerEntry): boolean =>
  state === 'answered' && said.state === 'unanswered' && corrected_from === undefined;

/** An answer as every tab shows it. `base` is the assessment's address. */
export const answerView = (base: string, entry: AnswerEntry) => ({
  ...entry,
  href: `${base}/answers/${encodeURIComponent(entry.id)}`,
  mark: markOf(entry),
  isOpen: entry.said.state !== 'answered' && entry.said.state !== 'invalid',
  reading: isConfirmed(entry) ? entry.answer : undefined,
  correction: entry.corrected_from === undefined ? undefined : entry.answer,
  files: filesView(base, entry.said.evidence),
  isScored: entry.worth !== null,
  isAboutCompany: entry.about === 'company',
});

const MOST_IN_EXCERPT = { rows: 25, characters: 10_000 };

/** The review shows one answer beside every rule that reads it, so there a long table is cut, and links to the whole. */
export function answerExcerpt(base: string, entry: AnswerEntry) {
  const view = answerView(base, entry);
  const { table } = entry.said;
  if (!table) return view;
  let characters = 0;
  const rows = table.rows.slice(0, MOST_IN_EXCERPT.rows).filter((row) => {
    const fits = characters < MOST_IN_EXCERPT.characters;
    for (const { text } of row) characters += text.length;
    return fits;
  });
  return {
    ...view,
    said: { ...entry.said, table: { ...table, rows } },
    correction: view.correction && shortened(view.correction, MOST_IN_EXCERPT.characters),
    wholeHref: view.href,
    rowsLeftOut: table.rows.length - rows.length,
  };
}
