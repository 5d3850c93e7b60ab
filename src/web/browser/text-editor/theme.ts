import { EditorView } from '@codemirror/view';

export const theme = EditorView.theme({
  '&': {
    height: 'max(22rem, 100vh - 25rem)',
    fontSize: '0.8125rem',
    border: '1px solid var(--edge)',
    borderRadius: '0.25rem',
  },
  '&.cm-focused': { outline: '2px solid var(--brand)' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55', borderRadius: 'inherit' },
  '.cm-gutters': { color: 'var(--soft)', backgroundColor: 'var(--page)' },
  '.cm-activeLine': { backgroundColor: '#14508c0d' },
  '.cm-completionDetail': { fontFamily: 'system-ui, sans-serif', fontStyle: 'normal' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: 'none', fontFamily: 'var(--mono)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--brand)' },
  '.cm-diagnostic': { maxWidth: '36rem' },
  '.cm-lintRange-error': { backgroundColor: '#fdeeec' },
  '.rules-statement': { color: 'var(--brand-dark)', fontWeight: '700' },
  '.rules-keyword': { color: '#6a2fa0' },
  '.rules-number': { color: 'var(--warn)' },
  '.rules-text': { color: 'var(--good)' },
  '.rules-comment': { color: 'var(--soft)', fontStyle: 'italic' },
});
