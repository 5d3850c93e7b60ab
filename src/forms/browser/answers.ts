import type { Evidence, Answer as WrittenAnswer } from '../../generated/response.js';
import { calendarDay, type Day } from '../../language/dates.js';
import { LIMITS } from '../../language/limits.js';
import { isBlank } from '../../language/read-value.js';
import { count } from '../../language/words.js';
import { type Answer, readAnswer } from '../../scoring/answer.js';
import { holdsLongText } from '../../scoring/answer-limits.js';
import { shownQuestions } from '../follow-ups.js';
import type { Form, FormQuestion } from '../form.js';

export const DETAILS = ['vendor', 'service', 'name', 'role', 'email'] as const;

/** Everything that the respondent has entered. The page shows it; it is what gets saved. */
export interface Entered {
  readonly details: Record<(typeof DETAILS)[number], string>;
  /** As typed, by question id. Hidden questions keep theirs. */
  readonly entries: Map<string, WrittenAnswer>;
  /** Evidence, by its SHA-256. */
  readonly files: Map<string, Blob>;
  /** The keys of the sections marked complete. */
  readonly complete: Set<string>;
}

/** The respondent's own calendar day. */
export function localDay(): Day {
  const now = new Date();
  return calendarDay(now.getFullYear(), now.getMonth() + 1, now.getDate()) ?? '';
}

/** The answers to one form, and what follows from them. */
export class Answers {
  readonly form: Form;
  readonly questions: readonly FormQuestion[];
  entered: Entered;
  shown = new Set<string>();
  readonly #findShown;

  constructor(form: Form) {
    this.form = form;
    this.questions = form.sections.flatMap(({ questions }) => questions);
    this.#findShown = shownQuestions(this.questions);
    const details = { vendor: form.vendor ?? '', service: form.service ?? '', name: '', role: '', email: '' };
    this.entered = { details, entries: new Map(), files: new Map(), complete: new Set() };
  }

  entry(id: string): WrittenAnswer {
    return this.entered.entries.get(id) ?? {};
  }

  change(id: string, changes: WrittenAnswer): void {
    this.entered.entries.set(id, { ...this.entry(id), ...changes });
  }

  read(question: FormQuestion): Answer {
    return readAnswer(this.entry(question.id), question, localDay());
  }

  findShown(): void {
    this.shown = this.#findShown((question) => this.read(question), localDay());
  }

  shownAmong(questions: readonly FormQuestion[]): FormQuestion[] {
    return questions.filter(({ id }) => this.shown.has(id));
  }

  /** Whether the question has an answer or a reason for having none, with nothing to mend. */
  isDone(question: FormQuestion): boolean {
    return this.read(question).state !== 'unanswered' && this.problem(question) === undefined;
  }

  /** The files that some answer refers to, once each. */
  evidence(): Evidence[] {
    const listed = [...this.entered.entries.values()].flatMap(({ evidence = [] }) => evidence);
    return [...new Map(listed.map((file) => [file.sha256, file])).values()];
  }

  /** Why the buyer's tool would refuse the whole response. This holds for a hidden question too. */
  excess({ id }: FormQuestion): string | undefined {
    const { value, comment } = this.entry(id);
    if (!holdsLongText([value, comment])) return undefined;
    return `Shorten the text to ${count(LIMITS.answerCharacters, 'character')}, and attach the rest as a file.`;
  }

  /** What must be mended before the response is final. */
  problem(question: FormQuestion): string | undefined {
    const { value, status, comment } = this.entry(question.id);
    if (status && !isBlank(value)) return 'Either give an answer or tick a reason for giving none, not both.';
    const answer = this.read(question);
    if (answer.state === 'invalid') return answer.problem.replace(/`([^`]*)`/g, '“$1”');
    if (answer.state === 'not_applicable' && isBlank(comment)) return 'Say in the comment why this does not apply.';
    return this.excess(question);
  }
}
