import { sha256 } from '../../input/digest.js';

export interface StoredFile {
  readonly content: Uint8Array;
  readonly sha256: string;
}

/** Bytes that no longer match their digest are never served as the sealed ones. */
export function checkedContent({ content, sha256: digest }: StoredFile): Uint8Array {
  if (sha256(content) !== digest) throw new Error(`The stored file ${digest} has been altered`);
  return content;
}
