import { readFileSync, statSync } from 'node:fs';
import { refuse } from '../base/diagnostic.js';
import { megabytes } from '../base/limits.js';
import { Source } from '../base/source.js';
import { decodeText } from './decode-text.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder. Check the name.',
  ENOTDIR: 'Part of this path is a file, not a folder. Check the name.',
  EEXIST: 'A file of this name is in the way. Check the name.',
  EISDIR: 'This is a folder, and a file is needed. Give the name of a file.',
  EACCES: 'Permission was refused. Check who may use it.',
  EPERM: 'Permission was refused. Close any program that has it open, and check who may use it.',
  EBUSY: 'Another program has this file open. Close it there.',
  EROFS: 'The disk is read-only. Choose another place.',
  ENOSPC: 'The disk is full. Free some space.',
};

/** Why the system refused a file, in plain words. Anything else is thrown on. */
export function fileErrorCause(error: unknown): string {
  if (!(error instanceof Error && 'code' in error && typeof error.code === 'string')) throw error;
  return CAUSES[error.code] ?? `The system refused it (${error.code}).`;
}

export function checkSize(file: string, size: number, limit: number): void {
  if (size > limit) {
    refuse('limit-exceeded', { file }, `This file is ${megabytes(size)}, past the limit of ${megabytes(limit)}.`);
  }
}

export function readBytes(file: string, limit: number): Uint8Array {
  try {
    checkSize(file, statSync(file).size, limit);
    return readFileSync(file);
  } catch (error) {
    return refuse('unreadable-file', { file }, fileErrorCause(error));
  }
}

export function readSource(file: string, limit: number): Source {
  return new Source(file, decodeText(readBytes(file, limit), file));
}
