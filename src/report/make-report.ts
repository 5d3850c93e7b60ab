import type { Bank } from '../bank/bank.js';
import type { ResponseFile } from '../generated/response.js';
import { digestOf } from '../input/digest.js';
import { type Diagnostic, diagnostic } from '../language/diagnostic.js';
import type { Result } from '../scoring/result.js';
import { type ScoreOptions, score } from '../scoring/score.js';
import { compose } from './compose.js';
import { answersPart, sectionsPart } from './parts/answers.js';
import { decisionsPart } from './parts/decisions.js';
import { type Kit, shortTitle } from './parts/kit.js';
import { openQuestionsPart } from './parts/open-questions.js';
import { methodPart, particularsPart } from './parts/particulars.js';
import { blockersPart, findingsPart, limitsPart } from './parts/rules.js';
import { summaryPage } from './parts/summary.js';
import { bytesOf, newDocument } from './pdf/pdfkit.js';
import { codeOf } from './text/printable.js';
import { ACCENT } from './theme.js';
import { wording } from './wording.js';

export interface Report {
  readonly pdf: Uint8Array;
  /** What the report presents. */
  readonly result: Result;
  /** The result's warnings, and the report's own. */
  readonly warnings: readonly Diagnostic[];
}

/** Scores a response and writes its report. */
export async function makeReport(bank: Bank, response: ResponseFile, options: ScoreOptions): Promise<Report> {
  const result = score(bank, response, options);
  const { vendor, service, as_of: asOf } = result;
  const say = wording({ vendor, service, asOf, bank: result.bank, desk: result.basis === 'desk' });
  const byId = <T extends { id: string }>(items: readonly T[]) => new Map(items.map((item) => [item.id, item]));
  const kit: Kit = { result, say, questions: byId(result.questions), rules: byId(result.rules), accent: ACCENT };

  const document = newDocument({
    ...{ Title: shortTitle(say('document.title')), Creator: 'vendorvet', CreationDate: new Date(asOf) },
    Contents: digestOf({ ...result, warnings: undefined }),
  });
  const body = [blockersPart, limitsPart, findingsPart, openQuestionsPart, sectionsPart, answersPart, decisionsPart];
  const missing = compose(document, kit, {
    firstPage: (places, frame, room) => summaryPage(kit, places, frame, room),
    body: [
      ...body.flatMap((part) => part(kit)),
      ...particularsPart(kit, [['bank-digest', bank.digest]]),
      ...methodPart(kit),
    ],
  });
  const codes = [...missing].map(codeOf).sort();
  const message = `No font of the report has ${codes.slice(0, 12).join(', ')}${codes.length > 12 ? ' and others' : ''}. Each is printed as its code, in square brackets.`;
  const warnings = [...result.warnings, ...(codes.length > 0 ? [diagnostic('missing-glyph', {}, message)] : [])];
  return { pdf: await bytesOf(document), result, warnings };
}
