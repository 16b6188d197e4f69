// Every case in a row, filled in as it is judged. It is one control, which chooses a case.
import { html } from 'lit';
import { clamp } from '../shell/clamp';
import type { PlannedCase } from '../shell/core';
import { styles } from '../shell/style-directive';
import type { Content, Host } from '../shell/view';

const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

export function oneLine(input: string): string {
  return input.trim().replaceAll('\n', ' ⏎ ');
}

export function strip(
  host: Host,
  cases: PlannedCase[],
  input: string | undefined,
  choose: (chosen: PlannedCase) => void,
): Content {
  const text = host.text.code;
  const at = cases.findIndex((each) => each.input === input);
  const describe = ({ input, grade }: PlannedCase): string =>
    text.caseIs(oneLine(input), text.grades[grade ?? 'unrun']);
  const onKey = (event: KeyboardEvent): void => {
    const by = MOVES[event.key];
    if (by === undefined) return;
    event.preventDefault();
    choose(cases[clamp(at + by, 0, cases.length - 1)] as PlannedCase);
  };
  const sides = [...new Set(cases.map((each) => each.case.side))].map((side) => {
    const group = cases.filter((each) => each.case.side === side);
    const tiles = group.map(
      (each) =>
        html`<i class="${each.grade ?? ''} ${each.input === input ? 'chosen' : ''}" title=${describe(each)} @click=${() => choose(each)}></i>`,
    );
    return html`<div ${styles({ '--cases': group.length })}><div>${tiles}</div><small>${side}</small></div>`;
  });
  const chosen = cases[at];
  return html`<div class="strip" role="slider" tabindex="0" aria-label=${text.cases} aria-valuemin="1" aria-valuemax=${cases.length}
    aria-valuenow=${Math.max(at, 0) + 1} aria-valuetext=${chosen ? describe(chosen) : ''} @keydown=${onKey}>${sides}</div>`;
}
