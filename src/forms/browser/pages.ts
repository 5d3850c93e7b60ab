import { nameOf } from '../../scoring/wording.js';
import type { Answers } from '../answers.js';
import type { FormQuestion, FormSection } from '../form.js';
import { all, fromTemplate, one } from './dom.js';
import { showCheck, showTasks } from './overview.js';
import type { QuestionCard } from './question-card.js';

export interface Problem {
  readonly text: string;
  /** Takes the respondent to the place to mend. */
  goTo(): void;
}

/** Shows one page at a time. The address after `#` says which, so that the browser's Back button works. */
export class Pages {
  readonly #answers: Answers;
  readonly #cards: ReadonlyMap<string, QuestionCard>;
  #current: HTMLElement = one('#start');
  /** While a change from the check page is under way: the questions that have been seen. */
  #seen: Set<string> | undefined;

  constructor(answers: Answers, cards: ReadonlyMap<string, QuestionCard>) {
    this.#answers = answers;
    this.#cards = cards;
    window.addEventListener('hashchange', () => this.show());
    for (const section of answers.form.sections) {
      const page = this.#pageOf(section);
      page.addEventListener('submit', (event) => {
        event.preventDefault();
        this.#continueFrom(section);
      });
    }
  }

  show({ movesFocus = true } = {}): void {
    const [kind, name = ''] = location.hash.slice(1).split('/');
    const card = kind === 'change' && this.#answers.shown.has(name) ? this.#cards.get(name) : undefined;
    const section = this.#answers.form.sections.find(({ key, questions }) =>
      card ? questions.includes(card.question) : kind === 'section' && key === name && this.#hasQuestions(questions),
    );
    this.#seen = card && (this.#seen ?? new Set(this.#answers.shown));
    const isFinished = kind === 'done' && one('#saved-name').textContent !== '';
    this.#current = section
      ? this.#pageOf(section)
      : one(kind === 'check' ? '#check' : isFinished ? '#done' : '#start');

    if (this.#current.id === 'start') showTasks(this.#answers);
    if (this.#current.id === 'check') showCheck(this.#answers);
    for (const page of all('[data-page]')) page.hidden = page !== this.#current;
    this.report([]);
    if (card) {
      card.showProblem(this.#answers.problem(card.question));
      card.focus();
    } else if (movesFocus) {
      window.scrollTo(0, 0);
      one('h1', this.#current).focus({ preventScroll: true });
    }
  }

  /** Lists the problems at the top of the page and moves there. Says whether there were none. */
  report(problems: readonly Problem[]): boolean {
    const heading = one('h1', this.#current).textContent;
    const { title } = this.#answers.form.bank;
    document.title = `${problems.length > 0 ? 'Error: ' : ''}${heading === title ? title : `${heading} - ${title}`}`;
    const items = problems.map(({ text, goTo }) => {
      const item = fromTemplate('problem-link', { text });
      one('a', item).addEventListener('click', (event) => {
        event.preventDefault();
        goTo();
      });
      return item;
    });
    const summary = one('#problems');
    one('ul', summary).replaceChildren(...items);
    summary.hidden = problems.length === 0;
    if (problems.length > 0) summary.focus();
    return problems.length === 0;
  }

  /** Marks each shown question that needs mending, and returns those problems. */
  problemsIn(questions: readonly FormQuestion[]): Problem[] {
    return this.#answers.shownAmong(questions).flatMap((question) => {
      const card = this.#cards.get(question.id);
      const problem = this.#answers.problem(question);
      card?.showProblem(problem);
      const goTo = () =>
        card && this.#current.contains(card.element) ? card.focus() : location.assign(`#change/${question.id}`);
      return problem === undefined ? [] : { text: `${nameOf(question)}: ${problem}`, goTo };
    });
  }

  #pageOf({ key }: FormSection): HTMLElement {
    return one(`[data-section="${key}"]`);
  }

  #hasQuestions(questions: readonly FormQuestion[]): boolean {
    return this.#answers.shownAmong(questions).length > 0;
  }

  #continueFrom(section: FormSection): void {
    if (!this.report(this.problemsIn(section.questions))) return;
    const { form, questions } = this.#answers;
    const seen = this.#seen;
    if (seen) {
      // Back to the check page, by way of any question that the change has brought up in another section.
      for (const { id } of section.questions) seen.add(id);
      const revealed = this.#answers.shownAmong(questions).find(({ id }) => !seen.has(id));
      location.assign(revealed ? `#change/${revealed.id}` : '#check');
      return;
    }
    const next = form.sections
      .slice(form.sections.indexOf(section) + 1)
      .find((later) => this.#hasQuestions(later.questions));
    location.assign(next ? `#section/${next.key}` : '#check');
  }
}
