// Requests go one at a time, and each save is followed by a fresh page, so the next knows the revision that it is made on.
import { isSame } from '../../typing/merge.js';
import { fieldsOf, read, write } from '../typing/fields.js';
import { keyOf } from '../typing/form-keys.js';
import { element } from '../typing/notes.js';
import { forget } from '../typing/storage.js';
import { askToConfirm } from './confirm.js';
import { draftState, isAutosaved, isTyped, unsavedForms, unsentForms } from './page.js';
import { clickEnded } from './pointer.js';
import { refreshPage, type Sent, type Unconfirmed } from './refresh.js';
import { holdRival, isHeld } from './rivals.js';
import {
  button,
  clearNotice,
  clearProblems,
  type Problem,
  showDone,
  showNotice,
  showProblems,
  showState,
} from './status.js';

const RETRY_AFTER = 2000;
const TIME_OUT = 30_000;
const REFRESH_AFTER = 500;

const sendings = new Map<HTMLFormElement, Unconfirmed>();
const refused = new Set<HTMLFormElement>();
let queue = Promise.resolve();
let waiting = 0;

export const hasWork = (): boolean => waiting > 0;

export function enqueue(work: () => Promise<void>): void {
  waiting += 1;
  queue = queue
    .then(work)
    .catch(reportError)
    .then(() => {
      waiting -= 1;
      showWhatIsSaved();
    });
}

export function showWhatIsSaved(): void {
  if (hasWork()) return;
  const unsaved = unsavedForms();
  const [unsent] = unsentForms();
  if (unsent || unsaved.some((form) => isHeld(form) || refused.has(form))) showState('Not saved', true);
  else if (unsaved.length === 0) showState('Saved');
  const label = unsent?.querySelector('.buttons > button')?.textContent;
  if (label) showNotice('unsent', element('p', '', `Your change is not saved until you choose “${label}”.`));
  else clearNotice('unsent');
}

function showOutage(isSignedOut: boolean): void {
  showState('Not saved yet', true);
  const signIn = Object.assign(element('a', '', 'Sign in in a new tab'), { href: '/sign-in', target: '_blank' });
  const words = isSignedOut
    ? ['Your session has ended. ', signIn, ', and what you typed here will be saved.']
    : ['The server cannot be reached. Keep this page open, and what you typed will be saved when it is back.'];
  showNotice('connection', element('p', '', ...words));
}

/** Tries until the server answers someone who is signed in. `onSilence` is called when a try may have arrived unanswered. */
async function request(url: string, init: RequestInit, onSilence?: () => void) {
  for (;;) {
    const answer = await fetch(url, { ...init, signal: AbortSignal.timeout(TIME_OUT) })
      .then(async (response) => ({ status: response.status, url: response.url, text: await response.text() }))
      .catch(() => void onSilence?.());
    const isSignedOut = !!answer && (answer.status === 401 || new URL(answer.url).pathname.startsWith('/sign-in'));
    if (answer && !isSignedOut && ![429, 502, 503, 504].includes(answer.status)) {
      clearNotice('connection');
      return answer;
    }
    showOutage(isSignedOut);
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  }
}

let refreshTimer: ReturnType<typeof setTimeout> | undefined;

async function refresh(address = location.href): Promise<void> {
  clearTimeout(refreshTimer);
  const { status, text } = await request(address, {});
  await clickEnded();
  const fresh = new DOMParser().parseFromString(text, 'text/html');
  const next = fresh.querySelector('main .page:has(#draft)');
  clearNotice('page');
  if (!next) {
    const gone = 'What this page shows has been removed, published or discarded.';
    return showNotice('page', element('p', '', status === 404 ? gone : 'This page could not be refreshed. Reload it.'));
  }
  const rivals = refreshPage(next, sendings);
  sendings.clear();
  if (address !== location.href) {
    history.replaceState(null, '', address);
    document.title = fresh.title;
    document.querySelector<HTMLElement>('main [autofocus]')?.focus();
  }
  for (const [form, field, shown] of rivals) holdRival(form, field, shown, () => save(form));
  if (document.querySelector('[data-refresh-soon]')) refreshSoon();
}

export function refreshSoon(): void {
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(() => enqueue(() => refresh()), REFRESH_AFTER);
}

interface Sending {
  /** Present if the user sent the form, with the button if they used one. */
  readonly submitter?: HTMLElement | null;
  /** The user has agreed to what else the edit changes. */
  readonly isConfirmed?: boolean;
}

function bodyOf(form: HTMLFormElement, { submitter, isConfirmed }: Sending): URLSearchParams {
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (submitter?.getAttribute('name'))
    body.append(submitter.getAttribute('name') ?? '', submitter.getAttribute('value') ?? '');
  // The revision does the work of these, and more finely.
  body.delete('_shown');
  body.delete('_rows');
  body.set('revision', String(draftState().revision));
  if (isConfirmed) body.set('confirm', 'yes');
  return body;
}

function failureIn(text: string): readonly Problem[] {
  try {
    return JSON.parse(text).problems;
  } catch {
    // A proxy answered, and not the server.
    return [{ message: 'The server refused this, and did not say why.' }];
  }
}

async function send(form: HTMLFormElement, sending: Sending): Promise<void> {
  const { submitter } = sending;
  const isCommand = !isAutosaved(form) || !!submitter?.matches('[name], [formaction]');
  await clickEnded();
  if (!form.isConnected || isHeld(form)) return;
  clearNotice('done');
  clearProblems(form);
  refused.delete(form);
  if (!isCommand && !fieldsOf(form).some(isTyped)) return;

  showState('Saving…');
  const sent: Sent = new Map(fieldsOf(form).map((field) => [field.key, read(field)]));
  const unconfirmed = sendings.get(form) ?? { unanswered: [] };
  sendings.set(form, unconfirmed);
  const { revision } = draftState();
  const done = submitter?.dataset.done;
  const { status, text } = await request(
    submitter?.getAttribute('formaction') ?? form.getAttribute('action') ?? '',
    { method: 'POST', headers: { accept: 'application/json' }, body: bodyOf(form, sending) },
    () => void unconfirmed.unanswered.push(sent),
  );

  if (status === 200) {
    unconfirmed.accepted = sent;
    if (done) showDone(done);
    if (!isAutosaved(form)) {
      // A form that adds something is emptied for the next, and one that changes something takes what is now saved.
      // What was typed while it was on its way stays.
      for (const field of fieldsOf(form)) if (isSame(read(field), sent.get(field.key) ?? [])) write(field, field.saved);
      forget(keyOf(form) ?? '');
      sendings.delete(form);
    }
    const { location: onward }: { location?: string } = JSON.parse(text);
    return refresh(onward && new URL(onward, location.href).href);
  }
  await clickEnded();
  const consequences = failureIn(text).filter(({ field }) => field === 'confirm');
  // The queue waits for the answer, so the edit is confirmed on the revision of which the consequences were told.
  if (consequences.length > 0) {
    showState('Waiting for you');
    return (await askToConfirm(consequences)) ? send(form, { ...sending, isConfirmed: true }) : undefined;
  }
  if (status === 409) await refresh();
  const isOvertaken = draftState().revision !== revision;
  // The fresh page has taken in the colleague's change, and has held the form if both changed one field.
  if (isOvertaken && !isCommand) return send(form, sending);
  refused.add(form);
  // What else the edit changes may be different now, so it is confirmed anew.
  const again = isOvertaken && form.isConnected ? [button('Make it anyway', () => save(form, { submitter }))] : [];
  // After its first sentence, a conflict quotes lines of the files. The fresh page shows the same in words.
  showProblems(form, failureIn(text).slice(0, status === 409 ? 1 : undefined), ...again);
}

export const save = (form: HTMLFormElement, sending: Sending = {}): void => enqueue(() => send(form, sending));
