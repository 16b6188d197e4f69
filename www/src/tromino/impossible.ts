// Why a board has no tiling, and the nearest questions that have one.
import { nothing } from 'lit';
import { type Language, textIn } from '../locales';
import { button } from '../shell/controls';
import type { NoTiling, Remedies, Size } from '../shell/core';
import { squareName, word } from '../shell/formats';

import type { Content, Host } from '../shell/view';

export function obstacleText(lang: Language, obstacle: NoTiling): string {
  return word(textIn(lang).tromino.obstacles, obstacle);
}

export function remedyButtons(host: Host, size: Size, remedies: Remedies): Content[] {
  const text = host.text.tromino.remedies;
  const { withoutHole, hole, sideAsPower: side } = remedies;
  const keptHole = host.value('hole') === 'none' ? undefined : host.value('hole');
  return [
    withoutHole ? button(text.noHole, () => host.set({ hole: undefined })) : nothing,
    hole
      ? button(text.holeAt(squareName(hole)), () => host.set({ hole: squareName(hole) }))
      : nothing,
    side && !host.errorAfter({ n: side, hole: keptHole })
      ? button(text.meantK(size.rows, side), () => host.set({ n: side, hole: keptHole }))
      : nothing,
  ];
}
