// Highlighting and completion for the rules language. Both come from the language's own parser.
import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { type Extension, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { completeRules } from '../../../language/complete.js';
import { highlightRules } from '../../../language/highlight.js';

const marksIn = (doc: Text) =>
  Decoration.set(
    highlightRules(doc.toString()).map(({ role, start, end }) =>
      Decoration.mark({ class: `rules-${role}` }).range(start, end),
    ),
  );

const highlighting = StateField.define({
  create: ({ doc }) => marksIn(doc),
  update: (marks, { docChanged, newDoc }) => (docChanged ? marksIn(newDoc) : marks),
  provide: (field) => EditorView.decorations.from(field),
});

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  // The page's refresh keeps this up to date with a colleague's new question.
  const vocabulary = JSON.parse(document.getElementById('vocabulary')?.textContent ?? 'null');
  const found = completeRules(state.doc.toString(), pos, vocabulary);
  if (!found) return null;
  const { from, names, keywords } = found;
  const options = [
    ...names.map(({ id, label }) => ({ label: id, detail: label, boost: 1 })),
    ...keywords.map((label) => ({ label })),
  ];
  // Where a line may end, an open list would take the Enter that was meant to end it.
  const typed = state.sliceDoc(from, pos);
  const isNameDue = names.length > 0 && /[a-z] $/.test(state.sliceDoc(Math.max(0, pos - 2), pos));
  const isUnfinished = typed === '' ? isNameDue : !options.some(({ label }) => label === typed);
  return explicit || isUnfinished ? { from, options } : null;
}

/** The list shows this many at a time and never scrolls, since a part that scrolls would have to take the focus. */
const MOST_SHOWN = 10;

export const rulesLanguage: Extension = [
  highlighting,
  autocompletion({ override: [complete], icons: false, maxRenderedOptions: MOST_SHOWN }),
];
