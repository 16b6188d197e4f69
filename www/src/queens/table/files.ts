// The table's downloads: CSV, and test data for a judge.
import { Zip, ZipPassThrough } from 'fflate';
import { html } from 'lit';
import { button, toolbar } from '../../shell/controls';
import { type CountTable, core, type JudgeCase } from '../../shell/core';
import type { Content, Host } from '../../shell/view';

export function csvButtons(host: Host, table: CountTable): Content {
  const text = host.text.queensTable;
  const download = (): void =>
    host.download('queens.csv', new Blob([core.tableCsv(table)], { type: 'text/csv' }));
  return [
    button(text.copyCsv, () => host.copy(core.tableCsv(table))),
    button(text.downloadCsv, download, { icon: 'download' }),
  ];
}

/** `1.in`, `1.out` and so on, which is how most judges take their cases. */
function zipped(cases: JudgeCase[]): Blob {
  // The streaming form stores the files as they are, which keeps the compressor out of the page.
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk as Uint8Array<ArrayBuffer>));
  const store = (name: string, text: string): void => {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(new TextEncoder().encode(text), true);
  };
  for (const [index, { input, output }] of cases.entries()) {
    store(`${index + 1}.in`, input);
    store(`${index + 1}.out`, output);
  }
  zip.end();
  return new Blob(chunks, { type: 'application/zip' });
}

export function judgeData(host: Host, table: CountTable): Content {
  const text = host.text.queensTable;
  const cases = core.judgeCases(table);
  const lines = (part: keyof JudgeCase): Blob =>
    new Blob(
      cases.map((each) => each[part]),
      { type: 'text/plain' },
    );
  const offer = (label: string, name: string, content: () => Blob): Content =>
    button(label, () => host.download(name, content()), { disabled: cases.length === 0 });
  return html`<details class="judge-data"><summary>${text.judge}</summary>
    <p class="quiet">${text.judgeNote(cases.length)}</p>
    ${toolbar(
      offer(text.zip, 'queens-tests.zip', () => zipped(cases)),
      offer(text.inputs, 'queens.in', () => lines('input')),
      offer(text.outputs, 'queens.out', () => lines('output')),
    )}
  </details>`;
}
