import { PDF, PdfRef } from '@libpdf/core';
import { sha256 } from '../../src/input/digest.js';
import { addSeal } from '../../src/report/record/seal.js';

/** Opens a report as a PDF editor would. */
export async function editing(bytes) {
  const pdf = await PDF.load(bytes);
  const resolve = (reference) => pdf.getObject(reference);
  const attachment = (name) => {
    const names = pdf
      .getCatalog()
      .getDict('Names', resolve)
      .getDict('EmbeddedFiles', resolve)
      .getArray('Names')
      .toArray();
    const at = names.findIndex((item) => !(item instanceof PdfRef) && item.asString() === name);
    return resolve(names[at + 1])
      .getDict('EF')
      .get('F', resolve);
  };
  const rewrite = (stream, change) => {
    const content = Buffer.from(change(Buffer.from(stream.getDecodedData()).toString()));
    stream.setData(content);
    stream.delete('Filter');
    return sha256(content);
  };
  const json = (name, change) =>
    rewrite(attachment(name), (text) => {
      const data = JSON.parse(text);
      change(data);
      return JSON.stringify(data);
    });
  const page = (index, change) => rewrite(pdf.getPage(index).dict.get('Contents', resolve), change);
  return {
    pdf,
    json,
    page,
    /** Changes an attachment, and its digest in the record to match. */
    covertly(name, change) {
      const digest = json(name, change);
      json('record.json', (record) => Object.assign(record.files, { [name]: digest }));
    },
    appended: () => pdf.save({ incremental: true }),
    /** Saves with a new seal, as someone who knows the format could. */
    resealed: async () => addSeal(Buffer.from(await pdf.save())),
  };
}

export const outcomes = ({ checks }) => Object.fromEntries(checks.map(({ id, outcome }) => [id, outcome]));
export const messageOf = ({ checks }, wanted) =>
  checks.flatMap(({ id, message }) => (id === wanted ? message : [])).join(' ');
