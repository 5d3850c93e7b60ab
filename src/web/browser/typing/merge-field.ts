import { mergeLines } from '../../../base/lines.js';
import { isSame, type Merged, mergeTicks, mergeValue, type Values, type Versions } from '../../typing/merge.js';
import { type Field, hasTicks, optionsOf, read } from './fields.js';

/** Such a field holds a file. Its every space counts, and two people's changes are joined line by line. */
const holdsFile = ({ controls: [first] }: Field): boolean => first.closest('.whole-file') !== null;

export const isSameIn = (field: Field, a: Values, b: Values): boolean =>
  holdsFile(field) ? a[0] === b[0] : isSame(a, b);

const textsOf = ({ shown, typed, saved }: Versions) => ({
  base: shown[0] ?? '',
  mine: typed[0] ?? '',
  theirs: saved[0] ?? '',
});

export function mergeField(field: Field, versions: Versions): Merged {
  if (hasTicks(field)) return mergeTicks(versions, optionsOf(field));
  if (!holdsFile(field)) return mergeValue(versions);
  const { text, clashes } = mergeLines(textsOf(versions));
  return { values: [text], change: clashes.length > 0 ? 'rival' : undefined };
}

/** A colleague's rival to what was typed over `shown`: the part to show, and the field's values if it is taken. */
export function theirSideOf(field: Field, shown: Values): { rivals: Values; values: Values } {
  if (!holdsFile(field)) return { rivals: field.saved, values: field.saved };
  const { text, clashes } = mergeLines(textsOf({ shown, typed: read(field), saved: field.saved }), 'theirs');
  return { rivals: [clashes.map(({ theirs }) => theirs).join('…\n')], values: [text] };
}
