// The core's colours, for the canvas and the style sheet.
import { type Paint, STYLE, type Theme } from './core';

const COLOURS = new Map<string, readonly [light: string, dark: string]>(STYLE.colours);

/** `backdrop` goes behind an exported picture. */
export function colourOf(paint: Paint | 'backdrop', theme: Theme): string {
  return COLOURS.get(`${paint}`)?.[theme === 'dark' ? 1 : 0] ?? '';
}

function variable(paint: Paint | string): string {
  return `--${/^\d/.test(`${paint}`) ? 'ramp' : ''}${paint}`;
}

/** A paint as a CSS value, for legends and anything else drawn in the DOM. */
export function cssColour(paint: Paint): string {
  return `var(${variable(paint)})`;
}

/** The palette as CSS custom properties: `--ink`, `--toneA`, `--ramp0` and so on. */
export function cssVariables(theme: Theme): string {
  const entries = [...COLOURS.keys()].map(
    (it) => `${variable(it)}:${colourOf(it as Paint, theme)}`,
  );
  return `color-scheme:${theme};${entries.join(';')}`;
}
