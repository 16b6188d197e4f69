// CodeMirror's own sheet is in no layer, so only a theme can override it.
import { EditorView } from '@codemirror/view';

export const theme = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--ink)' },
  // The rest of a long line stands further in than its start is likely to.
  '.cm-line': { paddingLeft: 'calc(6px + 10ch)', textIndent: '-10ch' },
  '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { padding: '0 0 0 6px' },
  '.cm-tooltip': { border: '1px solid var(--border)', background: 'var(--paper)' },
  '.cm-lintRange-error': { backgroundColor: 'color-mix(in srgb, var(--bad) 12%, transparent)' },
  '.running-line': {
    background: 'color-mix(in srgb, var(--toneB) 28%, transparent)',
    boxShadow: 'inset 3px 0 var(--warning)',
  },
  '.tok-keyword': { color: 'var(--accent)' },
  '.tok-number, .tok-bool, .tok-meta': { color: 'var(--warning)' },
  '.tok-string, .tok-string2, .tok-typeName': { color: 'var(--good)' },
  '.tok-comment': { color: 'var(--muted)' },
});
