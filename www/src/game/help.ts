// The buttons that help a player. Each keeps its place and its width, whether or not it applies.
import { html } from 'lit';
import { button } from '../shell/controls';
import type { Content, Host } from '../shell/view';

export interface Action {
  label?: string;
  act(): void;
}

export interface Help {
  hint: Action | undefined;
  finish: Action | undefined;
  /** The way out of a dead end. */
  wayBack: Action | undefined;
}

export function helpButtons(host: Host, help: Help): Content {
  return (['hint', 'finish', 'wayBack'] as const).map((name) => {
    const action = help[name];
    const options = { disabled: !action, primary: action && name === 'wayBack' };
    const label = action?.label ?? host.text.game[name];
    return html`<div class="help ${name}">${button(label, () => action?.act(), options)}</div>`;
  });
}
