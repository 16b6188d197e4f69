// Why a board has no tiling, and the nearest questions that have one.
import { html, nothing } from 'lit';
import { type Language, textIn } from '../locales';
import { button, toolbar } from '../shell/controls';
import type { BoardSummary, NoTiling, Remedies, Size } from '../shell/core';
import { squareName, word } from '../shell/formats';

import type { Content, Host } from '../shell/view';

export function obstacleText(lang: Language, obstacle: NoTiling): string {
  return word(textIn(lang).tromino.obstacles, obstacle);
}

/** Under the board: the argument that is drawn on it, and what to try instead. */
export function whyImpossible(host: Host, size: Size, summary: BoardSummary | undefined): Content {
  if (!summary?.obstacle) return nothing;
  const { argument, remedies } = summary;
  const proof =
    argument && html`<p class="argument">${word(host.text.tromino.arguments, argument)}</p>`;
  return [proof ?? nothing, host.quiz ? nothing : toolbar(remedyButtons(host, size, remedies))];
}

function remedyButtons(host: Host, size: Size, remedies: Remedies): Content[] {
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
