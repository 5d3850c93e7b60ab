import { LIMITS } from '../../language/limits.js';
import { isBlank } from '../../language/read-value.js';
import { count } from '../../language/words.js';
import type { Status } from '../../scoring/answer.js';
import type { FormQuestion } from '../form.js';
import type { Answers } from './answers.js';
import { attach, sizeInWords } from './attach.js';
import { addRow, keepExclusive, numberRows, readControl, rowsIn, writeControl } from './controls.js';
import { all, announce, fromTemplate, one, showMessage } from './dom.js';

/** One question on the page: keeps its inputs and its entry the same. */
export class QuestionCard {
  readonly question: FormQuestion;
  readonly element: HTMLElement;
  readonly #answers: Answers;
  readonly #onChange: () => void;

  constructor(question: FormQuestion, answers: Answers, onChange: () => void) {
    this.question = question;
    this.element = one(`#q-${question.id}`);
    this.#answers = answers;
    this.#onChange = onChange;
    this.element.addEventListener('input', ({ target }) => this.#input(target as HTMLInputElement));
    this.element.addEventListener('click', ({ target }) => {
      const button = (target as HTMLElement).closest<HTMLElement>('button[data-action]');
      if (button) this.#act(button);
    });
  }

  /** Shows the entry, as after a draft is opened. */
  fill(): void {
    const { value, comment = '' } = this.#answers.entry(this.question.id);
    writeControl(this.element, this.question, value);
    one<HTMLTextAreaElement>('[data-comment]', this.element).value = comment;
    this.showProblem(undefined);
    this.#refresh();
  }

  showProblem(problem: string | undefined): void {
    showMessage(one('[data-problem]', this.element), problem);
    this.element.classList.toggle('has-problem', problem !== undefined);
  }

  /** Goes to where the respondent would type: the comment if a reason is wanted, else the answer. */
  focus(): void {
    const wantsReason = this.#answers.read(this.question).state === 'not_applicable';
    const ticked = this.element.querySelector<HTMLElement>('[data-value]:checked');
    const target = wantsReason ? one('[data-comment]', this.element) : (ticked ?? one('input, textarea', this.element));
    this.element.scrollIntoView();
    target.focus();
  }

  #input(input: HTMLInputElement): void {
    const { id, type } = this.question;
    if (input.type === 'file') {
      void this.#attach(input);
      return;
    }
    if ('comment' in input.dataset) this.#answers.change(id, { comment: input.value });
    else if ('status' in input.dataset) {
      this.#answers.change(id, { status: input.checked ? (input.value as Status) : undefined });
      // One choice is easy to make again. Anything more is never thrown away: the clash is reported instead.
      if (input.checked && (type === 'yes_no' || type === 'choice')) this.#setValue(undefined);
    } else {
      if (input.checked) keepExclusive(input);
      this.#answers.change(id, { value: readControl(this.element, this.question), status: undefined });
    }
    this.#changed();
  }

  #act(button: HTMLElement): void {
    const { id, proposal } = this.question;
    switch (button.dataset.action) {
      case 'confirm':
      case 'clear':
        this.#setValue(button.dataset.action === 'confirm' ? proposal?.value : undefined);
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
        this.#answers.change(id, {
          evidence: this.#answers.entry(id).evidence?.filter(({ sha256 }) => sha256 !== button.dataset.file),
        });
        one('[type="file"]', this.element).focus();
        announce('File removed.');
    }
    this.#changed();
  }

  #setValue(value: unknown): void {
    this.#answers.change(this.question.id, { value });
    writeControl(this.element, this.question, value);
  }

  async #attach(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    const problems: string[] = [];
    for (const file of files) {
      const problem = await attach(this.#answers, this.question.id, file);
      if (problem) problems.push(problem);
    }
    input.value = '';
    const attached = files.length - problems.length;
    if (attached > 0 && this.question.type === 'file') this.#answers.change(this.question.id, { status: undefined });
    showMessage(one('[data-file-problem]', this.element), problems.join('\n'));
    announce([`${count(attached, 'file')} attached.`, ...problems].join(' '));
    this.#changed();
  }

  #changed(): void {
    this.#refresh();
    // A problem is first shown on Continue, and from then on follows the typing.
    if (this.element.classList.contains('has-problem')) this.showProblem(this.#answers.problem(this.question));
    this.#onChange();
  }

  #refresh(): void {
    const { value, status, comment, evidence = [] } = this.#answers.entry(this.question.id);
    const wantsReason = this.#answers.read(this.question).state === 'not_applicable';
    for (const box of all<HTMLInputElement>('[data-status]', this.element)) box.checked = box.value === status;
    for (const box of all('[data-proposal]', this.element)) box.hidden = !isBlank(value) || status !== undefined;
    one('[data-action="clear"]', this.element).hidden = this.question.options.length === 0 || isBlank(value);
    one('[data-comment-label]', this.element).textContent = wantsReason ? 'Why does this not apply?' : 'Comment';
    if (wantsReason || !isBlank(comment)) one<HTMLDetailsElement>('[data-comment-box]', this.element).open = true;

    const items = evidence.map(({ name, size, sha256 }) => {
      const item = fromTemplate('attached-file', { name, size: sizeInWords(size) });
      one('button', item).dataset.file = sha256;
      return item;
    });
    one('[data-files]', this.element).replaceChildren(...items);
  }
}
