// A queens trace, step after step, for a sheet or an animation.

import type { Language } from '../../locales';
import { core, type Place } from '../../shell/core';
import { untilDone } from '../../shell/tasks';
import type { BoardPart, StepSource } from '../../shell/view';
import type { Cursor } from './cursor';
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
      for (let [step, from] = [first, start]; ; step++) {
        const target = { step: `${step}` };
        const { bookmark, arrived, last } = await untilDone(run, 'trace', { search, from, target });
        const place = core.placeAt(search, bookmark);
        if (arrived) yield { step, caption: narrate(lang, place), board: boardAt(place) };
        if (last) return;
        from = bookmark;
      }
    },
  };
}
