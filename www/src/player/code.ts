// The code of a trace, as pseudocode or as a real program, with the running line marked.
import { html, nothing } from 'lit';
import { fileOf, openInCode, sourceOf, translated } from '../code/programs';
import { button, choice } from '../shell/controls';
import type { Listing } from '../shell/core';
import type { Content, Host } from '../shell/view';
import { following } from './following';

const COPY_ICON = 'M9 9h11v11H9zM15 5V4H4v11h1';

export interface Code {
  /** The lines in order, by name. */
  pseudocode: Record<string, string>;
  /** The names of the running lines. */
  running: string[];
  /** A file in examples/programs, without its extension. */
  program: string;
  /** Finds a named line in the program, in either language. */
  patterns: Record<string, RegExp>;
  /** By their names in the program. One without a value yet is left out. */
  variables: Record<string, string | number | undefined>;
  /** Said of a program that does not answer quite the question on screen. */
  caveat?: string;
}

type Line = [text: string, isRunning: boolean];

export function linesOf(code: Code, listing: Listing): Line[] {
  const { pseudocode, running, program, patterns } = code;
  if (listing === 'pseudo')
    return Object.entries(pseudocode).map(([name, line]) => [line, running.includes(name)]);
  const lines = fileOf(`programs/${program}`, listing).trimEnd().split('\n');
  return lines.map((line) => [line, running.some((name) => patterns[name]?.test(line))]);
}

export function codePanel(host: Host, listing: Listing, code: Code): Content {
  const text = host.text.player;
  const lines = linesOf(code, listing).map(
    ([line, isRunning]): Line => [translated(host, line), isRunning],
  );
  const items = lines.map(([line, isRunning]) => {
    const at = line.search(/(#|(?<![\w)] )\/\/) /);
    return html`<li aria-current=${isRunning ? 'step' : nothing}>${at < 0 ? line : [line.slice(0, at), html`<i>${line.slice(at)}</i>`]}</li>`;
  });
  const copy = (): void => host.copy(lines.map(([line]) => `${line}\n`).join(''));
  const variables = Object.entries(code.variables).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  );
  const isProgram = listing !== 'pseudo';
  const source = sourceOf(host, `programs/${code.program}`, isProgram ? listing : 'python');
  return html`<section class="code ${isProgram ? 'program' : ''}">
    <header>${choice(host, 'listing', text.panels.code, text.listings)}${button(text.copyCode, copy, { icon: { path: COPY_ICON }, iconOnly: true })}</header>
    <ol class="listing" tabindex="0" aria-label=${text.listings[listing]} ${following(`${listing} ${code.program} ${code.running} ${variables}`)}>${items}</ol>
    ${isProgram ? html`<pre class="variables">${variables.join('  ')}</pre>` : nothing}
    <footer><small>${text.fromZero} ${isProgram ? code.caveat : nothing}</small>${openInCode(host, host.text.code.editAndRun, source)}</footer>
  </section>`;
}
