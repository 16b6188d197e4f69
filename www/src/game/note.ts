import { html } from 'lit';
import type { Content } from '../shell/view';

/** The state of play in a line, and the progress of any search behind it. */
export function playNote(line: string, isWon: boolean, progress: Content): Content {
  return html`<div class="play-note reason"><p role="status" class=${isWon ? 'won' : ''}>${line}</p>${progress}</div>`;
}
