// CodeMirror, set up for a student's program. It is started only once Code is opened.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension, Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { clamp } from '../shell/clamp';
import type { ProgramLanguage } from '../shell/core';
import { theme } from './editor-theme';

const RUNNING = Decoration.line({ class: 'running-line', attributes: { 'aria-current': 'step' } });
const GRAMMARS = { python: pythonLanguage, cpp: cppLanguage };

export interface EditorOwner {
  /** Whether the text may become `text`. */
  allows(text: string): boolean;
  /** `replacesAll` if little or nothing of the last text is left. */
  edited(text: string, replacesAll: boolean): void;
}

export interface LineMark {
  line: number;
  message: string;
  severity: 'error' | 'warning';
}

/** The step by which `text` is indented. */
function indentOf(text: string): string {
  return text.match(/[:{]\s*\n(\t| {2,4})/)?.[1] ?? '    ';
}

function replacesAll({ changes, startState: { doc } }: Transaction): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed > doc.length / 2;
}

export class Editor {
  /** With no root of its own, it would put its style sheet in the host's document. */
  private readonly view = new EditorView({
    root: document.createElement('div').attachShadow({ mode: 'open' }),
  });
  private readonly label = new Compartment();
  private readonly running = new Compartment();
  private shown = { key: '', label: '', marks: '' };
  private runningLine: number | undefined;

  constructor(private readonly owner: EditorOwner) {}

  /** Puts the editor in `box`, which is in the page by now. */
  attach(box: Element): void {
    if (this.view.dom.parentNode !== box) box.append(this.view.dom);
    this.view.setRoot(box.getRootNode() as ShadowRoot);
  }

  /** Undo can take back a change of text, though not one of language. */
  show(text: string, language: ProgramLanguage, label: string, marks: LineMark[]): void {
    const { view, shown } = this;
    const labelled = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    const isOtherText = text !== view.state.doc.toString();
    if (language !== shown.key) {
      const extensions = [
        GRAMMARS[language],
        this.label.of(labelled),
        this.running.of([]),
        this.extensions(),
      ];
      view.setState(EditorState.create({ doc: text, extensions }));
    } else if (isOtherText) {
      const annotations = [Transaction.remote.of(true), isolateHistory.of('full')];
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({
        changes,
        selection: { anchor: 0 },
        annotations,
        filter: false,
        effects: this.running.reconfigure([]),
      });
      view.scrollDOM.scrollTop = 0;
    }
    if (isOtherText || language !== shown.key) [shown.marks, this.runningLine] = ['', undefined];
    if (label !== shown.label) view.dispatch({ effects: this.label.reconfigure(labelled) });
    if (JSON.stringify(marks) !== shown.marks)
      view.dispatch(
        setDiagnostics(
          view.state,
          marks.flatMap((mark) => this.diagnostic(mark)),
        ),
      );
    this.shown = { key: language, label, marks: JSON.stringify(marks) };
  }

  /** Marks the line that is running, and brings it into the editor's sight without moving the page. */
  showRunning(line: number | undefined): void {
    const { view } = this;
    if (line === this.runningLine) return;
    this.runningLine = line;
    const { from } = view.state.doc.line(clamp(line ?? 1, 1, view.state.doc.lines));
    const mark = EditorView.decorations.of((now) =>
      Decoration.set(
        from <= now.state.doc.length ? RUNNING.range(now.state.doc.lineAt(from).from) : [],
      ),
    );
    view.dispatch({ effects: this.running.reconfigure(line ? mark : []) });
    const [{ top, height }, box] = [view.lineBlockAt(from), view.scrollDOM];
    if (
      line &&
      (top < box.scrollTop + height || top > box.scrollTop + box.clientHeight - 2 * height)
    )
      box.scrollTop = top - box.clientHeight / 2;
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const { to } = doc.line(Math.min(line, doc.lines));
    this.view.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(to, { y: 'center' }),
    });
    this.view.focus();
  }

  private diagnostic({ line, message, severity }: LineMark): Diagnostic {
    const { doc } = this.view.state;
    const { to, text } = doc.line(Math.min(line, doc.lines));
    return { from: to - text.trimStart().length, to, message, severity };
  }

  private extensions(): Extension {
    return [
      lineNumbers(),
      EditorView.lineWrapping,
      indentUnit.compute(['doc'], ({ doc }) => indentOf(doc.toString())),
      lintGutter(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      theme,
      // Ctrl+Enter is left to the view, which runs the program.
      keymap.of([
        ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorState.changeFilter.of(
        ({ docChanged, newDoc }) => !docChanged || this.owner.allows(newDoc.toString()),
      ),
      // The view takes a dropped file, in place of the whole text.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ state, transactions }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
          this.owner.edited(state.doc.toString(), transactions.some(replacesAll));
      }),
    ];
  }
}
