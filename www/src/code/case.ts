// One case: its input, which the reader may change, what was printed, and what was expected.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../shell/controls';
import type { Content, Host } from '../shell/view';
import type { Shown } from './trial';

const MOST_LINES = 200;
const MOST_CHARACTERS = 500;

function excerpt(host: Host, printed: string): string {
  const lines = printed.trimEnd().split('\n', MOST_LINES + 1);
  const cut = (line: string): string =>
    line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS)}…` : line;
  return (
    lines.map((line, index) => (index < MOST_LINES ? cut(line) : '…')).join('\n') ||
    host.text.code.nothing
  );
}

export class CasePanel {
  /** What the reader has typed in place of the case's input. */
  typed: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly runOn: (input: string) => void,
  ) {}

  render(shown: Shown | undefined, canRun: boolean): Content {
    const { host } = this;
    const text = host.text.code;
    const input = this.typed ?? shown?.input.trimEnd() ?? '';
    const onInput = ({ target }: Event): void => {
      this.typed = (target as HTMLTextAreaElement).value;
      host.requestUpdate();
    };
    const block = (title: string, content: string | undefined): Content =>
      content === undefined
        ? nothing
        : html`<div class="field"><span>${title}</span><pre tabindex="0" role="group" aria-label=${title}>${excerpt(host, content)}</pre></div>`;
    const { ran, inspected } = shown ?? {};
    return html`<div class="field own-input"><label for="own-input">${text.input}</label><div class="joined">
        <textarea id="own-input" rows=${input.split('\n').length} spellcheck="false" autocapitalize="off" .value=${live(input)} @input=${onInput}></textarea>
        ${button(text.runInput, () => this.runOn(`${input.trimEnd()}\n`), { disabled: !canRun })}
      </div></div>
      ${shown?.isOwn ? html`<p>${inspected ? text.ownGrade(text.grades[inspected.grade]) : text.notACase}</p>` : nothing}
      <div class="outputs">${block(text.printed, ran?.output)}${block(inspected?.case.queens === undefined ? text.expectedTiling : text.expected, inspected?.expected)}</div>
      ${block(text.errors, ran?.errors.trim() || undefined)}`;
  }
}
