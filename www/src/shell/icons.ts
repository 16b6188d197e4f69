// Line icons on a 24 × 24 grid.
import { html, type TemplateResult } from 'lit';

const ICONS = {
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  previous: 'm14 6-6 6 6 6',
  next: 'm10 6 6 6-6 6',
  first: 'm17 6-6 6 6 6M7 6v12',
  last: 'm7 6 6 6-6 6M17 6v12',
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14M15 5v14',
  random: 'M5 5h14v14H5zM9 9h.01M15 9h.01M12 12h.01M9 15h.01M15 15h.01',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  link: 'm9.5 14.5 5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  download: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  external: 'M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5',
  moon: 'M19.5 14.5a8 8 0 1 1-10-10 6.5 6.5 0 0 0 10 10z',
  close: 'm6 6 12 12M18 6 6 18',
  tick: 'm5 13 4 4L19 7',
};

export type IconName = keyof typeof ICONS;

/** One of the named icons, or a view's own path data. */
export function icon(shape: IconName | { path: string }): TemplateResult {
  const path = typeof shape === 'string' ? ICONS[shape] : shape.path;
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}/></svg>`;
}
