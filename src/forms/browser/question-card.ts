import { LIMITS } from '../../base/limits.js';
import { isBlank } from '../../base/read-value.js';
import { count } from '../../base/words.js';
import type { Status } from '../../scoring/answer.js';
import type { Answers } from '../answers.js';
import type { FormQuestion } from '../form.js';
import { addRow, enforceExclusive, markUnfitCells, numberRows, readControl, rowsIn, writeControl } from './controls.js';
import { all, announce, one, showMessage } from './dom.js';

const FIRST_INPUT = 'input:not([type="hidden"]), textarea';

/** Where a page keeps its evidence. A change alters the question's entry, or returns why it could not be made. */
export interface Attachments {
  attach(id: string, file: File): Promise<string | undefined>;
  /** `key` is the file's `listingKey`. */
  detach(id: string, key: string): Promise<string | undefined>;
  show(id: string, list: HTMLElement): void;
}

/** One question on the page: keeps its inputs and its entry the same. */
export class QuestionCard {
  readonly question: FormQuestion;
  readonly element: HTMLElement;
  readonly #answers: Answers;
  readonly #files: Attachments;
  readonly #onChange: () => void;

  constructor(
    question: FormQuestion,
    answers: Answers,
    files: Attachments,
    onChange: () => void,
    root: ParentNode = document,
  ) {
    this.question = question;
    this.element = one(`#q-${question.id}`, root);
    this.#answers = answers;
    this.#files = files;
    this.#onChange = onChange;
    this.element.addEventListener('input', ({ target }) => this.#input(target as HTMLInputElement));
    this.element.addEventListener('click', (event) => {
      const button = (event.target as HTMLElement).closest<HTMLElement>('button[data-action]');
      if (!button) return;
      // Without the script, the button would post the page.
      event.preventDefault();
      this.#act(button);
    });
  }

  /** Shows the entry, as after a draft is opened. */
  fill(): void {
    const { value, comment = '', source = '' } = this.#answers.entry(this.question.id);
    writeControl(this.element, this.question, value);
    one<HTMLTextAreaElement>('[data-comment]', this.element).value = comment;
    for (const box of all<HTMLTextAreaElement>('[data-source]', this.element)) box.value = source;
    this.showProblem(undefined);
    this.#refresh();
  }

  /** Takes the entry from the inputs, which a server filled and the respondent may already have changed. */
  adopt(): void {
    const typed = (selector: string) => this.element.querySelector<HTMLInputElement>(selector)?.value;
    this.#answers.change(this.question.id, {
      value: readControl(this.element, this.question),
      status: typed('[data-status]:checked') as Status | undefined,
      comment: typed('[data-comment]'),
      source: typed('[data-source]'),
    });
    this.#refresh();
  }

  showProblem(problem: string | undefined): void {
    showMessage(one('[data-problem]', this.element), problem);
    this.element.classList.toggle('has-problem', problem !== undefined);
    markUnfitCells(this.element, this.question, problem === undefined ? undefined : this.#answers.today());
  }

  /** Goes to where the respondent would type: the comment if a reason is wanted, else the answer or its unfit cell. */
  focus(): void {
    const wantsReason = this.#wantsReason();
    const ticked =
      this.element.querySelector<HTMLElement>('[aria-invalid]') ??
      this.element.querySelector<HTMLElement>('[data-value]:checked');
    const target = wantsReason ? one('[data-comment]', this.element) : (ticked ?? one(FIRST_INPUT, this.element));
    this.element.scrollIntoView();
    target.focus();
  }

  #input(input: HTMLInputElement): void {
    const { id, type } = this.question;
    if (input.type === 'file') {
      const files = [...(input.files ?? [])];
      input.value = '';
      void this.attachBy(...files.map((file) => () => this.#files.attach(id, file)));
      return;
    }
    if ('comment' in input.dataset) this.#answers.change(id, { comment: input.value });
    else if ('source' in input.dataset) this.#answers.change(id, { source: input.value });
    else if ('status' in input.dataset) {
      this.#answers.change(id, { status: input.checked ? (input.value as Status) : undefined });
      // A single choice is easy to make again, so it is cleared. Any other answer stays, and is reported as a problem.
      if (input.checked && (type === 'yes_no' || type === 'choice')) this.#setValue(undefined);
    } else if ('value' in input.dataset) {
      if (input.checked) enforceExclusive(input);
      this.#answers.change(id, { value: readControl(this.element, this.question), status: undefined });
    }
    this.#changed();
  }

  #act(button: HTMLElement): void {
    const { id, proposal } = this.question;
    switch (button.dataset.action) {
      case 'confirm':
      case 'clear':
        if (button.dataset.action === 'confirm') this.#setValue(proposal?.value);
        else if (this.question.options.length > 0) this.#setValue(undefined);
        this.#answers.change(id, { status: undefined });
        this.focus();
        break;
      case 'add-row':
        if (rowsIn(this.element).length >= LIMITS.tableRows) {
          this.showProblem(`A table holds at most ${count(LIMITS.tableRows, 'row')}. Attach the rest as a file.`);
          return;
        }
        one('input, textarea', addRow(this.element)).focus();
        numberRows(this.element);
        return;
      case 'remove-row':
        button.closest('[data-row]')?.remove();
        numberRows(this.element);
        this.#answers.change(id, { value: readControl(this.element, this.question) });
        one('[data-action="add-row"]', this.element).focus();
        announce('Row removed.');
        break;
      case 'detach':
        void this.#detach(button.dataset.file ?? '');
        return;
    }
    this.#changed();
  }

  #wantsReason(): boolean {
    return !this.question.alwaysApplies && this.#answers.read(this.question).state === 'not_applicable';
  }

  #setValue(value: unknown): void {
    this.#answers.change(this.question.id, { value });
    writeControl(this.element, this.question, value);
  }

  /** Each of `ways` attaches one file, or says why not. */
  async attachBy(...ways: (() => Promise<string | undefined>)[]): Promise<void> {
    const problems: string[] = [];
    for (const way of ways) {
      const problem = await way();
      if (problem) problems.push(problem);
    }
    const attached = ways.length - problems.length;
    if (attached > 0 && this.question.type === 'file') this.#answers.change(this.question.id, { status: undefined });
    showMessage(one('[data-file-problem]', this.element), problems.join('\n'));
    announce([`${count(attached, 'file')} attached.`, ...problems].join(' '));
    this.#changed();
  }

  async #detach(key: string): Promise<void> {
    const problem = await this.#files.detach(this.question.id, key);
    showMessage(one('[data-file-problem]', this.element), problem);
    one('[type="file"]', this.element).focus();
    announce(problem ?? 'File removed.');
    this.#changed();
  }

  #changed(): void {
    this.#refresh();
    // A problem is first shown on Continue, and from then on follows the typing.
    if (this.element.classList.contains('has-problem')) this.showProblem(this.#answers.problem(this.question));
    this.#onChange();
  }

  #refresh(): void {
    const { value, status, comment } = this.#answers.entry(this.question.id);
    const wantsReason = this.#wantsReason();
    for (const box of all<HTMLInputElement>('[data-status]', this.element)) box.checked = box.value === status;
    for (const box of all('[data-proposal]', this.element)) box.hidden = !isBlank(value) || status !== undefined;
    // A ticked checkbox can be unticked. A radio cannot, and a status from an earlier form may have no box at all.
    const isChosen = status !== undefined && !this.element.querySelector('[data-status][type="checkbox"]:checked');
    one('[data-action="clear"]', this.element).hidden =
      !isChosen && (this.question.options.length === 0 || isBlank(value));
    one('[data-comment-label]', this.element).textContent = wantsReason ? 'Why does this not apply?' : 'Comment';
    if (wantsReason || !isBlank(comment)) one<HTMLDetailsElement>('[data-comment-box]', this.element).open = true;
    this.#files.show(this.question.id, one('[data-files]', this.element));
  }
}
