// Why a board has no tiling, and the nearest questions that have one.
import { html, nothing } from 'lit';
import { button, toolbar } from '../shell/controls';
import type { Argument, BoardSummary, NoTiling, Remedies, Size } from '../shell/core';
import { reason } from '../shell/displays';
import { squareName, word } from '../shell/formats';
import type { Content, Host } from '../shell/view';

export function whyImpossible(host: Host, obstacle: NoTiling): Content {
  return reason(word(host.text.tromino.obstacles, obstacle));
}

/** What to try instead, if the board has no tiling. */
export function remedies(
  host: Host,
  size: Size,
  summary: BoardSummary | undefined,
): Content | undefined {
  return summary?.obstacle && toolbar(remedyButtons(host, size, summary.remedies));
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
