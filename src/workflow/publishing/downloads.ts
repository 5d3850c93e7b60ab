import { posix } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { Bank } from '../../bank/bank.js';
import { formOf } from '../../forms/form.js';
import { renderForm } from '../../forms/render-form.js';
import { UNIX_FILE } from '../../input/zip-options.js';
import { fromJson } from '../../store/values.js';
import { loadBankVersion, versionInput } from '../banks/list.js';
import { fromStoredBank, publishedBank } from '../banks/published.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { type Download, download } from '../kernel/fields.js';
import { BANK_AUTHORS, loadBankUpload, uploadInput } from './uploads.js';

const formFile = async (bank: Bank): Promise<Download> => ({
  name: `${bank.id}-${bank.version}.html`,
  type: 'text/html',
  bytes: await renderForm(formOf(bank, {}).form, 'html'),
});

export const getBankForm = query({
  name: 'bank.form',
  summary: 'Gives the offline form of a published bank, with every question in scope.',
  who: STAFF,
  input: versionInput,
  output: download,
  run: async ({ db }, input) => formFile(await publishedBank(db, (await loadBankVersion(db, input)).digest)),
});

export const getUploadForm = query({
  name: 'bank_upload.form',
  summary: 'Gives the offline form of an upload, to try it as a vendor would.',
  who: BANK_AUTHORS,
  input: uploadInput,
  output: download,
  run: async ({ db }, { upload_id }) =>
    formFile(fromStoredBank(fromJson((await loadBankUpload(db, upload_id)).source))),
});

export const getBankSource = query({
  name: 'bank.source',
  summary: "Gives a published bank's own files as a zip, from which to make its next version.",
  who: STAFF,
  input: versionInput,
  output: download,
  async run({ db }, input) {
    const { id, version, files } = await publishedBank(db, (await loadBankVersion(db, input)).digest);
    // However far up a bank's author reached, nothing may unpack outside the zip's folder.
    const inside = (path: string) => posix.join('/', id, path).slice(1);
    const entries = Object.entries(files).map(([path, text]) => [inside(path), strToU8(text)]);
    return {
      name: `${id}-${version}.zip`,
      type: 'application/zip',
      bytes: zipSync(Object.fromEntries(entries), UNIX_FILE),
    };
  },
});
