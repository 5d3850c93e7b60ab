import { unzipSync } from 'fflate';
import { LIMITS } from '../../base/limits.js';
import { isRecord } from '../../base/read-value.js';
import type { ResponseFile, Answer as WrittenAnswer } from '../../generated/response.js';
import { longForm } from '../../scoring/answer.js';
import type { Form } from '../form.js';
import { digestOfFile } from './attach.js';
import type { OfflineDraft } from './offline-draft.js';

const LARGEST = LIMITS.evidenceTotalBytes + LIMITS.responseBytes;

async function unpack(file: File): Promise<{ response: ResponseFile; files: Map<string, Blob> }> {
  if (file.size > LARGEST) throw new RangeError();
  const bytes = new Uint8Array(await file.arrayBuffer());
  let room = LARGEST;
  const fits = ({ originalSize }: { originalSize: number }) => {
    room -= originalSize;
    return room >= 0;
  };
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  const entries = isZip ? unzipSync(bytes, { filter: fits }) : { 'response.json': bytes };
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

/** Reads a file that this form saved. A problem leaves the page as it is. */
export async function openFile(file: File, { bank }: Form): Promise<OfflineDraft | { problem: string }> {
  const foreign = {
    problem: `${file.name} is not a file that this form saved, or it is damaged. Choose the .json or .zip draft.`,
  };
  const { response, files } = await unpack(file).catch(() => ({ response: undefined, files: undefined }));
  if (!files || typeof response?.bank !== 'string' || !isRecord(response.answers ?? {})) return foreign;
  if (response.bank !== bank.id || response.version !== bank.version) {
    const theirs = `${response.bank}, version ${response.version}`;
    return {
      problem: `${file.name} belongs to another form (${theirs}). Open it in that form, or ask whoever sent this one.`,
    };
  }

  const entries = new Map(Object.entries(response.answers ?? {}).map(([id, entry]) => [id, longForm(entry)]));
  const { vendor = '', service = '', draft, attestation } = response;
  const { name = '', role = '', email = '' } = draft ?? attestation ?? {};
  const details = { vendor, service, name, role, email };
  if (![...entries.values()].every(isWellFormed) || !Object.values(details).every(isText)) return foreign;
  const lost = [...entries.values()].flatMap(({ evidence = [] }) => evidence).find(({ sha256 }) => !files.has(sha256));
  if (lost)
    return { problem: `${file.name} lacks the attached file ${lost.name}. Choose the whole .zip, as it was saved.` };

  // The form has its own proposals. One that was left in an entry would be saved again after it is confirmed.
  for (const [id, { proposed, source, ...rest }] of entries) if (proposed !== undefined) entries.set(id, rest);
  return { details, entries, files, complete: new Set(Array.isArray(draft?.complete) ? draft.complete : []) };
}
