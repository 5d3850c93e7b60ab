import { posix } from 'node:path';
import { buildBank } from '../../bank/build-bank.js';
import type { BankFolder } from '../../bank/folder.js';
import { attempt, inReadingOrder } from '../../base/diagnostic.js';
import { LIMITS } from '../../base/limits.js';
import { Source } from '../../base/source.js';
import { listOf, quote } from '../../base/words.js';
import { isZip } from '../../input/content.js';
import { decodeText } from '../../input/decode-text.js';
import { checkSize } from '../../input/read-file.js';
import { openZip } from '../../input/zip.js';
import { analyse } from '../../scoring/analyse.js';
import type { Upload } from '../kernel/fields.js';
import { invalid } from '../kernel/refusal.js';
import { headingOf, type IncludableBanks, publishedFolder } from './check-work.js';
import { folderOf } from './folder.js';

interface UploadedFile {
  readonly name: string;
  readonly size: number;
  read(): Uint8Array;
}

/** A bank is built without waiting, so its files are unpacked beforehand. Damage counts only in a file that it reads. */
async function unpack({ name, content }: Upload): Promise<UploadedFile[]> {
  if (!isZip(content)) return [{ name, size: content.length, read: () => content }];
  const files: UploadedFile[] = [];
  for (const entry of await openZip(content, name, LIMITS.workbookUnpackedBytes)) {
    const [outcome] = await Promise.allSettled([entry.size > LIMITS.bankFileBytes ? Buffer.of() : entry.read()]);
    const read = () => {
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value;
    };
    files.push({ name: entry.name, size: entry.size, read });
  }
  return files;
}

async function entriesIn(files: readonly Upload[]): Promise<Map<string, UploadedFile>> {
  const entries = new Map<string, UploadedFile>();
  const unpacked: UploadedFile[] = [];
  for (const file of files) {
    unpacked.push(...(await unpack(file)));
    checkSize(
      file.name,
      unpacked.reduce((sum, { size }) => sum + size, 0),
      LIMITS.workbookUnpackedBytes,
    );
  }
  for (const entry of unpacked) {
    const path = posix.normalize(entry.name);
    if (entries.has(path))
      invalid('files', `Two files are called ${quote(path)}. Upload one zip of the bank's folder.`);
    entries.set(path, entry);
  }
  return entries;
}

/** Builds the bank in one folder of an upload, and notes what it reads by the path from that folder. */
function buildUploaded(entries: ReadonlyMap<string, UploadedFile>, root: string, published: IncludableBanks) {
  const read = new Map<string, UploadedFile>();
  const included: string[] = [];
  const folderAt = (relative: string): BankFolder => ({
    key: posix.join(root, relative),
    nameOf: (path) => posix.join(root, relative, path),
    read(path) {
      const name = posix.join(root, relative, path);
      const entry = entries.get(name);
      if (!entry) return 'missing';
      checkSize(name, entry.size, LIMITS.bankFileBytes);
      const text = decodeText(entry.read(), name);
      read.set(posix.join(relative, path), entry);
      return new Source(name, text);
    },
    included(id) {
      const sibling = posix.join(root, '..', id);
      included.push(sibling);
      return entries.has(`${sibling}/bank.yaml`) ? folderAt(`../${id}`) : publishedFolder(published, id);
    },
  });
  return { root, read, included, ...buildBank(folderAt('.')) };
}

const isToolsOwn = (name: string): boolean => /(^|\/)(\.git|node_modules)\//.test(name);

/** What the bank reads, and as many of the other files as a draft has room for, the smallest first. */
function keptFiles(entries: ReadonlyMap<string, UploadedFile>, root: string, read: ReadonlyMap<string, UploadedFile>) {
  const kept = new Map([...read].map(([path, entry]) => [path, entry.read()]));
  const leftOut: string[] = [];
  let room: number = LIMITS.draftOtherBytes;
  const bySize = [...entries].filter(([name]) => !isToolsOwn(name)).sort(([, a], [, b]) => a.size - b.size);
  for (const [name, entry] of bySize) {
    const path = posix.relative(`/${root}`, `/${name}`);
    if (kept.has(path)) continue;
    const bytes = entry.size <= Math.min(room, LIMITS.bankFileBytes) ? attempt([], () => entry.read()) : undefined;
    if (bytes) kept.set(path, bytes);
    else leftOut.push(name);
    room -= bytes?.length ?? 0;
  }
  return { folder: folderOf(kept), leftOut };
}

const MOST_BANKS = 20;

/**
 * Checks the bank in a zip, or in loose files, as `vendorvet check` would. It may include a bank that stands beside it,
 * or else one of `published`. There is a bank only if there is no error.
 */
export async function readBankUpload(files: readonly Upload[], published: IncludableBanks) {
  const entries = await entriesIn(files);
  const roots = [...entries.keys()].filter((path) => posix.basename(path) === 'bank.yaml').map(posix.dirname);
  if (roots.length > MOST_BANKS) invalid('files', `This holds more than ${MOST_BANKS} banks. Upload one at a time.`);
  const all = roots.map((root) => buildUploaded(entries, root, published));
  const outer = all.filter(({ root }) => !all.some(({ included }) => included.includes(root)));
  if (outer.length > 1) {
    const names = listOf(
      outer.map(({ root }) => quote(root)),
      'and',
    );
    invalid('files', `This holds several banks: ${names}. Upload one at a time.`);
  }
  const { root, read, bank, places, diagnostics } =
    outer[0] ??
    all[0] ??
    invalid('files', "There is no bank.yaml here. Upload a zip of the bank's folder, or one spreadsheet.");
  const { folder, leftOut } = keptFiles(entries, root, read);
  return {
    folder,
    leftOut,
    heading: headingOf(folder.files),
    bank: bank && { id: bank.id, version: bank.version, digest: bank.digest },
    diagnostics: inReadingOrder([...diagnostics, ...(bank && places ? analyse(bank, places) : [])]),
  };
}
