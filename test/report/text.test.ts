import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeReport } from '../../src/report/make-report.js';
import { output, pdfPages, pdfText, pdfWords } from '../support/pdf.js';
import { describeWith } from '../support/programs.js';
import { byTier, SCALED } from '../support/tiers.js';
import { saved, small, words, written } from './cases.js';
import { LEFT_TO_RIGHT, RIGHT_TO_LEFT } from './scripts.js';

const answering = async (notes) => written(await small({ notes }));

/** The text between two marks, without what recurs at the foot and head of each page. */
function between(path) {
  const pages = pdfPages(path).map((page) =>
    page.replace(/^Code Question and answer Backing Points Weight /, '').replace(/ Example Ltd · Example API .*$/, ''),
  );
  return /START(.*)END/.exec(pages.join(' ').replace(' Only claimed Not scored', ''))[1].trim();
}

const bare = (text) => text.replace(/\s/g, '');

describeWith('pdftotext', 'no text is lost', () => {
  it('from an answer of 3,000 words', async () => {
    expect(between(await answering(`START ${words(3000)} END`))).toBe(words(3000));
  });

  it.each([
    ['a 500-character URL', `https://example.com/${'a-b_c%20d/e?f=g&'.repeat(30)}`],
    ['30,000 letters with no space', 'Wi-'.repeat(10_000)],
    ['2,000 short lines', words(2000).replaceAll(' ', '\n')],
  ])('from %s', async (_, text) => {
    const path = await answering(`START ${text} END`);
    expect(bare(between(path))).toBe(bare(text));
    expect(Math.max(...pdfWords(path).flatMap((page) => page.map(({ right }) => right)))).toBeLessThan(546);
  });

  it('from pasted control characters, which are shown by their codes', async () => {
    const path = await answering('START a\tb\vc\0d\x07e\x1b[0m\u202Ef\uFEFFg\uD800h\u0085i END');
    expect(between(path)).toBe('a b c[U+0000]d[U+0007]e[U+001B][0m[U+202E]f[U+FEFF]g[U+D800]h i');
  });

  it('from characters that share a glyph, or from text that looks like a template', async () => {
    const text = '’ ‑ - ‐ — ı ș ț 评估 Ω Ω μ µ ﬁ fi ffl ≥ → ✓ (a\\b) {{vendor}} <b>&amp;';
    expect(between(await answering(`START ${text} END`))).toBe(text);
  });

  it.each(Object.entries(LEFT_TO_RIGHT))('from %s, which wraps inside its column', async (_, sentence) => {
    const text = sentence.repeat(12);
    const path = await answering(`START ${text} END`);
    expect(bare(between(path))).toBe(bare(text));
    const page = pdfWords(path).find((all) => all.some((word) => word.text === 'START'));
    const [start, end] = ['START', 'END'].map((mark) => page.find((word) => word.text === mark));
    expect(end.top).toBeGreaterThan(start.top);
    const inside = page.filter(({ top }) => top > start.bottom && top < end.bottom);
    expect(Math.max(...inside.map(({ right }) => right))).toBeLessThan(400);
  });

  it.each(Object.entries(RIGHT_TO_LEFT))('from %s, which wraps in reading order', async (_, sentence) => {
    // On an English page poppler lists the sentences of one line from the left, so this is one long sentence.
    const text = sentence.replace('.', '').repeat(8);
    const read = output('pdftotext', ['-layout', await answering(text), '-']);
    expect(read.replace(/[^\u0590-\u06FF]/g, '')).toBe(text.replace(/[^\u0590-\u06FF]/g, ''));
  });

  it('from a character that no font has, which is shown by its code with a warning', async () => {
    const { bank, response, options } = await small({ notes: 'Cuneiform 𒀀 here' });
    const { pdf, warnings } = await makeReport(bank, response, options);
    expect(pdfText(saved(pdf))).toContain('Cuneiform [U+12000] here');
    expect(warnings).toMatchObject([{ code: 'missing-glyph', message: expect.stringContaining('U+12000') }]);
  });
});

describeWith('pdftotext', 'any mixture of scripts, marks and joiners', () => {
  it('is laid out, and its letters can be read back', SCALED, async () => {
    const ranges = [
      [0, 0x4ff],
      [0x590, 0x6ff],
      [0x900, 0x97f],
      [0xe00, 0xe7f],
      [0x1100, 0x11ff],
      [0x2000, 0x206f],
      [0x3000, 0x30ff],
      [0xfe00, 0xffff],
      [0x1f1e6, 0x1f64f],
    ];
    const word = fc.oneof(
      ...ranges.map(([min, max]) =>
        fc.array(
          fc.oneof(
            { weight: 8, arbitrary: fc.integer({ min, max }) },
            fc.constantFrom(0x20, 0x200c, 0x200d, 0x94d, 0x301),
          ),
        ),
      ),
    );
    const text = fc
      .sample(word, { seed: 1, numRuns: byTier(500, 4000) })
      .map((points) => String.fromCodePoint(...points))
      .join('');
    const read = pdfText(await answering(text));
    const letters = (all) =>
      all
        .match(/[\u0400-\u045F\u05D0-\u05EA\u0627-\u063A\u0915-\u0928\u0E01-\u0E2E]/g)
        .sort()
        .join('');
    expect(letters(read)).toBe(letters(text));
  });
});
