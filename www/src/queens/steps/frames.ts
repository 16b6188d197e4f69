// A queens trace, step after step, for a sheet or an animation.
import type { Language } from '../../locales';
import type { BoardPart, StepSource } from '../../shell/view';
import { type Cursor, type Place, placeAt } from './cursor';
import { narrate } from './narration';

export function stepSource(
  lang: Language,
  { shown, last }: Cursor,
  { search, bookmark: start }: Place,
  boardAt: (place: Place) => BoardPart,
): StepSource {
  return {
    shown,
    last,
    async *frames(run, first) {
      let bookmark = start;
      for (let step = first; ; ) {
        const slice = await run.call('traceSlice', search, bookmark, { step: `${step}` });
        bookmark = slice.bookmark;
        if (slice.arrived) {
          const place = placeAt(search, bookmark);
          yield { step: step++, caption: narrate(lang, place), board: boardAt(place) };
        }
        if (slice.last) return;
      }
    },
  };
}
