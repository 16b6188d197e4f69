// The marks of many programs, as a table and as a CSV file.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { unparse } from 'papaparse';
import { button } from '../shell/controls';
import type { CodeState } from '../shell/core';
import { jobProgress } from '../shell/displays';
import { word } from '../shell/formats';
import type { Content, Host } from '../shell/view';
import type { Mark, Marking } from './marking';
import { oneLine } from './strip';
import { wordsFor } from './verdict';

/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';

function why(host: Host, { mostSourceBytes }: CodeState, { name, reason }: Mark): string {
  const text = host.text.code;
  switch (reason?.kind) {
    case undefined:
      return '';
    case 'language':
      return host.text.marks.otherLanguage;
    case 'empty':
      return host.text.marks.empty;
    case 'slow':
      return host.text.marks.slow(oneLine(reason.input));
    case 'tooLong':
      return text.tooLong(mostSourceBytes >> 10);
    case 'unread':
      return host.text.check.refusals.unread(name, 0);
    case 'unavailable':
      return text.unavailable[reason.cause](reason.detail);
    case 'note': {
      const words = wordsFor(host, reason.note);
      return reason.note.line ? text.onLine(reason.note.line, words) : words;
    }
    case 'clause':
      return word(host.text.follow.facts(reason.clause.line), reason.clause.fact);
    case 'case':
      return host.text.marks.failsOn(text.failedOn(oneLine(reason.input)));
  }
}

function exerciseOf(host: Host, { exercise, cases }: Mark): string {
  return cases ? host.text.code.exercises[exercise ?? 'own'] : '';
}

/** Verdicts and faults are as `judge --json` names them, so that a formula works in any language. */
function csvOf(host: Host, state: CodeState, marks: Mark[]): Blob {
  const fields = ['file', 'verdict', 'passed', 'cases', 'exercise', 'fault', 'explanation'];
  const data = marks.map((mark) => [
    mark.name,
    mark.verdict,
    mark.passed,
    mark.cases,
    exerciseOf(host, mark),
    mark.fault,
    why(host, state, mark),
  ]);
  const csv = unparse({ fields, data }, { escapeFormulae: /^\s*[=+\-@＝＋－＠]|^[\t\r]/ });
  return new Blob([BYTE_ORDER_MARK, csv, '\r\n'], { type: 'text/csv' });
}

export function marksTable(
  host: Host,
  state: CodeState,
  marking: Marking,
  open: (mark: Mark) => void,
): Content {
  const { marks, job } = marking;
  if (!marks) return nothing;
  const text = host.text.marks;
  const { done, total } = marks;
  const row = (mark: Mark): Content => {
    const { name, source, verdict, passed, cases } = mark;
    return html`<tr>
      <th scope="row">${source === undefined ? name : html`<button type="button" @click=${() => open(mark)}>${name}</button>`}</th>
      <td class=${verdict}>${verdict === 'not-run' ? host.text.code.notRun : host.text.code.verdicts[verdict]}</td>
      <td>${cases ? html`${passed} / ${cases} <small>${exerciseOf(host, mark)}</small>` : nothing}</td>
      <td>${why(host, state, mark)}</td>
    </tr>`;
  };
  const save = (): void => host.download(`${host.puzzle}-marks.csv`, csvOf(host, state, done));
  const right = done.filter(({ verdict }) => verdict === 'right').length;
  const show = (section: Element | undefined): void => {
    if (section && marking.isNew) queueMicrotask(() => section.scrollIntoView());
    marking.isNew &&= !section;
  };
  return html`<section class="marks" ${ref(show)}>
    <header><h3>${text.title(done.length, total, right)}</h3>${button(host.text.queensTable.downloadCsv, save, { icon: 'download', disabled: done.length === 0 })}</header>
    <div class="note">${jobProgress(host, job, text.marking)}</div>
    <table><thead><tr>${text.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead><tbody>${done.map(row)}</tbody></table>
  </section>`;
}
