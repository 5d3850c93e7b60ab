import { digestOf } from '../input/digest.js';
import { SCORING_VERSION } from '../scoring/version.js';
import { compose } from './compose.js';
import type { Closure } from './filing.js';
import { spaceAbove } from './layout/box.js';
import { panel } from './layout/panel.js';
import { stack } from './layout/stack.js';
import { text } from './layout/text.js';
import type { WorkspaceOptions } from './options.js';
import { heading, type Part, type Presentation, shortTitle } from './parts/common.js';
import { utcMinute } from './parts/filing.js';
import { namesBlock } from './parts/page-one.js';
import { factsTable, particularsTable } from './parts/particulars.js';
import { finishDocument, newDocument } from './pdf/pdfkit.js';
import { attach, CONTEXT_FORMAT, ENGINE_VERSION } from './record/attach.js';
import { addSeal } from './record/seal.js';
import { BODY, bold, TONES } from './styles.js';
import { reportTheme } from './theme.js';
import { loadWording } from './wording.js';

function bodyOf(presentation: Presentation, closure: Closure): Part {
  const { say, theme } = presentation;
  const { tier, audit_head: head, reassess_on: reassessOn } = closure;
  const outcome = stack(
    [text(say('closure.headline'), bold(18)), text(say('closure.meaning', { reassessOn }), BODY)],
    2,
  );
  return [
    namesBlock(presentation, say('closure.kind'), closure),
    spaceAbove(10, panel({ padding: [8, 14], fill: TONES.plain.wash, bar: theme.accent }, outcome)),
    heading(presentation, 'closure'),
    particularsTable(presentation, [
      ['report-id', closure.report_id],
      ['vendor', closure.vendor],
      ['service', closure.service],
      ['owner', closure.owner],
      ['contract', closure.contract_reference],
      ['tier', tier.name],
      ['tier-condition', tier.condition || say('closure.no-condition')],
      ['closed', say('closure.closed', { by: closure.closed_by, at: utcMinute(closure.closed_at) })],
      ['reassess', reassessOn],
      ['audit-head', `${say('filing.audit-entry', head)}\n${head.hash}`],
    ]),
    closure.context.length > 0 && heading(presentation, 'context'),
    closure.context.length > 0 && factsTable(presentation, closure.context),
  ];
}

/** The record of an assessment that was closed on context alone. It runs past one page only rather than lose text. */
export async function makeContextRecord(
  closure: Closure,
  { settings = {}, logo, sign }: Omit<WorkspaceOptions, 'filing'> = {},
): Promise<Uint8Array> {
  const { vendor, service, contract_reference: contractReference } = closure;
  const asOf = closure.closed_at.slice(0, 10);
  const theme = reportTheme(settings, logo);
  const say = loadWording({ vendor, service, asOf, contractReference, buyer: theme.name }, settings.templates);
  const document = newDocument({
    Title: shortTitle(say('closure.document')),
    Creator: `vendorvet ${ENGINE_VERSION}`,
    CreationDate: new Date(asOf),
    Contents: digestOf(closure),
  });
  const presentation = { say, theme };
  const { pages } = compose(document, presentation, {
    body: bodyOf(presentation, closure),
    footer: say('closure.footer'),
  });
  attach(
    document,
    {
      format: CONTEXT_FORMAT,
      copy: 'context',
      engine_version: ENGINE_VERSION,
      scoring_version: SCORING_VERSION,
      vendor,
      service,
      as_of: asOf,
      pages,
      evidence: [],
      figures: {},
    },
    { closure },
  );
  const unsigned = addSeal(await finishDocument(document));
  return sign ? (await import('./signing/sign.js')).signPdf(unsigned, sign) : unsigned;
}
