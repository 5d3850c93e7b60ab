import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { refusal } from '../spreadsheet/build.js';
import { ROOT } from '../support/files.js';
import { imported } from './imported.js';

const FOLDER = join(ROOT, 'test/import-cases');
const CASES = Object.entries(JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8')));
const contentOf = (name) => readFileSync(join(FOLDER, 'questionnaires', name));

describe('a questionnaire of a kind that people really send', () => {
  const readable = CASES.filter(([, { may_refuse }]) => !may_refuse);

  it.each(readable)('%s is read with no mapping, and again by the one that it gives', async (name, expected) => {
    const { result, mapping, files } = await imported(contentOf(name));
    const types = {};
    for (const { type } of result.questions) types[type] = (types[type] ?? 0) + 1;
    const { holds = '', ...figures } = expected;
    expect({
      questions: result.questions.length,
      answered: result.questions.filter(({ state }) => ['answered', 'invalid'].includes(state)).length,
      score: result.score,
      types,
      may_pass: result.verdict === 'pass' && result.blockers.length === 0,
    }).toMatchObject(figures);
    expect(result.questions.map(({ text }) => text).join()).toContain(holds);
    expect((await imported(contentOf(name), { mapping })).files).toEqual(files);
  });

  it.each(CASES.filter((each) => !readable.includes(each)))('%s is refused by its name', async (name, expected) => {
    expect((await refusal(imported(contentOf(name)))).message).toContain(expected.may_refuse);
  });
});
