import type { Diagnostic } from '../../base/diagnostic.js';
import { digestOf } from '../../input/digest.js';
import { compose } from '../compose.js';
import { missingGlyphs } from '../make-report.js';
import type { WorkspaceOptions } from '../options.js';
import { heading, shortTitle } from '../parts/common.js';
import { prose } from '../parts/particulars.js';
import { finishDocument, newDocument } from '../pdf/pdfkit.js';
import { ENGINE_VERSION } from '../record/attach.js';
import { reportTheme } from '../theme.js';
import { loadWording } from '../wording.js';
import { advisoryPart } from './advisory.js';
import { casePart, deadlinesPart, noticesPart } from './case.js';
import { exposurePart } from './exposure.js';
import type { Memo } from './memo.js';
import { summaryPage } from './summary.js';

const PARTS = [casePart, exposurePart, deadlinesPart, noticesPart, advisoryPart];

/** The same memo gives the same bytes. */
export async function makeMemo(
  memo: Memo,
  { settings = {}, logo }: Pick<WorkspaceOptions, 'settings' | 'logo'> = {},
): Promise<{ pdf: Uint8Array; warnings: Diagnostic[] }> {
  const { title, id, revision } = memo.advisory;
  const theme = reportTheme(settings, logo);
  // The running header prints `vendor`, which here is the incident.
  const common = {
    vendor: title,
    service: null,
    asOf: memo.as_of.slice(0, 10),
    buyer: theme.name,
    title,
    id,
    revision,
  };
  const presentation = { theme, say: loadWording(common, settings.templates) };
  const made = new Date(memo.as_of);
  const document = newDocument({
    Title: shortTitle(presentation.say('memo.document')),
    Creator: `vendorvet ${ENGINE_VERSION}`,
    CreationDate: made,
    Contents: digestOf(memo),
  });
  const method = [
    heading(presentation, 'memo.method'),
    ...prose(presentation.say('memo.method.text', { engine: ENGINE_VERSION })),
  ];
  const { missing } = compose(document, presentation, {
    firstPage: summaryPage(presentation, memo),
    body: [...PARTS.flatMap((part) => part(presentation, memo)), ...method],
    footer: presentation.say('memo.footer'),
  });
  const attachment = {
    name: 'memo.json',
    description: 'What this memo says, as data',
    type: 'application/json',
    relationship: 'Data',
    creationDate: made,
    modifiedDate: made,
  };
  document.file(Buffer.from(`${JSON.stringify(memo, null, 1)}\n`), attachment);
  return { pdf: await finishDocument(document), warnings: missingGlyphs(missing) };
}
