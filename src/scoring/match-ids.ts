import type { Fact } from '../bank/bank.js';
import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { fold } from '../base/spellings.js';
import { quote, suggest } from '../base/words.js';
import type { Locate } from '../input/origin.js';

const MOST_SUGGESTIONS = 100;

/** Keys a file's entries by exact id, whatever their case and spacing. A key that names nothing is reported. */
export function matchIds(
  entries: Readonly<Record<string, unknown>>,
  fields: readonly Fact[],
  what: 'question' | 'context fact',
  locate: Locate,
  problems: Diagnostic[],
): { entries: Record<string, unknown>; locate: Locate } {
  const ids = new Set(fields.map(({ id }) => id));
  const keys = new Map<string, string>();
  let strays = 0;
  for (const key of Object.keys(entries)) {
    const id = ids.has(key) ? key : fold(key).replaceAll(' ', '_');
    const first = keys.get(id);
    if (first !== undefined) {
      problems.push(
        diagnostic(
          'duplicate-key',
          locate([key], 'key'),
          `${quote(key)} and ${quote(first)} are one ${what}. Keep one.`,
        ),
      );
    } else if (ids.has(id)) keys.set(id, key);
    else {
      strays += 1;
      const coded = strays > MOST_SUGGESTIONS ? undefined : fields.find(({ code }) => code === key);
      const advice = coded
        ? `That is a code; use the id, ${quote(coded.id)}.`
        : suggest(key, strays > MOST_SUGGESTIONS ? [] : ids);
      const message = `The bank has no ${what} ${quote(key)}, so this does not count. ${advice}`;
      problems.push(
        diagnostic(what === 'question' ? 'unknown-answer' : 'unknown-context', locate([key], 'key'), message),
      );
    }
  }
  return {
    entries: Object.fromEntries([...keys].map(([id, key]) => [id, entries[key]])),
    locate: ([id, ...rest], part) => locate(id === undefined ? [] : [keys.get(String(id)) ?? id, ...rest], part),
  };
}
