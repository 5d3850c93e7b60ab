import { posix } from 'node:path';
import { type Diagnostic, diagnostic } from '../../base/diagnostic.js';
import { quote } from '../../base/words.js';
import { type Attachments, parseAttachments } from './check-contents.js';
import { unlessDamaged } from './read-pdf.js';

/**
 * The files to write for `--extract`, by relative path: each attachment, and the banks as folders under banks/.
 * The names come from the PDF, so any that could lead out of the folder is left out.
 */
export function extractedFiles(attachments: Attachments): {
  files: Map<string, Uint8Array | string>;
  warnings: Diagnostic[];
} {
  const files = new Map<string, Uint8Array | string>();
  for (const [name, content] of attachments) if (content && /^[a-z]+\.json$/.test(name)) files.set(name, content);

  const sources = unlessDamaged(() =>
    parseAttachments(attachments)?.bank.banks.flatMap(({ id, files: texts }) =>
      Object.entries(texts).map(([path, text]) => [posix.join('banks', id, path), String(text)] as const),
    ),
  );
  const warnings: Diagnostic[] = [];
  for (const [path, text] of sources ?? []) {
    if (/^banks\/[^\\:\0]+$/.test(path) && (files.get(path) ?? text) === text) files.set(path, text);
    else {
      const message = `${quote(path)} is outside banks/, or two banks hold different files by that name. Its text is in bank.json.`;
      warnings.push(diagnostic('not-extracted', {}, message));
    }
  }
  return { files, warnings };
}
