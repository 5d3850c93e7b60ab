import type { Bank, Question, Section } from '../bank/bank.js';
import { onlyVersions, type Versioned } from '../bank/versions.js';
import type { Diagnostic } from '../base/diagnostic.js';
import type { Field, Value } from '../base/field.js';
import type { ContextFile } from '../generated/context.js';
import type { Answer, ResponseFile } from '../generated/response.js';
import { today } from '../input/today.js';
import { longForm, readAnswer } from '../scoring/answer.js';

import { evaluateFiles } from '../scoring/score.js';

/** An answer from elsewhere. It does not count until the respondent confirms it. */
export interface Proposal {
  readonly value: Value;
  readonly source: string;
}

export interface FormQuestion
  extends Omit<Question, 'askWhen' | 'covers' | 'historical' | 'descriptive' | 'refs' | 'equivalents' | 'original'> {
  readonly proposal?: Proposal;
}

export interface FormSection {
  /** Unique in the form: its id, after those of the includes around it, joined by full stops. */
  readonly key: string;
  readonly title: string;
  readonly help?: string;
  readonly questions: readonly FormQuestion[];
}

/**
 * All that a respondent may see, whatever the file format: no points, rules or context.
 * A `showIf` may read a question that is out of scope and so not here; tests on it are false.
 */
export interface Form {
  readonly bank: Versioned & Pick<Bank, 'title' | 'description' | 'respondent'>;
  readonly vendor?: string;
  readonly service?: string;
  /** `desk` when the buyer answers from the vendor's documents. */
  readonly basis?: ResponseFile['basis'];
  readonly sections: readonly FormSection[];
}

export interface FormOptions {
  /** Leaves out what is not in scope. */
  readonly context?: ContextFile;
  readonly vendor?: string;
  readonly service?: string;
  /** A response to any version of the bank, whose answers are proposed. */
  readonly prefill?: ResponseFile;
}

/** What only a workspace knows about a form. */
interface AssessmentOptions {
  /** `desk` when the buyer fills in the form. */
  readonly basis?: ResponseFile['basis'];
  /** Proposals that wait in the draft, by question id. They take the place of those from `prefill`. */
  readonly proposals?: ReadonlyMap<string, Answer>;
}

const holdsFreeText = ({ type, columns }: Field): boolean => type === 'text' || columns.some(holdsFreeText);

/** One cell that no longer fits must not cost the respondent a whole table. It is proposed as typed, to be mended. */
function proposalOf(question: Question, given: unknown, source: string): Proposal | undefined {
  const answer = readAnswer({ value: given }, question);
  const value =
    answer.state === 'answered' ? answer.value : answer.state === 'invalid' ? answer.partial?.shown : undefined;
  return value === undefined ? undefined : { value, source };
}

/**
 * Comments and evidence are never carried over: they may be the buyer's own notes, or out of date. Nor is a vendor shown
 * any other words of the buyer's: the source of an answer, or text that was typed in a desk assessment.
 */
function proposalFor(question: Question, entry: unknown, earlier: ResponseFile, isForBuyer: boolean) {
  const { value, proposed, source } = longForm(entry);
  const given = value ?? proposed;
  if (given === undefined) return undefined;
  const date = earlier.attestation?.date;
  const origin = earlier.basis === 'desk' ? 'Your published documents' : `Your response${date ? ` of ${date}` : ''}`;
  if (earlier.basis === 'desk' && !isForBuyer) {
    const isFixedWording = !holdsFreeText(question) && readAnswer({ value: given }, question).state === 'answered';
    return isFixedWording ? proposalOf(question, given, origin) : undefined;
  }
  // The source of an unconfirmed proposal was written for the respondent to read.
  const showsSource = isForBuyer || value === undefined;
  return proposalOf(question, given, (showsSource && source?.trim()) || origin);
}

const visibleParts = new WeakMap<Question, FormQuestion>();

/** It is kept, since a form is worked out afresh for every page and every save. */
function visiblePartOf(question: Question): FormQuestion {
  const known = visibleParts.get(question);
  if (known) return known;
  const {
    askWhen: _scope,
    covers: _risks,
    historical: _past,
    descriptive: _nature,
    refs: _refs,
    equivalents: _others,
    original: _original,
    ...visible
  } = question;
  visibleParts.set(question, visible);
  return visible;
}

export function formOf(bank: Bank, options: FormOptions & AssessmentOptions): { form: Form; warnings: Diagnostic[] } {
  const { context, prefill, basis, proposals } = options;
  const isForBuyer = basis === 'desk' || bank.respondent === 'buyer';
  const earlier = prefill ?? { bank: bank.id, version: bank.version, vendor: '-' };
  // Scope comes from the scorer itself, so that the form asks exactly what will be scored.
  const { evaluation, warnings } = evaluateFiles(bank, earlier, { context, asOf: today(), matchById: true });
  const { plan, questionStates, inputs } = evaluation;

  const shown = (question: Question): FormQuestion[] => {
    const slot = plan.slotOf(question.id);
    if (questionStates[slot]?.state === 'out_of_scope') return [];
    const waiting = proposals?.get(question.id);
    const proposal = waiting
      ? proposalOf(question, waiting.proposed, waiting.source?.trim() || 'Your response')
      : proposalFor(question, inputs.checked.entries[slot], earlier, isForBuyer);
    return [proposal ? { ...visiblePartOf(question), proposal } : visiblePartOf(question)];
  };
  const flatten = (sections: readonly Section[], prefix: string): FormSection[] =>
    sections.flatMap(({ id, title, help, questions, included }) =>
      included
        ? flatten(included.sections, `${prefix}${id}.`)
        : { key: prefix + id, title, help, questions: questions.flatMap(shown) },
    );

  const { title, description, respondent } = bank;
  const form = {
    bank: { ...onlyVersions(bank), title, description, respondent },
    vendor: options.vendor ?? prefill?.vendor,
    service: options.service ?? prefill?.service,
    sections: flatten(bank.sections, '').filter(({ questions }) => questions.length > 0),
  };
  const isExpected = ({ code }: Diagnostic) => code === 'waiting-answer' || (code === 'missing-context' && !context);
  return { form, warnings: warnings.filter((warning) => !isExpected(warning)) };
}
