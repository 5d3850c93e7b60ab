import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Source } from '../../../src/base/source.js';
import {
  checkDraftText,
  findDraftLine,
  getDraftText,
  retypeDraftFile,
} from '../../../src/workflow/drafts/text/text.js';
import { retypedFile } from '../../../src/workflow/drafts/text/work.js';
import { onEachDatabase } from '../../support/workspace.js';
import { smallBank, uploaded } from './editing.js';

it('a retyped file reads as it was typed, and one that was only opened keeps every byte', () => {
  const textOf = (...pieces) =>
    fc.array(fc.constantFrom('a', 'b', ' ', '😀', '😁', ...pieces)).map((all) => all.join(''));
  fc.assert(
    fc.property(fc.constantFrom('', '\uFEFF'), textOf('\n', '\r\n'), textOf('\n'), (mark, text, typed) => {
      const saved = mark + text;
      expect(retypedFile(saved, new Source('', saved).text.replaceAll('\n', '\r\n'))).toBe(saved);
      expect(retypedFile(saved, typed).replaceAll('\r\n', '\n')).toBe(mark + typed);
    }),
    { seed: 1, numRuns: 300 },
  );
});

onEachDatabase("a draft's text", (open) => {
  it('is checked without being saved, and is saved with its own line ends and byte order mark', async () => {
    const w = await open({ mail: false });
    const path = 'scoring.rules';
    const saved = `\uFEFF# Ours\r\n# Mixed\n${smallBank()[path].replaceAll('\n', '\r\n')}`;
    const draft = await uploaded(await w.user('analyst'), { ...smallBank(), [path]: saved });
    const { text } = await draft.do(getDraftText);
    expect(await draft.do(retypeDraftFile, { revision: 0, path, text })).toEqual({ revision: 0 });

    const { diagnostics } = await draft.do(checkDraftText, { path, text: text.replace('year', 'yaer') });
    expect(diagnostics).toContainEqual(expect.objectContaining({ code: 'unknown-option', line: 4, column: 13 }));
    expect(await draft.read()).toMatchObject({ revision: 0, files: { [path]: saved } });

    await draft.do(retypeDraftFile, { revision: 0, path, text: `${text.replace('Mixed', 'Mine')}# End\n` });
    expect((await draft.read()).files[path]).toBe(`${saved.replace('Mixed', 'Mine')}# End\r\n`);
    expect(await draft.do(findDraftLine, { kind: 'score', item_id: 'logs' })).toMatchObject({ file: path, line: 4 });
    expect(await draft.do(findDraftLine, { kind: 'question', item_id: 'logs', part: 'text' })).toMatchObject({
      file: 'bank.yaml',
      line: 15,
    });
  });
});
