// Addresses in the Text tab, under a draft.
import type { Place } from '../../../../base/diagnostic.js';

export function textAt({ file, line, column = 1 }: Place): string {
  return `/text${file ? `?${new URLSearchParams({ file_id: file })}` : ''}${line ? `#at-${line}-${column}` : ''}`;
}

/** Leads to the line on which something is written by the time that the link is followed. */
export const textOf = (kind: string, item_id: string, part?: string): string =>
  `/text/find?${new URLSearchParams({ kind, item_id, ...(part && { part }) })}`;
