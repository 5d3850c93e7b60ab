const LONGEST_NAME = 150;

/** Makes a file name safe on any system, by removing folders, control characters and marks of text direction. */
export function safeFileName(name: string): string {
  const plain = [...name.replace(/[\p{C}\\/:*?"<>|]+/gu, '_').replace(/^[.\s]+|[.\s]+$/g, '')];
  const shortened =
    plain.length > LONGEST_NAME ? [...plain.slice(0, LONGEST_NAME - 21), '…', ...plain.slice(-20)] : plain;
  return shortened.join('') || 'file';
}
