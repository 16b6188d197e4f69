// Every colour, for the page and its pictures alike. The tones are Okabe and Ito's hues for
// colour-blind readers, lightened so that dark numbers read on them.
import type { Paint, Role, Theme } from './core';

type Palette = Record<Role | 'panel' | 'rule' | 'onAccent', string> & { ramp: string[] };

export const PALETTES: Record<Theme, Palette> = {
  light: {
    paper: '#fbfaf7',
    panel: '#f1eee7',
    rule: '#dedad0',
    ink: '#1f2430',
    muted: '#5b6270',
    border: '#8a877f',
    lightSquare: '#f5f0e4',
    darkSquare: '#dbd1ba',
    accent: '#1a5fb8',
    onAccent: '#ffffff',
    good: '#11734b',
    bad: '#bb321a',
    warning: '#955800',
    hole: '#1f2430',
    pieceInk: '#1f2430',
    toneA: '#8fc7ee',
    toneB: '#f3bd61',
    toneC: '#74ccad',
    toneD: '#e6abcc',
    toneE: '#f4ed9a',
    toneF: '#b5b0e8',
    ramp: [
      '#f9fbdc',
      '#e6f4c0',
      '#c9e9b6',
      '#a5dbb9',
      '#80cdbf',
      '#61bec5',
      '#4daccc',
      '#4e9bd4',
      '#628bd9',
    ],
  },
  dark: {
    paper: '#15181e',
    panel: '#21262f',
    rule: '#333a46',
    ink: '#eeece6',
    muted: '#a4abb8',
    border: '#747d8c',
    lightSquare: '#434b5a',
    darkSquare: '#313845',
    accent: '#84bbff',
    onAccent: '#10151d',
    good: '#5fd1a0',
    bad: '#ff9480',
    warning: '#f0b54d',
    hole: '#000000',
    pieceInk: '#12151b',
    toneA: '#76b0d9',
    toneB: '#dca84f',
    toneC: '#5cb496',
    toneD: '#cf93b5',
    toneE: '#dbd484',
    toneF: '#9f9ad6',
    ramp: [
      '#e2e5c5',
      '#cfdfab',
      '#b4d6a3',
      '#93caa7',
      '#71beaf',
      '#54b0b7',
      '#44a0c0',
      '#4690c8',
      '#5981ce',
    ],
  },
};

export function colourOf(paint: Paint, theme: Theme): string {
  const palette = PALETTES[theme];
  return typeof paint === 'number' ? (palette.ramp[paint] ?? palette.ink) : palette[paint];
}

/** Behind an exported picture. A light one is white, like the page that it will sit on. */
export function backdropOf(theme: Theme): string {
  return theme === 'light' ? '#ffffff' : PALETTES[theme].paper;
}

/** A paint as a CSS value, for legends and anything else drawn in the DOM. */
export function cssColour(paint: Paint): string {
  return typeof paint === 'number' ? `var(--ramp${paint})` : `var(--${paint})`;
}

/** The palette as CSS custom properties: `--ink`, `--toneA`, `--ramp0` and so on. */
export function cssVariables(theme: Theme): string {
  const { ramp, ...roles } = PALETTES[theme];
  const entries = [...Object.entries(roles), ...ramp.map((shade, step) => [`ramp${step}`, shade])];
  return `color-scheme:${theme};${entries.map(([name, colour]) => `--${name}:${colour}`).join(';')}`;
}
