// A trial in words: how far it has got, what it comes to, and what is said of each line.
import { html, nothing } from 'lit';
import { findingList, sentences } from '../check/findings';
import type { Note } from '../sandbox/protocol';
import { button } from '../shell/controls';
import { bigAnswer, notice } from '../shell/displays';
import { word } from '../shell/formats';
import type { Content, Host } from '../shell/view';
import type { LineMark } from './editor';
import { oneLine } from './strip';
import type { Trial } from './trial';

const WARNINGS: Note['kind'][] = [
  'warning',
  'assignment',
  'uninitialised',
  'mayNotReturn',
  'stdName',
];

export function wordsFor(host: Host, { kind, detail = '' }: Note): string {
  return host.text.code.notes[kind](detail);
}

export function lineMarks(host: Host, notes: Note[]): LineMark[] {
  return notes.flatMap((note) =>
    note.line
      ? {
          line: note.line,
          message: wordsFor(host, note),
          severity: WARNINGS.includes(note.kind) ? 'warning' : 'error',
        }
      : [],
  );
}

export function noteList(host: Host, notes: Note[], goTo: (line: number) => void): Content {
  return findingList(
    notes.map((note) => {
      const { line } = note;
      const words = wordsFor(host, note);
      return {
        words: line ? host.text.code.onLine(line, words) : words,
        isWarning: WARNINGS.includes(note.kind),
        pick: line ? () => goTo(line) : undefined,
      };
    }),
  );
}

export function headline(host: Host, { summary, standing, failure }: Trial): Content {
  const text = host.text.code;
  if (!summary) return nothing;
  const { verdict, passed, cases, upto } = summary;
  const isRight = verdict === 'right';
  const [first] = standing?.cases ?? [];
  const facts = isRight
    ? cases === 1 && first
      ? text.onlyCase(first.case)
      : text.passed(passed, cases, upto)
    : failure && text.failedOn(oneLine(failure.input));
  return bigAnswer(text.verdicts[verdict], facts || nothing, isRight ? 'good' : 'bad');
}

/** What bears on the whole verdict, and not on one case. */
export function remarks(host: Host, { verdict, standing }: Trial): Content {
  const text = host.text.code;
  const slow = standing?.cases.find(({ grade }) => grade === 'slow');
  return sentences(
    verdict?.remark && word(text.remarks, verdict.remark),
    verdict?.summary.verdict === 'right' &&
      slow &&
      text.slow(oneLine(slow.input), standing?.seconds ?? 0),
    verdict?.listsOne && text.listsOne(),
  );
}

export function progress(host: Host, { loading, isBuilt, standing, language }: Trial): Content {
  const text = host.text.code;
  const name = host.text.player.listings[language];
  if (loading === undefined)
    return html`<p class="quiet">${isBuilt ? (standing?.form ? text.judging : text.findingForm) : text.compiling}</p>`;
  return html`<div class="progress"><div><progress aria-label=${host.text.shell.progress} value=${loading}></progress>
    <small>${loading < 1 ? text.loading(name) : text.starting(name)}</small></div></div>`;
}

/** Why the program cannot be run here, and the way round it. */
export function cannotRun(host: Host, why: string): Content {
  const check = host.quiz
    ? nothing
    : button(host.text.code.wayNames.check, () => host.set({ view: 'check' }));
  return html`<div role="alert">${notice(why, 'bad', check)}</div>`;
}
