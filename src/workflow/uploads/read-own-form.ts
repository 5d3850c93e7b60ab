import type { Bank } from '../../bank/bank.js';
import { findVersionTaken, versionsTaken } from '../../bank/versions.js';
import { refuse } from '../../base/diagnostic.js';
import { quote } from '../../base/words.js';
import { withoutBlanks } from '../../forms/typed-entry.js';
import type { Answer, Attestation, ResponseFile } from '../../generated/response.js';
import type { Content } from '../../input/content.js';
import { bankAnswered, checkResponse } from '../../scoring/check-response.js';
import { idFromKey } from '../../scoring/match-ids.js';
import { evaluateResponse } from '../../scoring/score.js';
import type { FormReading } from '../../store/tables/uploads.js';
import { isQuestionId } from '../assessments/earlier-answers.js';
import { fromStoredBank } from '../banks/published.js';
import type { LargeUpload } from '../kernel/fields.js';
import { safeFileName } from '../kernel/file-name.js';
import { checkUploadedAnswers } from './check-size.js';
import { type Found, longForms, namesIn, remarksOn, type Target } from './reading.js';

function normaliseAttestation(given: Attestation | undefined): Attestation | undefined {
  const normalise = (typed = '') =>
    typed
      .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
      .trim()
      .slice(0, 254) || undefined;
  const name = normalise(given?.name);
  return name ? { name, role: normalise(given?.role), email: normalise(given?.email), date: given?.date } : undefined;
}

/** Refuses a form that answers another bank, or that belongs to the other kind of assessment. */
function checkFormFits(file: string, response: ResponseFile, bank: Bank, target: Target): void {
  if (target.isDesk) {
    refuse(
      'wrong-bank',
      { file },
      'This is our form, filled in. If the vendor has answered after all, start an assessment without sending it, and upload the file there.',
    );
  }
  if (response.basis === 'desk')
    refuse('wrong-bank', { file }, "These are a desk assessment's answers, not the vendor's own.");
  if (!bankAnswered(response, bank)) {
    const message = `This file answers ${quote(response.bank)}, and this assessment asks ${quote(bank.id)}. Upload it to an assessment with that bank.`;
    refuse('wrong-bank', { file }, message);
  }
}

/** Finds each answer's evidence among the uploaded files, by digest. `absent` has a remark for each that is missing. */
function matchEvidence(answers: readonly [string, Answer][], contents: ReadonlyMap<string, Content>) {
  const parts = new Map<string, LargeUpload>();
  const absent = new Set<string>();
  const entries = answers.map(([id, { source, ...entry }]): [string, Answer] => {
    const evidence = (entry.evidence ?? []).map((listed) => {
      const name = safeFileName(listed.name);
      const digest = listed.sha256.toLowerCase();
      const content = contents.get(digest);
      if (content) parts.set(`${digest}${name}`, { name, content });
      else
        absent.add(
          `${name} is listed as evidence but is not in this file, and counts only once it is received. Upload again with it under “Evidence”, or ask for the whole zip or folder that the form saved.`,
        );
      return { name, sha256: digest };
    });
    return [id, withoutBlanks({ ...entry, evidence, source: entry.proposed === undefined ? undefined : source })];
  });
  return { entries, parts, absent };
}

export function readOwnForm(
  file: string,
  response: ResponseFile,
  target: Target,
  files: ReadonlyMap<string, Content>,
  held: FormReading['held'],
): Found {
  const bank = fromStoredBank(target.bank);
  checkFormFits(file, response, bank, target);
  checkUploadedAnswers(file, response);
  const checked = checkResponse(bank, response, { context: target.context, matchById: true });
  const { warnings } = evaluateResponse(checked, { asOf: target.today });
  const { id } = bankAnswered(response, bank) ?? bank;
  const taken = findVersionTaken(bank, { bank: id, version: response.version.trim() });
  const replacedVersion = taken?.isReplaced ? taken.name : undefined;
  const replacesAny = versionsTaken(bank).some(({ isReplaced }) => isReplaced);
  const strays = Object.entries(response.answers ?? {}).filter(([key]) => !checked.entries.has(idFromKey(key)));
  // The offline form opens a file of a replaced version and saves it as this one, with the answers that have no place.
  const unplaced = replacesAny ? strays.filter(([key]) => isQuestionId(key)) : [];

  const { entries, parts, absent } = matchEvidence(
    longForms(Object.fromEntries([...checked.entries, ...unplaced])),
    files,
  );
  if (entries.every(([, { proposed: _proposed, source: _source, ...own }]) => Object.keys(own).length === 0)) {
    refuse(
      'empty-file',
      { file },
      'This form holds no answers. Check that it is the filled one, and that it was saved.',
    );
  }
  const reading: FormReading = {
    kind: 'form',
    held,
    ...namesIn(response),
    answers: Object.fromEntries(entries),
    isDraft: response.draft !== undefined,
    replacedVersion,
    attestation: normaliseAttestation(response.attestation),
    remarks: [...absent, ...remarksOn(warnings)],
  };
  return { reading, parts: [...parts.values()] };
}
