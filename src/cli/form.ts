import { loadBank } from '../bank/load-bank.js';
import { count } from '../base/words.js';
import { formOf } from '../forms/form.js';
import { readResponse } from '../forms/read-response.js';
import { FORM_FORMATS, type FormFormat, renderForm } from '../forms/render-form.js';
import { readContext } from '../input/buyer-files.js';
import { originOf } from '../input/origin.js';
import { longForm } from '../scoring/answer.js';
import { backUpIfEdited } from './back-up-file.js';
import { EXIT, print, printDiagnostics } from './terminal.js';
import { requireExtension, writeAtomically } from './write-file.js';

type Flags = { readonly out: string } & Partial<Record<'context' | 'vendor' | 'service' | 'prefill', string>>;

/** Whether nobody has typed in a spreadsheet form. */
async function isBlankForm(file: string): Promise<boolean> {
  const response = await readResponse(file);
  const typed = Object.values(response.answers ?? {})
    .map(longForm)
    .flatMap(({ value, status, comment }) => [value, status, comment]);
  const hasStrays = originOf(response).warnings.some(({ code }) => code !== 'unnamed-vendor');
  return !hasStrays && [...typed, response.attestation].every((part) => part === undefined);
}

export async function run(bank: string, { out, context, vendor, service, prefill }: Flags): Promise<number> {
  const ending = requireExtension(
    out,
    FORM_FORMATS.map((format) => `.${format}`),
  );
  const { form, warnings } = formOf(await loadBank(bank), {
    vendor,
    service,
    context: context === undefined ? undefined : await readContext(context),
    prefill: prefill === undefined ? undefined : await readResponse(prefill),
  });
  printDiagnostics(warnings);
  const content = await renderForm(form, ending.slice(1) as FormFormat);
  // A page holds no answers: it saves them to a file of their own.
  if (ending !== '.html') await backUpIfEdited(out, () => isBlankForm(out));
  writeAtomically(out, content);

  const questions = form.sections.flatMap((section) => section.questions);
  const followUps = questions.filter(({ showIf }) => showIf).length;
  const proposals = questions.filter(({ proposal }) => proposal).length;
  const proposed = proposals > 0 ? `, with ${count(proposals, 'proposed answer')}` : '';
  print([
    `Wrote ${out}: ${count(questions.length - followUps, 'question')} and ${count(followUps, 'follow-up')}${proposed}.`,
  ]);
  return EXIT.done;
}
