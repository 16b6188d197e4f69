// The table's downloads: CSV, and test data for a judge.
import { strToU8, zipSync } from 'fflate';
import { html } from 'lit';
import { button, toolbar } from '../../shell/controls';
import type { JudgeCase, Problem } from '../../shell/core';
import { squareList } from '../../shell/formats';
import type { Content, Host } from '../../shell/view';

export function csvButtons(host: Host, problem: Problem, csv: string): Content {
  const text = host.text.queensTable;
  const download = (): void =>
    host.download(`${fileStem(problem)}.csv`, new Blob([csv], { type: 'text/csv' }));
  return [
    button(text.copyCsv, () => host.copy(csv)),
    button(text.downloadCsv, download, { icon: 'download' }),
  ];
}

/** `1.in`, `1.out` and so on, which is how most judges take their cases. */
function zipped(cases: JudgeCase[]): Blob {
  const files = cases.flatMap(({ input, output }, index) => [
    [`${index + 1}.in`, strToU8(input)],
    [`${index + 1}.out`, strToU8(output)],
  ]);
  return new Blob([zipSync(Object.fromEntries(files)) as BlobPart], { type: 'application/zip' });
}

/** Such as `queens-attacks-with-r1c1`, so that one variation's files are not taken for another's. */
function fileStem({ attacks, unique, fixed }: Problem): string {
  const words = [attacks && 'attacks', unique && 'unique', fixed[0] && `with-${squareList(fixed)}`];
  return ['queens', ...words].filter(Boolean).join('-');
}

export function judgeData(
  host: Host,
  problem: Problem,
  cases: JudgeCase[],
  question: string,
): Content {
  const text = host.text.queensTable;
  const lines = (part: keyof JudgeCase): Blob =>
    new Blob(
      cases.map((each) => each[part]),
      { type: 'text/plain' },
    );
  const offer = (label: string, ending: string, content: () => Blob): Content =>
    button(label, () => host.download(fileStem(problem) + ending, content()), {
      disabled: cases.length === 0,
    });
  return html`<details class="judge-data"><summary>${text.judge}</summary>
    <p class="quiet">${question} ${text.judgeNote(cases.length)}</p>
    ${toolbar(
      offer(text.zip, '-tests.zip', () => zipped(cases)),
      offer(text.inputs, '.in', () => lines('input')),
      offer(text.outputs, '.out', () => lines('output')),
    )}
  </details>`;
}
