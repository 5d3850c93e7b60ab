import { findVersionTaken } from '../../bank/versions.js';
import { type Diagnostic, diagnostic, refuse } from '../../base/diagnostic.js';
import type { Field } from '../../base/field.js';
import { isBlank, isRecord, readValue } from '../../base/read-value.js';
import type { Answer as WrittenAnswer } from '../../generated/response.js';
import { bytesOf, type Content } from '../../input/content.js';
import { originOf } from '../../input/origin.js';
import { longForm, readAnswer } from '../../scoring/answer.js';
import { problemAsShown } from '../../scoring/problem-as-shown.js';
import { readSheets } from '../../spreadsheet/read-sheets.js';
import { ALWAYS_APPLIES, isBarredExcuse } from '../answers.js';
import type { Form, FormQuestion } from '../form.js';
import { type TypedEntry, typedEntry, withTypedStatus } from '../typed-entry.js';
import { type Difference, findDifferences, type UploadedPart } from './differences.js';
import { type DraftAnswers, type EntryDigests, entryDigests, nameOfDownload, readDigests } from './draft-digests.js';
import { listsQuestions } from './form-header.js';
import { isOurForm, readFormSheets } from './read-form.js';
import { askedQuestions } from './wording.js';

/** What an uploaded workbook would do to one question. It never touches evidence or a source. */
export interface WorkbookChange {
  readonly question: FormQuestion;
  readonly before: TypedEntry;
  readonly after: TypedEntry;
  readonly changedIn: Difference['changedIn'];
  readonly erases: boolean;
}

/** The draft that a workbook is compared with. */
export interface SavedDraft extends DraftAnswers {
  readonly uploaded: readonly UploadedPart[];
}

function changesTo(
  { entries, uploaded }: SavedDraft,
  given: readonly { question: FormQuestion; entry: WrittenAnswer }[],
  downloaded: ReadonlyMap<string, EntryDigests>,
): WorkbookChange[] {
  const versions = given.map(({ question, entry }) => ({
    id: question.id,
    downloaded: downloaded.get(question.id),
    workbook: entryDigests(entry, question),
    saved: entryDigests(entries.get(question.id) ?? {}, question),
    blank: entryDigests({}, question),
  }));
  const differences = findDifferences(versions, uploaded, nameOfDownload(downloaded));
  return given.flatMap(({ question, entry }) => {
    const difference = differences.get(question.id);
    if (!difference) return [];
    const { parts, changedIn, erases } = difference;
    const current = entries.get(question.id) ?? {};
    const { value, status } = parts.includes('answer') ? entry : current;
    const { comment } = parts.includes('comment') ? entry : current;
    const after = typedEntry({ value, status, comment, source: current.source }, question);
    return { question, before: typedEntry(current, question), after, changedIn, erases };
  });
}

/** A page can hold a mistyped date, to be mended there, but not an unreadable cell or a choice that it does not offer. */
function fitsInputs(value: unknown, field: Field): boolean {
  if (isBlank(value)) return true;
  if (field.type === 'table') {
    const rowFits = (row: unknown) =>
      isRecord(row) &&
      Object.entries(row).every(([key, cell]) => field.columns.some((it) => it.id === key && fitsInputs(cell, it)));
    return Array.isArray(value) && value.every(rowFits);
  }
  const isTyped = field.options.length === 0 && field.type !== 'file';
  return isTyped ? typeof value !== 'object' : readValue(value, field).problem === undefined;
}

/**
 * Compares a filled workbook or CSV form with a draft. Whatever is left out of the changes has a warning or, in a file for
 * a version that the bank `replaces`, is among `unplaced`.
 */
export async function workbookChanges(content: Content, file: string, form: Form, draft: SavedDraft) {
  const sheets = await readSheets(bytesOf(content), file);
  if (!isOurForm(sheets) && !sheets.some(listsQuestions)) {
    refuse('unreadable-file', { file }, 'This is not the workbook of this form. Download that, and fill it in.');
  }
  const response = readFormSheets(sheets, file);
  const taken = findVersionTaken(form.bank, response);
  const replacedVersion = taken?.isReplaced ? taken.name : undefined;
  if (!taken) {
    const message = `This workbook belongs to another form (${response.bank}, version ${response.version}). Download the workbook of this one.`;
    refuse('unreadable-file', { file }, message);
  }
  const { locate, warnings: found } = originOf(response);
  const warnings: Diagnostic[] = found.filter(({ code }) => code !== 'unnamed-vendor');
  const written = new Map(Object.entries(response.answers ?? {}));
  const asked = askedQuestions(form);

  const given = [...asked.values()].flatMap((question): { question: FormQuestion; entry: WrittenAnswer } | never[] => {
    const entry = longForm(written.get(question.id));
    const answer = readAnswer(entry, question);
    if (answer.state === 'invalid' && !fitsInputs(entry.value, question)) {
      const place = locate(['answers', question.id, 'value', ...(answer.cell ?? [])]);
      warnings.push(
        diagnostic('invalid-answer', place, `${question.code} is left as it is: ${problemAsShown(entry, question)}`),
      );
      return [];
    }
    const current = draft.entries.get(question.id) ?? {};
    if (isBarredExcuse(entry, question) && !isBarredExcuse(current, question)) {
      const place = locate(['answers', question.id]);
      warnings.push(diagnostic('invalid-answer', place, `${question.code} keeps its answer. ${ALWAYS_APPLIES}`));
      return { question, entry: { value: current.value, status: current.status, comment: entry.comment } };
    }
    return { question, entry: withTypedStatus(entry, question) };
  });
  const held = readDigests(sheets, draft.draftId);
  const changes = changesTo(draft, given, held);
  const strays = [...written].filter(([id]) => !asked.has(id));
  const unplaced = replacedVersion === undefined ? [] : strays.map(([id, entry]) => ({ id, entry: longForm(entry) }));
  for (const [id] of replacedVersion === undefined ? strays : []) {
    warnings.push(diagnostic('unread-cell', locate(['answers', id]), 'This was not read: this form does not ask it.'));
  }
  const { vendor, service } = response;
  return { changes, warnings, replacedVersion, unplaced, vendor, service, download: nameOfDownload(held) };
}
