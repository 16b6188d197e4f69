// Why a board has no tiling, and the nearest questions that have one.
import { html, nothing } from 'lit';
import { button, toolbar } from '../shell/controls';
import type { Argument, BoardSummary, Remedies, Size } from '../shell/core';
import { reason } from '../shell/displays';
import { squareName, word } from '../shell/formats';
import type { Content, Host } from '../shell/view';

/** Beside the answer: what stands in the way, and what to try instead. */
export function whyImpossible(
  host: Host,
  size: Size,
  { obstacle, remedies }: BoardSummary,
): Content {
  if (!obstacle) return nothing;
  const ways = host.quiz ? nothing : toolbar(remedyButtons(host, size, remedies));
  return [reason(word(host.text.tromino.obstacles, obstacle)), ways];
}

/** Under the board: the argument that is `drawn` on it. */
export function proof(host: Host, drawn: Argument | undefined): Content {
  return drawn
    ? html`<p class="argument">${word(host.text.tromino.arguments, drawn)}</p>`
    : nothing;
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
