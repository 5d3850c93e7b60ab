// Asks the server's checker about the text as it is typed, apart from saving it.
import { linter, type Diagnostic as Mark } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { ViewPlugin } from '@codemirror/view';
import type { Diagnostic } from '../../../base/diagnostic.js';
import { count } from '../../../base/words.js';
import { draftState } from '../editor/page.js';
import { hiddenValue } from '../typing/fields.js';

const PAUSE = 100;
const TIME_OUT = 30_000;

export function offsetOf(doc: Text, line = 1, column = 1): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(from + column - 1, to);
}

function markOf(doc: Text, { severity, message, line, column, excerpt = '' }: Diagnostic): Mark {
  const from = offsetOf(doc, line, column);
  const length = /\^*$/.exec(excerpt)?.[0].length ?? 0;
  const to = Math.min(from + length, doc.lineAt(from).to);
  return { from, to, severity, message: message.replace(/`([^`]*)`/g, '“$1”') };
}

async function askChecker(form: HTMLFormElement, text: string): Promise<Diagnostic[]> {
  const path = hiddenValue(form, 'path') ?? '';
  const response = await fetch(`${draftState().href}/text/check`, {
    method: 'POST',
    headers: { accept: 'application/json' },
    body: new URLSearchParams({ _csrf: hiddenValue(form, '_csrf') ?? '', path, text }),
    signal: AbortSignal.timeout(TIME_OUT),
  });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  const { diagnostics }: { diagnostics: Diagnostic[] } = await response.json();
  return diagnostics.filter(({ file }) => file === path);
}

function inWords(diagnostics?: readonly Diagnostic[]): string {
  if (!diagnostics) return 'It could not be checked just now.';
  const [first] = diagnostics;
  if (!first) return 'No problems in this file.';
  return `${count(diagnostics.length, 'problem')}, ${diagnostics.length > 1 ? 'the first ' : ''}on line ${first.line ?? 1}.`;
}

export function checking(form: HTMLFormElement, status: HTMLElement): Extension {
  let last: Promise<unknown> = Promise.resolve();
  let hasFailed = false;
  let checkedRevision = draftState().revision;
  const check = linter(
    async (view) => {
      const { doc } = view.state;
      // One question is asked at a time, and none about a text that has changed while it waited.
      const asked = last.then(() => (view.state.doc === doc ? askChecker(form, doc.toString()) : undefined));
      last = asked.catch(() => undefined);
      const diagnostics = await asked.catch(() => undefined);
      if (view.state.doc !== doc) return [];
      hasFailed = !diagnostics;
      checkedRevision = draftState().revision;
      if (status.textContent !== inWords(diagnostics)) status.textContent = inWords(diagnostics);
      return diagnostics?.map((diagnostic) => markOf(doc, diagnostic)) ?? [];
    },
    {
      delay: PAUSE,
      // A change to another file can make or mend a problem in this one.
      needsRefresh: ({ transactions }) =>
        transactions.some((each) => each.isUserEvent('refresh')) &&
        (hasFailed || checkedRevision !== draftState().revision),
    },
  );
  const hearRefreshes = ViewPlugin.define((view) => {
    document.addEventListener('draft-refreshed', () => view.dispatch({ userEvent: 'refresh' }));
    return {};
  });
  return [check, hearRefreshes];
}
