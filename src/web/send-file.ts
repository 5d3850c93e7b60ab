import type { FastifyReply } from 'fastify';
import type { Download } from '../workflow/kernel/fields.js';
import { safeFileName } from '../workflow/kernel/file-name.js';

/** Always as an attachment, so that nothing a vendor uploaded is shown from our origin. */
export function sendFile(reply: FastifyReply, { name, type, bytes }: Download): FastifyReply {
  const safe = safeFileName(name);
  const encoded = encodeURIComponent(safe).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return reply
    .header(
      'content-disposition',
      `attachment; filename="${safe.replace(/[^\w .()-]/g, '_')}"; filename*=UTF-8''${encoded}`,
    )
    .type(/^[\w.+-]+\/[\w.+-]+(; charset=utf-8)?$/.test(type) ? type : 'application/octet-stream')
    .send(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
}
