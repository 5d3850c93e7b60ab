import type { Diagnostic } from '../../base/diagnostic.js';

/** A spreadsheet's diagnostic names its cell in the excerpt, and a text file's has a line. */
export function describeDiagnostic({ message, excerpt, line: number }: Diagnostic): string {
  const advice = message
    .replace(/ Give --framework.*/, ' State it under “Read it differently”, or in the mapping.')
    .replace(' Decide it in review.yaml.', ' An analyst can decide it.')
    .replace(/ Set (it|them) in scoring\.rules\./, '')
    .replace(/`([^`]*)`/g, '“$1”');
  const isCell = excerpt !== undefined && !/^\d+ \| /.test(excerpt);
  return [advice, isCell ? excerpt : number && `Line ${number}.`].filter(Boolean).join(' ');
}
