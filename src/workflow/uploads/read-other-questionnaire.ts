import { parseDocument } from 'yaml';
import { buildBank } from '../../bank/build-bank.js';
import { storedFolder, toStoredBank } from '../../bank/stored-bank.js';
import { attempt, InputError, isError, refuse } from '../../base/diagnostic.js';
import { count } from '../../base/words.js';
import { evidenceType } from '../../forms/evidence-types.js';
import { responseTo } from '../../import/equivalents.js';
import { type Import, importQuestionnaire } from '../../import/import-questionnaire.js';
import type { ImportOptions } from '../../import/options.js';
import { withoutConfirmation } from '../../import/scoring/in-mapping.js';
import { answersLine, layoutLines } from '../../import/summary.js';
import { frameworkInWords } from '../../import/tables/framework.js';
import { contextOf } from '../../import/write-files.js';
import { sha256 } from '../../input/digest.js';
import { usualEnding } from '../../spreadsheet/file-kinds.js';
import type { Reading } from '../../store/tables/uploads.js';
import { isBankOfService } from '../assessments/current.js';
import { DERIVED_PREFIX, fromStoredBank } from '../banks/published.js';
import type { Upload } from '../kernel/fields.js';
import { checkUploadedAnswers } from './check-size.js';
import { type Found, longForms, namesIn, remarksOn, type Target } from './reading.js';

/** The bank gets a prefixed id, so that a file's name cannot make it pass for a published bank. */
function derivedBank({ files, response, questionnaire }: Import) {
  const id = DERIVED_PREFIX + response.bank;
  const yaml = parseDocument(files['bank.yaml'] ?? '');
  yaml.set('id', id);
  // Pages put the version after the title.
  if (questionnaire.framework) yaml.set('title', questionnaire.framework.name);
  const { bank, diagnostics } = buildBank(storedFolder([{ id, files: { ...files, 'bank.yaml': String(yaml) } }]));
  if (!bank) throw new InputError(diagnostics.filter(isError));
  return bank;
}

export async function readOtherQuestionnaire(
  { name, content }: Upload,
  target: Target,
  options: ImportOptions,
): Promise<Found> {
  const own = fromStoredBank(target.bank);
  if (!isBankOfService(own))
    refuse('wrong-bank', { file: name }, 'This is not the form of this assessment. Download that, and fill it in.');
  // Procurement uploads files, and only an analyst or an admin may confirm their scoring.
  const scoring = options.mapping?.scoring && withoutConfirmation(options.mapping.scoring);
  const mapping = scoring ? { ...options.mapping, scoring } : options.mapping;
  const imported = await importQuestionnaire(content, name, { ...options, mapping, desk: target.isDesk });
  const { response, scheme, questions, totals } = imported;
  if (!totals) {
    refuse(
      'empty-file',
      { file: name },
      `Found ${count(questions.length, 'question')}, but no answers. If it has some, say which column holds them.`,
    );
  }
  checkUploadedAnswers(name, response);
  const warnings = [...imported.warnings];
  const { framework } = imported.questionnaire;
  // Only a published questionnaire can have equivalents in our bank.
  const carried = framework && attempt(warnings, () => responseTo(own, imported));
  const bank = derivedBank(imported);
  const isAccepted = 'type' in evidenceType(name, content.length, content.subarray(0, 1024));
  const original = { name: isAccepted ? name : `${name}.${usualEnding(content)}`, content };
  const { ours, theirs } = totals;
  const reading: Reading = {
    kind: 'other',
    ...namesIn(response),
    title: framework ? frameworkInWords(framework) : bank.title,
    bank: toStoredBank(bank),
    answers: Object.fromEntries(longForms(response.answers)),
    context: contextOf(scheme),
    decisions: scheme.decisions,
    scoring: scheme.rows,
    carried: Object.fromEntries(longForms(carried?.response.answers)),
    original: { name: original.name, sha256: sha256(content) },
    findings: [
      ...layoutLines(imported),
      answersLine(questions),
      ...(theirs
        ? [
            `The workbook's own total is ${theirs.points} of ${theirs.maximum}, and ours ${ours.points} of ${ours.maximum}.`,
          ]
        : []),
    ],
    remarks: remarksOn([...warnings, ...(carried?.warnings ?? [])]),
  };
  return { reading, parts: [original] };
}
