import { htmlTemplate } from '../input/templates.js';

interface Letter {
  readonly subject: string;
  readonly text: string;
  readonly baseUrl: string;
  readonly organisation?: string;
}

type Block = { readonly lines: string[] } | { readonly href: string; readonly label: string };

const LONGEST_LABEL = 48;

let template: ((view: object) => string) | undefined;

/** A line that is an address of this workspace becomes a button, named by a short line before it that ends in a colon. */
function blocksOf(paragraph: string, baseUrl: string): Block[] {
  const blocks: Block[] = [];
  let lines: string[] = [];
  for (const line of paragraph.split('\n')) {
    if (!line.startsWith(`${baseUrl}/`) || /\s/.test(line)) {
      lines.push(line);
      continue;
    }
    const lead = lines.at(-1) ?? '';
    const isLabel = lead.endsWith(':') && lead.length <= LONGEST_LABEL && !/[.,] /.test(lead);
    blocks.push({ lines: isLabel ? lines.slice(0, -1) : lines });
    blocks.push({ href: line, label: isLabel ? lead.slice(0, -1) : 'Open the link' });
    lines = [];
  }
  return [...blocks, { lines }].filter((block) => !('lines' in block) || block.lines.length > 0);
}

/** The HTML part says what the text says. Whatever people typed stays text, and no other address becomes a link. */
export function mailHtml({ subject, text, baseUrl, organisation }: Letter): string {
  template ??= htmlTemplate('mail/html/letter');
  const paragraphs = text.trim().split(/\n{2,}/);
  return template({ subject, organisation, blocks: paragraphs.flatMap((each) => blocksOf(each, baseUrl)) });
}
