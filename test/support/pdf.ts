import { execFileSync } from 'node:child_process';
import { findProgram } from './programs.js';

/** What a system program prints. */
export const output = (program, args) =>
  execFileSync(findProgram(program), args, { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });

/** The text of each page, cell by cell, with every run of white space as one space, so that wrapping does not show. */
export function pdfPages(path) {
  const pages = output('pdftotext', ['-raw', path, '-']).split('\f').slice(0, -1);
  return pages.map((page) => page.replace(/\s+/g, ' ').trim());
}

/** The text of a PDF as poppler reads it, on one line. */
export const pdfText = (path) => pdfPages(path).join(' ');

/** The words of each page, with their edges in points. */
export function pdfWords(path) {
  const pages = output('pdftotext', ['-bbox', path, '-']).split('<page ').slice(1);
  const word = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<\/word>/g;
  return pages.map((page) =>
    Array.from(page.matchAll(word), ([, left, top, right, bottom, text]) => ({
      left: Number(left),
      top: Number(top),
      right: Number(right),
      bottom: Number(bottom),
      text,
    })),
  );
}
