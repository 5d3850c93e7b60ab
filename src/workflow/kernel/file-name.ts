const LONGEST_NAME = 150;

/** A name that is only a name on any system: no folder, control character or change of direction. */
export function safeFileName(name: string): string {
  const plain = [...name.replace(/[\p{C}\\/:*?"<>|]+/gu, '_').replace(/^[.\s]+|[.\s]+$/g, '')];
  const kept = plain.length > LONGEST_NAME ? [...plain.slice(0, LONGEST_NAME - 21), '…', ...plain.slice(-20)] : plain;
  return kept.join('') || 'file';
}
