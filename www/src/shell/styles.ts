// Every .css file under src is part of the element's one style sheet, the shell's first.
import { type CSSResult, unsafeCSS } from 'lit';
import { cssVariables } from './palette';

const shell = import.meta.glob<string>('./styles/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});
const views = import.meta.glob<string>(['../**/*.css', '!./styles/*'], {
  query: '?inline',
  import: 'default',
  eager: true,
});

const themes = `.app{${cssVariables('light')}}@media screen{.app[data-theme=dark]{${cssVariables('dark')}}}`;

export const styles: CSSResult = unsafeCSS(
  [...Object.values(shell), themes, ...Object.values(views)].join(''),
);
