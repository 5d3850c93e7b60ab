import { refuse } from '../base/diagnostic.js';
import { LIMITS, megabytes } from '../base/limits.js';
import { count, quote } from '../base/words.js';
import type { ResponseFile } from '../generated/response.js';
import { originOf } from '../input/origin.js';
import { longForm } from './answer.js';

export function hasOverlongText(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).some(hasOverlongText);
  // Characters are counted as people and JSON Schema count them, not in UTF-16 units.
  if (typeof value !== 'string' || value.length <= LIMITS.answerCharacters) return false;
  return value.length > 2 * LIMITS.answerCharacters || [...value].length > LIMITS.answerCharacters;
}

export function checkAnswerLimits(response: ResponseFile): void {
  const sizes = new Map<string, number>();
  for (const [id, entry] of Object.entries(response.answers ?? {})) {
    const past = (what: string, advice: string): never => {
      const place = originOf(response).locate(['answers', id], 'key');
      return refuse('limit-exceeded', place, `The answer to ${quote(id)} is past the limit of ${what}. ${advice}`);
    };
    const { value, proposed, evidence = [] } = longForm(entry);
    if (hasOverlongText([value, proposed]))
      past(count(LIMITS.answerCharacters, 'character'), 'Attach the rest as evidence.');
    if ([value, proposed].some((rows) => Array.isArray(rows) && rows.length > LIMITS.tableRows)) {
      past(count(LIMITS.tableRows, 'row'), 'Attach the whole list as evidence.');
    }
    for (const { name, sha256, size = 0 } of evidence) {
      if (size > LIMITS.evidenceFileBytes) {
        past(`${megabytes(LIMITS.evidenceFileBytes)} for a file of evidence`, `Send a smaller ${quote(name)}.`);
      }
      sizes.set(sha256, size);
    }
  }
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > LIMITS.evidenceTotalBytes) {
    const message = `The evidence is past the limit of ${megabytes(LIMITS.evidenceTotalBytes)} in all. Send fewer files.`;
    refuse('limit-exceeded', { file: originOf(response).locate([]).file }, message);
  }
}
