import { refuse } from '../base/diagnostic.js';
import { quote, suggest } from '../base/words.js';
import type { Form } from './form.js';

/** Each writer is loaded only when it is used. */
const WRITERS = {
  html: async (form: Form) => (await import('./html-form.js')).htmlForm(form),
  xlsx: async (form: Form) => (await import('./sheet/workbook-form.js')).workbookForm(form),
  csv: async (form: Form) => (await import('./sheet/csv-form.js')).csvForm(form),
};

export type FormFormat = keyof typeof WRITERS;
export const FORM_FORMATS = Object.keys(WRITERS) as FormFormat[];

export async function renderForm(form: Form, format: FormFormat): Promise<Uint8Array> {
  if (!FORM_FORMATS.includes(format)) {
    refuse('usage', {}, `There is no form format ${quote(String(format))}. ${suggest(String(format), FORM_FORMATS)}`);
  }
  return WRITERS[format](form);
}
