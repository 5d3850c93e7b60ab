import type { FastifyRequest } from 'fastify';
import { megabytes } from '../base/limits.js';
import { isRecord } from '../base/read-value.js';
import type { Upload } from '../workflow/kernel/fields.js';
import type { Problem } from '../workflow/kernel/refusal.js';
import type { Fields } from './input-from.js';

/** The limit on all the text in one request. */
export const TEXT_BYTES = 16 * 1024 * 1024;
const MOST_PARTS = 50_000;

export interface Posted {
  readonly fields: Fields;
  readonly files: Readonly<Record<string, readonly Upload[]>>;
  /** Files that were left out. The fields are whole all the same. */
  readonly problems: readonly Problem[];
}

const isText = (value: unknown): value is string | string[] => [value].flat().every((each) => typeof each === 'string');

export const fieldsIn = (parsed: unknown): Fields =>
  Object.fromEntries(
    Object.entries(isRecord(parsed) ? parsed : {}).flatMap(([name, value]) => (isText(value) ? [[name, value]] : [])),
  );

function append<T>(lists: Map<string, T[]>, name: string, item: T): void {
  const list = lists.get(name);
  if (list) list.push(item);
  else lists.set(name, [item]);
}

/** Reads a posted form. Past `uploadBytes`, files are read and thrown away, so that the text is not lost with them. */
export async function readForm(request: FastifyRequest, uploadBytes: number): Promise<Posted> {
  if (!request.isMultipart()) return { fields: fieldsIn(request.body), files: {}, problems: [] };
  const texts = new Map<string, string[]>();
  const files = new Map<string, Upload[]>();
  const problems: Problem[] = [];
  const used = { text: 0, files: 0 };
  const limits = {
    fieldSize: TEXT_BYTES + 1,
    fieldNameSize: 1000,
    parts: MOST_PARTS,
    fileSize: Number.MAX_SAFE_INTEGER,
  };
  for await (const part of request.parts({ limits })) {
    if (part.type === 'field') {
      used.text += Buffer.byteLength(String(part.value));
      if (used.text > TEXT_BYTES) throw Object.assign(new Error('Too much text'), { statusCode: 413 });
      append(texts, part.fieldname, String(part.value));
      continue;
    }
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of part.file) {
      size += chunk.length;
      if (used.files + size <= uploadBytes) chunks.push(chunk);
    }
    if (!part.filename) continue;
    if (used.files + size > uploadBytes) {
      const message = `${part.filename} was not received: it is ${megabytes(size)}, and at most ${megabytes(uploadBytes)} can be sent at once.`;
      problems.push({ field: part.fieldname, message });
      continue;
    }
    used.files += size;
    append(files, part.fieldname, { name: part.filename, content: Buffer.concat(chunks) });
  }
  const fields = [...texts].map(([name, values]) => [name, values.length > 1 ? values : (values[0] ?? '')]);
  return { fields: Object.fromEntries(fields), files: Object.fromEntries(files), problems };
}
