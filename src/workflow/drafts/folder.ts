// A bank's whole folder, between its bytes and the form in which a draft keeps it.
import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { zipSync } from 'fflate';
import type { Bank } from '../../bank/bank.js';
import { filesUnder } from '../../bank/copy-bank.js';
import { shippedBankIds } from '../../bank/folder.js';
import { filesWithIncluded, toStoredBank } from '../../bank/stored-bank.js';
import { attempt } from '../../base/diagnostic.js';
import { decodeText } from '../../input/decode-text.js';
import { packaged } from '../../input/packaged.js';
import { UNIX_FILE } from '../../input/zip-options.js';
import type { Db } from '../../store/store.js';
import { fromJson } from '../../store/values.js';
import { shippedBank } from '../banks/publish-shipped.js';
import type { DraftFolder } from './draft.js';

const editableText = (bytes: Uint8Array, path: string) =>
  /\.(ya?ml|json|rules)$/i.test(path) ? attempt([], () => decodeText(bytes, path)) : undefined;

/** A bank's file in another encoding is kept both ways: as text to edit, and as the bytes to give back if nobody does. */
export function folderOf(contents: Iterable<readonly [path: string, bytes: Uint8Array]>): DraftFolder {
  const files = new Map<string, string>();
  const binaries = new Map<string, string>();
  for (const [path, content] of contents) {
    const bytes = Buffer.from(content);
    const isPlain = isUtf8(bytes) && !bytes.includes(0);
    const text = isPlain ? bytes.toString() : editableText(bytes, path);
    if (text !== undefined) files.set(path, text);
    if (!isPlain) binaries.set(path, bytes.toString('base64'));
  }
  return { files: Object.fromEntries(files), binaries: Object.fromEntries(binaries) };
}

export function contentsOfFolder({ files, binaries }: DraftFolder): Map<string, Uint8Array> {
  const contents = new Map(Object.entries(binaries).map(([path, base64]) => [path, Buffer.from(base64, 'base64')]));
  // A file that had a text and has none was removed by an edit.
  for (const [path, bytes] of contents)
    if (!Object.hasOwn(files, path) && editableText(bytes, path) !== undefined) contents.delete(path);
  for (const [path, text] of Object.entries(files)) {
    const original = contents.get(path);
    if (!original || editableText(original, path) !== text) contents.set(path, Buffer.from(text));
  }
  return contents;
}

export function zipFolder(name: string, folder: DraftFolder): Uint8Array {
  // However far up a bank's author reached, nothing may unpack outside the zip's folder.
  const entries = [...contentsOfFolder(folder)].map(([path, bytes]) => [posix.join('/', name, path).slice(1), bytes]);
  return zipSync(Object.fromEntries(entries), UNIX_FILE);
}

/** The tests and examples that this release has for a bank, if it ships that very version. */
async function shippedTests({ id, digest }: Bank): Promise<DraftFolder> {
  const isShipped = shippedBankIds().includes(id) && (await shippedBank(id)).digest === digest;
  const folder = packaged(`questionnaires/${id}`);
  const paths = isShipped ? ['tests.yaml', 'examples'].flatMap((name) => filesUnder(folder, name)) : [];
  return folderOf(await Promise.all(paths.map(async (path) => [path, await readFile(join(folder, path))] as const)));
}

/** The folder from which a version was published. */
export async function loadPublishedFolder(db: Db, bank: Bank): Promise<DraftFolder> {
  const kept = await db.selectFrom('bank_folders').selectAll().where('digest', '=', bank.digest).executeTakeFirst();
  if (kept) return { files: fromJson(kept.files), binaries: fromJson(kept.binaries) };

  const { banks } = toStoredBank(bank);
  const ids = banks.map(({ id }) => id);
  const sources = await db.selectFrom('banks').select('source').where('id', 'in', ids).execute();
  const published = sources.flatMap(({ source }) => fromJson(source).slice(0, 1));
  const { files, binaries } = await shippedTests(bank);
  return { files: { ...filesWithIncluded(banks, published), ...files }, binaries };
}
