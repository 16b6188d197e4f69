// Back and a reload return to where the reader was in a view. The browser's own way comes too soon,
// before the view is drawn.
import { Work } from '../shell/work';

/** By then, a lesson's figures have taken their heights. */
const SETTLING_MS = 2000;

/** Notes where each view is scrolled to, and gives the function that goes back there. */
export function keepScroll(element: HTMLElement): () => void {
  const work = Work.of(element);
  const name = (): string =>
    `scroll ${element.getAttribute('puzzle') ?? 'queens'} ${element.getAttribute('view')}`;
  let wanted: number | undefined;
  let patience: ReturnType<typeof setTimeout> | undefined;
  const giveUp = (): void => {
    wanted = undefined;
  };
  const goBack = (): void => {
    if (wanted !== undefined) scrollTo(0, wanted);
  };
  history.scrollRestoration = 'manual';
  addEventListener('scroll', () => work.set(name(), scrollY));
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, giveUp, { capture: true, passive: true });
  new ResizeObserver(goBack).observe(element);
  return () => {
    wanted = work.get<number>(name()) || undefined;
    clearTimeout(patience);
    patience = setTimeout(giveUp, SETTLING_MS);
    goBack();
  };
}
