import type { BankChange } from './compare.js';

/** The first number rises when answers change their meaning, the last when only wording does, and the middle one otherwise. */
function placeToRaise(changes: readonly BankChange[]): number {
  if (changes.some(({ meaning }) => meaning === 'changed')) return 0;
  const isWording = ({ key }: BankChange) =>
    /#(wording|help|reason|topic|title|introduction|evidence|fix|order)$/.test(key);
  return changes.every(isWording) ? 2 : 1;
}

function raised(version: string, place: number): string {
  if (/^\d{1,9}\.\d{1,9}\.\d{1,9}$/.test(version)) {
    const numbers = version.split('.').map(Number);
    return numbers.map((number, index) => (index < place ? number : index === place ? number + 1 : 0)).join('.');
  }
  // Any other scheme is counted on at its end.
  const [, stem, digits] = /^(.*?)(\d{1,9})$/s.exec(version) ?? [];
  return digits === undefined ? `${version}.1` : stem + String(Number(digits) + 1).padStart(digits.length, '0');
}

/** The version to follow `latest`, which is none of those that are `taken`. */
export function nextVersion(latest: string, changes: readonly BankChange[], taken: readonly string[]): string {
  const place = placeToRaise(changes);
  let version = raised(latest, place);
  while (taken.includes(version)) version = raised(version, place);
  return version;
}
