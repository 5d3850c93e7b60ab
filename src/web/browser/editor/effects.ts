// Keeps the panel of effects up to date. It asks apart from the saves, so that it never holds one up.
import { draftState } from './page.js';
import { refreshSoon } from './saving.js';

/** As `effectsSummary` gives it. */
interface Summary {
  readonly revision: number;
  readonly as_of: string;
  readonly finished: boolean;
  readonly progress: { readonly done: number; readonly total: number } | null;
  readonly isMoving: boolean;
  readonly assessments: string;
  readonly checks: string;
  readonly key: string;
}

const TIME_OUT = 30_000;
const ASK_AGAIN_AFTER = 50;

/** The revision that the panel speaks of. */
let shownRevision = -1;
let isAsking = false;

function say(part: string, text: string): void {
  const place = document.getElementById(`effects-${part}`);
  if (place && place.textContent !== text) place.textContent = text;
}

function show(assessments: string, { checks = '', isMoving = false, progress, as_of }: Partial<Summary> = {}): void {
  say('assessments', assessments);
  say('checks', checks);
  const time = as_of && !progress && new Date(as_of).toLocaleTimeString([], { timeStyle: 'short' });
  say('time', time ? `As of ${time}` : '');
  document.getElementById('effects-panel')?.classList.toggle('warn', isMoving);
  const bar = document.querySelector<HTMLProgressElement>('#effects-panel progress');
  if (bar) Object.assign(bar, { hidden: !progress, max: progress?.total || 1, value: progress?.done ?? 0 });
}

async function ask(): Promise<Summary> {
  const response = await fetch(`${draftState().href}/effects/summary`, {
    headers: { accept: 'application/json' },
    redirect: 'error',
    signal: AbortSignal.timeout(TIME_OUT),
  });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.json();
}

async function follow(): Promise<void> {
  for (;;) {
    const summary = await ask();
    if (summary.revision < draftState().revision) continue;
    shownRevision = summary.revision;
    show(summary.assessments, summary);
    if (summary.finished) {
      // A screen reader hears only the outcome, and only when that differs from the last.
      say('announcement', `${summary.assessments} ${summary.checks}`);
      const details = document.getElementById('effects-details');
      if (details && details.dataset.key !== summary.key) refreshSoon();
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_AFTER));
  }
}

export async function showEffects(): Promise<void> {
  if (shownRevision < draftState().revision) show('Working out what this would change…');
  if (isAsking) return;
  isAsking = true;
  // The editor's next look at the draft tries again.
  await follow().catch(() => show('What this would change could not be worked out just now.'));
  isAsking = false;
}
