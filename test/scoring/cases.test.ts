import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { build, byId, SAMPLE, sampleFiles, scored, sound } from '../support/banks.js';

const cases = (name) => JSON.parse(readFileSync(join(SAMPLE, '..', name), 'utf8'));

describe('the sample bank', () => {
  const bank = sound(sampleFiles());

  it.each(cases('scores.json'))('$name', ({ answers, expect: expected, ...options }) => {
    const result = scored(bank, answers, options);
    expect({
      ...result,
      blockers: [...new Set(result.blockers.map(({ kind }) => kind))].sort().join(' '),
      sections: byId(result.sections, 'score'),
      states: byId(result.questions, 'state'),
      points: byId(result.questions, 'points'),
      outcomes: byId(result.rules, 'outcome'),
    }).toMatchObject(expected);
  });

  it.each(cases('broken-banks.json'))('is refused with $name', ({ file, replace, with: broken, mentions, lines }) => {
    const files = sampleFiles();
    const { bank: built, diagnostics } = build({ ...files, [file]: files[file].replace(replace, broken) });
    expect(built).toBeUndefined();
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    expect(errors).toHaveLength(1);
    expect(errors[0]).toMatchObject({ file, message: expect.stringMatching(new RegExp(mentions, 'i')) });
    expect(lines).toContain(errors[0].line);
  });
});
