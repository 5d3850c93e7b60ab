import type { Answers } from '../../../forms/answers.js';
import { one } from '../../../forms/browser/dom.js';
import { showProgress } from '../../../forms/browser/overview.js';
import type { QuestionCard } from '../../../forms/browser/question-card.js';
import { typedEntry } from '../../../forms/typed-entry.js';
import type { SaveReply, SaveRequest, SectionData } from '../../portal/protocol.js';
import type { Connection, Failure } from './connection.js';
import { showSaveState } from './save-state.js';

const PAUSE = 700;
const LONGEST_WAIT = 5_000;
const RETRY_AFTER = 5_000;

const versionInput = (id: string) => one<HTMLInputElement>(`[name="q-${id}-version"]`);

/** Sends what the respondent changes, one request at a time, until the server has acknowledged all of it. */
export class Autosave {
  readonly #answers: Answers;
  readonly #cards: readonly QuestionCard[];
  readonly #connection: Connection;
  readonly #data: SectionData;
  /** By question id: the last entry that the server has dealt with, as JSON. */
  readonly #settled = new Map<string, string>();
  /** By question id: why the server did not take that entry. */
  readonly #refused = new Map<string, string>();
  /** It may have been stored all the same, so it is repeated before anything newer is sent. */
  #unanswered: SaveRequest | undefined;
  #failure: Failure | undefined;
  #running: Promise<void> | undefined;
  #timer: number | undefined;
  #waitingSince: number | undefined;

  constructor(answers: Answers, cards: readonly QuestionCard[], connection: Connection, data: SectionData) {
    this.#answers = answers;
    this.#cards = cards;
    this.#connection = connection;
    this.#data = data;
    for (const { question } of cards) {
      this.#settled.set(question.id, JSON.stringify(typedEntry(answers.entry(question.id), question)));
    }
  }

  get hasFailed(): boolean {
    return this.#failure !== undefined;
  }

  get hasRefused(): boolean {
    return this.#refused.size > 0;
  }

  /** Saves after a pause in the typing, or now and then if there is none. */
  changed(): void {
    if (!this.#request() || this.#failure?.mayPass) return;
    this.#waitingSince ??= Date.now();
    showSaveState('saving');
    this.#flushIn(Date.now() - this.#waitingSince > LONGEST_WAIT ? 0 : PAUSE);
  }

  flush(): Promise<void> {
    this.#running ??= this.#sendAll().finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  }

  /** Everything on the page that the server may not hold, in a request that fits whatever became of the last one. */
  unsaved(): SaveRequest | undefined {
    const sent = new Map(this.#unanswered?.changes.map(({ id, entry }) => [id, entry]));
    const request = this.#request((id) => sent.has(id) || this.#refused.has(id));
    return request && { ...request, changes: request.changes.map((it) => ({ ...it, sent: sent.get(it.id) })) };
  }

  /** Carries on from what an earlier load of this page left unsaved. */
  resume({ changes }: SaveRequest): void {
    const lacking = changes.filter(
      ({ id, entry }) => (this.#settled.get(id) ?? JSON.stringify(entry)) !== JSON.stringify(entry),
    );
    for (const { id, entry, version } of lacking) {
      this.#answers.entered.entries.set(id, { ...entry, evidence: this.#answers.entry(id).evidence });
      versionInput(id).value = version;
      this.#cards.find(({ question }) => question.id === id)?.fill();
    }
    if (lacking.length > 0) this.#unanswered = { changes: lacking };
  }

  #flushIn(delay: number): void {
    window.clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.flush(), delay);
  }

  #request(isWanted = (_id: string) => false): SaveRequest | undefined {
    const changes = this.#cards.flatMap((card) => {
      const { id } = card.question;
      const entry = typedEntry(this.#answers.entry(id), card.question);
      const isChanged = JSON.stringify(entry) !== this.#settled.get(id);
      return isChanged || isWanted(id) ? { id, entry, version: versionInput(id).value } : [];
    });
    const isComplete = one<HTMLInputElement>('#complete').checked;
    const isMarked = String(isComplete) !== one<HTMLInputElement>('#was-complete').value;
    if (isMarked) return { changes, mark: { section: this.#data.section, isComplete } };
    return changes.length > 0 ? { changes } : undefined;
  }

  async #sendAll(): Promise<void> {
    this.#waitingSince = undefined;
    let request = this.#unanswered ?? this.#request();
    if (!request && !this.#failure && !one('#save-state').dataset.state) return;
    this.#failure = request && this.#failure;
    for (; request; request = this.#request()) {
      this.#unanswered = request;
      const reply = await this.#connection.post<SaveReply>(this.#data.saveUrl, request);
      if ('failure' in reply) {
        this.#fail(reply);
        return;
      }
      this.#take(request, reply);
    }
    const [why] = this.#refused.values();
    showSaveState(why ? 'unsaved' : 'saved', why);
  }

  #fail(failure: Failure): void {
    this.#failure = failure;
    if (failure.mayPass) this.#flushIn(RETRY_AFTER);
    else this.#unanswered = undefined;
    showSaveState('unsaved', `${failure.failure} What you typed is still on this page.`, true);
  }

  #take({ changes, mark }: SaveRequest, { versions, refused, progress }: SaveReply): void {
    this.#unanswered = undefined;
    this.#failure = undefined;
    for (const { id, entry } of changes) this.#settled.set(id, JSON.stringify(entry));
    for (const { id, version } of versions) versionInput(id).value = version;
    for (const { id } of changes) {
      const refusal = refused.find((each) => each.id === id);
      if (refusal) this.#refused.set(id, refusal.message);
      else this.#refused.delete(id);
      one(`#q-${id} [data-conflict]`).innerHTML = refusal?.html ?? '';
    }
    if (mark) one<HTMLInputElement>('#was-complete').value = String(mark.isComplete);
    showProgress(progress);
  }
}
