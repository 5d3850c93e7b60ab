import { unzipSync } from 'fflate';
import { findVersionTaken } from '../../bank/versions.js';
import { LIMITS } from '../../base/limits.js';
import { isBlank, isRecord } from '../../base/read-value.js';
import { idInWords } from '../../base/words.js';
import type { ResponseFile, Answer as WrittenAnswer } from '../../generated/response.js';
import { longForm, readAnswer } from '../../scoring/answer.js';
import { isBarredExcuse } from '../answers.js';
import type { Form } from '../form.js';
import { digestOfFile } from './attach.js';
import type { OfflineDraft } from './offline-draft.js';

const LARGEST = LIMITS.evidenceTotalBytes + LIMITS.responseBytes;

async function entriesOfFolder(files: readonly File[]): Promise<Record<string, Uint8Array>> {
  const entries: Record<string, Uint8Array> = {};
  for (const file of files) entries[file.webkitRelativePath] = new Uint8Array(await file.arrayBuffer());
  return entries;
}

async function entriesOfFile(file: File): Promise<Record<string, Uint8Array>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let room = LARGEST;
  const fits = ({ originalSize }: { originalSize: number }) => {
    room -= originalSize;
    return room >= 0;
  };
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  return isZip ? unzipSync(bytes, { filter: fits }) : { 'response.json': bytes };
}

/** What a person chose: one file, or every file of the folder into which a saved zip was unpacked. */
export type Chosen = readonly [File, ...File[]];

export const nameOfChosen = ([{ webkitRelativePath, name }]: Chosen): string =>
  webkitRelativePath.split('/')[0] || name;

async function unpack(chosen: Chosen): Promise<{ response: ResponseFile; files: Map<string, Blob> }> {
  if (chosen.reduce((sum, { size }) => sum + size, 0) > LARGEST) throw new RangeError();
  const entries = await (chosen[0].webkitRelativePath ? entriesOfFolder(chosen) : entriesOfFile(chosen[0]));
  const [main = ''] = Object.keys(entries)
    .filter((name) => /(^|\/)response\.json$/.test(name))
    .sort((a, b) => a.length - b.length);
  const others = Object.entries(entries).filter(([name]) => name !== main);
  return {
    response: JSON.parse(new TextDecoder().decode(entries[main])),
    files: new Map(others.map(([, content]) => [digestOfFile(content), new Blob([content as BlobPart])])),
  };
}

const isText = (value: unknown) => value === undefined || typeof value === 'string';

function isWellFormed({ comment, source, evidence = [] }: WrittenAnswer): boolean {
  return (
    isText(comment) &&
    isText(source) &&
    Array.isArray(evidence) &&
    evidence.every((file) => isRecord(file) && isText(file.name))
  );
}

/** What the respondent must know about answers that were given to an earlier version of the form. */
function upgradeNote(version: string, entries: OfflineDraft['entries'], { sections }: Form): string {
  const questions = sections.flatMap((section) => section.questions);
  const unplaced = [...entries].filter(([id, entry]) => !isBlank(entry) && !questions.some((it) => it.id === id));
  const unfit = questions.filter(
    (it) => readAnswer(entries.get(it.id), it).state === 'invalid' || isBarredExcuse(entries.get(it.id) ?? {}, it),
  );
  return [
    `It was saved from version ${version} of this form, so look through every section.`,
    unfit.length > 0 && `These answers need mending: ${unfit.map(({ code }) => code).join(', ')}.`,
    unplaced.length > 0 &&
      `These are no longer asked; they stay in the file that you save, and do not count: ${unplaced.map(([id]) => idInWords(id)).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The answers open without their evidence, but nothing can be saved until each such file is attached again or removed. */
function missingNote(entries: OfflineDraft['entries'], files: OfflineDraft['files']): string | undefined {
  const listed = [...entries.values()].flatMap(({ evidence = [] }) => evidence);
  const names = new Set(listed.filter(({ sha256 }) => !files.has(sha256)).map(({ name }) => name));
  if (names.size === 0) return undefined;
  return `These attached files are not in it: ${[...names].join(', ')}. If your browser unpacked the draft, choose “Open an unpacked draft” and pick the whole folder. Otherwise attach them again.`;
}

/** Reads a file that this form, or one whose answers it takes, saved. A problem leaves the page as it is. */
export async function openFile(
  chosen: Chosen,
  form: Form,
): Promise<{ entered: OfflineDraft; note: string } | { problem: string }> {
  const { bank } = form;
  const opened = nameOfChosen(chosen);
  const foreign = {
    problem: `${opened} is not a file that this form saved, or it is damaged. Choose the draft as it was saved.`,
  };
  const { response, files } = await unpack(chosen).catch(() => ({ response: undefined, files: undefined }));
  if (!files || typeof response?.bank !== 'string' || !isRecord(response.answers ?? {})) return foreign;
  const taken = findVersionTaken(bank, response);
  if (!taken) {
    const theirs = `${response.bank}, version ${response.version}`;
    return {
      problem: `${opened} belongs to another form (${theirs}). Open it in that form, or ask whoever sent this one.`,
    };
  }

  const entries = new Map(Object.entries(response.answers ?? {}).map(([id, entry]) => [id, longForm(entry)]));
  const { vendor = '', service = '', draft, attestation } = response;
  const { name = '', role = '', email = '' } = draft ?? attestation ?? {};
  const details = { vendor, service, name, role, email };
  if (![...entries.values()].every(isWellFormed) || !Object.values(details).every(isText)) return foreign;

  // The form has its own proposals. One that was left in an entry would be saved again after it is confirmed.
  for (const [id, { proposed, source, ...rest }] of entries) if (proposed !== undefined) entries.set(id, rest);
  const isEarlier = taken.isReplaced;
  const complete = new Set(Array.isArray(draft?.complete) && !isEarlier ? draft.complete : []);
  return {
    entered: { details, entries, files, complete },
    note: [isEarlier && upgradeNote(response.version, entries, form), missingNote(entries, files)]
      .filter(Boolean)
      .join(' '),
  };
}
