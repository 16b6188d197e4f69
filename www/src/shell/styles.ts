// Every .css file under src is part of the element's one style sheet, in one of its layers.
import { type CSSResult, unsafeCSS } from 'lit';
import { cssVariables } from './palette';

/** A later layer wins, whatever its selectors. Each sheet in `layouts/` is a layer of that name. */
const LAYERS = [
  'shell',
  'parts',
  'narrated',
  'workings',
  'wide',
  'checking',
  'editor',
  'fullscreen',
];

const sheets = import.meta.glob<string>('../**/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});

function layerOf(path: string): string {
  if (path.startsWith('./styles/')) return 'shell';
  return path.match(/\/layouts\/(.+)\.css$/)?.[1] ?? 'parts';
}

const themes = `.app{${cssVariables('light')}}@media screen{.app[data-theme=dark]{${cssVariables('dark')}}}`;
const layered = Object.entries(sheets).map(([path, css]) => `@layer ${layerOf(path)}{${css}}`);

export const styles: CSSResult = unsafeCSS(
  `@layer ${LAYERS.join()};${layered.join('')}@layer shell{${themes}}`,
);
