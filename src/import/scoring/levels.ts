import { fold } from '../../base/spellings.js';
import { MAX_POINTS } from '../../language/rules.js';
import { optionKey } from './table.js';

const MET =
  '(?:implemented|compliant|complies|met|meets(?: requirements?)?|in place|supported|achieved|satisfied|agree|erfüllt|umgesetzt|conforme|cumple)';

/** The words of common scales, with the points that each suggests. The first that fits applies. */
const LEVELS: readonly (readonly [number, RegExp])[] = [
  [
    0,
    new RegExp(
      `^(?:(?:not|non|does not|nicht|no) ?(?:${MET}|meet|comply|started)|none|never|nonexistent|poor|inadequate|unacceptable|fails?|missing)$`,
    ),
  ],
  [2, /^(?:planned|on the roadmap|roadmap|rarely|geplant|prévu)$/],
  [
    5,
    /^(?:part(?:ial|ly)\w*|in part|in progress|somewhat|sometimes|teilweise|teils|partiel\S*|parcial\w*|parzial\w*|deels|gedeeltelijk|delvis|частично|一部\S*|部分\S*)(?: |$)/,
  ],
  [8, /^(?:mostly|largely|usually|überwiegend|weitgehend)(?: |$)/],
  [
    MAX_POINTS,
    new RegExp(
      `^(?:(?:fully|full|completely|voll(?:ständig)?) ?${MET}?|${MET}|always|complete|excellent|optimi[sz]\\w+|pass)$`,
    ),
  ],
];

/** How far an option says that something is so, from 0 to 10. It is `undefined` for words that we do not know. */
export function levelOf(label: string): number | undefined {
  const words = fold(label.slice(0, 100)).replace(/^\d+ ?[=:).–-] ?| ?\(\d+\)$/g, '');
  const meaning = optionKey(words);
  if (meaning === 'yes' || meaning === 'no') return meaning === 'yes' ? MAX_POINTS : 0;
  const level = LEVELS.find(([, pattern]) => pattern.test(words))?.[0];
  if (level !== undefined) return level;
  // "Yes, for all systems" is a Yes, and "Yes, partly" is what follows the comma.
  const [, lead = '', rest = ''] = /^(\p{L}+) ?[,:(–-] ?(.+?)\)?$/u.exec(words) ?? [];
  if (optionKey(lead) === 'yes') return /^(?:but|only|some)\b/.test(rest) ? 5 : (levelOf(rest) ?? MAX_POINTS);
  return optionKey(lead) === 'no' ? 0 : undefined;
}

const VERDICT = new RegExp(`(?:^| )${MET}$`);

/** "Compliant" and its like say that a requirement is met, whichever way the question is worded. */
export const isVerdict = (label: string): boolean => VERDICT.test(fold(label.slice(0, 100)));
