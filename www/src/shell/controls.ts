// The controls that every view builds from. Each acts at once.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Activity } from './activity';
import type { ParamName } from './core';
import { type IconName, icon } from './icons';
import { describeCause } from './input-errors';
import type { Content, Host } from './view';

interface ButtonOptions {
  icon?: IconName | { path: string };
  /** Shows only the icon; the label becomes its tooltip and accessible name. */
  iconOnly?: boolean;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** Its name for a host's style sheet. */
  part?: string;
}

/** The label of the last button clicked. */
let lastClicked = '';

export function button(
  label: string,
  act: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { iconOnly, primary, disabled, pressed } = options;
  const onClick = ({ detail }: MouseEvent): void => {
    // The second half of a double-click must not land on a button that the first half brought.
    if (disabled || (detail > 1 && label !== lastClicked)) return;
    lastClicked = label;
    act();
  };
  // aria-disabled, since a button that is truly disabled under the keyboard loses the focus.
  return html`<button type="button" class="button ${iconOnly ? 'icon-only' : ''} ${primary ? 'primary' : ''}"
    title=${iconOnly ? label : nothing} aria-label=${iconOnly ? label : nothing}
    aria-disabled=${disabled ? 'true' : nothing} aria-pressed=${pressed ?? nothing}
    part=${options.part ?? nothing} @click=${onClick}
  >${options.icon ? icon(options.icon) : nothing}${iconOnly ? nothing : html`<span>${label}</span>`}</button>`;
}

interface FieldOptions {
  label: string;
  /** The text one step down (−1) or up (1). Adds − and + buttons, which stop at the limits. */
  step?(by: -1 | 1): string | number | undefined;
  /** In place of setting the parameter. */
  set?(text: string, activity?: Activity): void;
  placeholder?: string;
  /** An emptied field returns the parameter to its default. */
  optional?: boolean;
  /** An emptied field changes nothing. */
  waitsWhenEmpty?: boolean;
  wide?: boolean;
}

/** Keeps the state from being written over a text field for as long as it is being edited. */
export function editing(
  host: Host,
  field: string,
  state: string,
): { text: string; listener: (event: Event) => void } {
  return {
    text: host.draft?.field === field ? host.draft.text : state,
    /** For `focus`, `blur`, and `input` before any other handler. */
    listener: ({ type, target }) =>
      host.edit(type === 'blur' ? undefined : { field, text: (target as HTMLInputElement).value }),
  };
}

/** A text field for a parameter. It keeps what was typed, right or wrong. */
export function field(host: Host, name: ParamName, options: FieldOptions): TemplateResult {
  const { label, step } = options;
  const { text: value, listener } = editing(host, name, host.param(name));
  const set =
    options.set ??
    ((text: string, activity?: Activity) =>
      host.set({ [name]: options.optional && !text ? undefined : text }, activity));
  const stepped = (by: -1 | 1): string | number | undefined => {
    const next = step?.(by);
    return host.errorAfter({ [name]: next })?.param.name === name ? undefined : next;
  };
  const stepBy = (by: -1 | 1): void => {
    const next = stepped(by);
    if (next !== undefined) set(`${next}`);
  };
  const onInput = (event: InputEvent): void => {
    const text = (event.target as HTMLInputElement).value;
    listener(event);
    if (options.waitsWhenEmpty && !text.trim()) return;
    // The 1 on the way to 12 deserves no entry of its own in the history.
    const isUnfinished = text.startsWith(value) || host.error?.param.name === name;
    set(text, { kind: 'typing', field: name, startsEntry: !isUnfinished });
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!step || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    stepBy(event.key === 'ArrowUp' ? 1 : -1);
  };
  const text = host.text.shell;
  const stepper = (by: -1 | 1): Content =>
    step
      ? button((by < 0 ? text.less : text.more)(label), () => stepBy(by), {
          icon: by < 0 ? 'minus' : 'plus',
          iconOnly: true,
          disabled: stepped(by) === undefined,
        })
      : nothing;
  const isBad = host.error?.param.name === name;
  return html`<div class="field ${options.wide ? 'wide' : ''}">
    <label for="field-${name}">${label}</label>
    <div class="joined">${stepper(-1)}<input id="field-${name}" name=${name} type="text"
      autocomplete="off" autocapitalize="off" spellcheck="false" placeholder=${options.placeholder ?? nothing}
      aria-invalid=${isBad} aria-describedby=${isBad ? 'problem' : nothing}
      .value=${live(value)} @input=${onInput} @focus=${listener} @blur=${listener} @keydown=${onKey}>${stepper(1)}</div>
    ${isBad && host.error ? html`<small class="cause" aria-hidden="true">${describeCause(host.lang, host.error.cause)}</small>` : nothing}
  </div>`;
}

export function checkbox(
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  const onChange = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label class="checkbox"><input type="checkbox" .checked=${live(isOn)} @change=${onChange}>${label}</label>`;
}

/** A checkbox for a parameter that is 0 by default. */
export function toggle(host: Host, name: ParamName, label: string): TemplateResult {
  const isOn = host.value(name) === '1';
  return checkbox(label, isOn, (isOn) => host.set({ [name]: isOn ? 1 : undefined }));
}

/** A row of choices for a parameter. */
export function choice(
  host: Host,
  name: ParamName,
  label: string,
  names: Record<string, string>,
  choose = (value: string): void => host.set({ [name]: value }),
): TemplateResult {
  const choices = Object.entries(names).map(([value, text]) =>
    button(text, () => choose(value), { pressed: value === host.value(name) }),
  );
  return html`<div class="field wide" role="group" aria-label=${label}>
    <span aria-hidden="true">${label}</span><div class="joined segmented">${choices}</div>
  </div>`;
}

/** Buttons side by side, wrapping where there is no room. */
export function toolbar(...items: Content[]): TemplateResult {
  return html`<div class="toolbar">${items}</div>`;
}
