import Handlebars from 'handlebars';
import { templateText } from '../input/templates.js';
import type { MailTemplate } from '../store/tables/outbox.js';

const templates = new Map<string, (view: object) => string>();

/** A template's first line is the subject, and the rest is plain text. The two are filled apart. */
export function composeMail(name: MailTemplate, view: object): { subject: string; text: string } {
  const [subject = '', ...body] = templateText(`mail/${name}.hbs`).split('\n');
  const fill = (source: string): string => {
    const template = templates.get(source) ?? Handlebars.compile(source, { noEscape: true });
    templates.set(source, template);
    return template(view).trim();
  };
  return { subject: fill(subject).replace(/[\s\p{Cc}]+/gu, ' '), text: `${fill(body.join('\n'))}\n` };
}
