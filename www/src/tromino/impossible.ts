// Why a board has no tiling, and the nearest questions that have one.
import { nothing } from 'lit';
import { catalogue, grouped, squareName, type Wording, word } from '../shell/catalogue';
import { button } from '../shell/controls';
import type { Language, NoTiling, Remedies, Size } from '../shell/core';

import type { Content, Host } from '../shell/view';

const reasons = catalogue<Wording<NoTiling>>(
  {
    area: ({ squares }) =>
      `Each piece covers 3 squares, and 3 does not divide the ${grouped(squares)} to be covered.`,
    sideOfOne: () => 'A piece needs two rows and two columns, and this board has a side of 1.',
    threeByOdd: () => 'A strip 3 wide fills only two lines at a time, and its length is odd.',
    badHole: () => 'This hole leaves squares that no pieces can cover.',
  },
  {
    area: ({ squares }) => `每块骨牌覆盖 3 格，而要覆盖的 ${grouped(squares)} 格不是 3 的倍数。`,
    sideOfOne: () => '一块骨牌要占两行两列，而这个棋盘有一边长为 1。',
    threeByOdd: () => '宽为 3 的长条只能两格两格地向前铺，而它的长度是奇数。',
    badHole: () => '特殊方格在这里时，总有方格无法覆盖。',
  },
);

const messages = catalogue(
  {
    noHole: 'Remove the hole',
    holeAt: (square: string) => `Put the hole on ${square}`,
    meantK: (k: number, side: number) => `Did you mean k = ${k}? Show ${side}×${side}`,
  },
  {
    noHole: '去掉特殊方格',
    holeAt: (square) => `把特殊方格放在 ${square}`,
    meantK: (k, side) => `是指 k = ${k} 吗？显示 ${side}×${side}`,
  },
);

export function obstacleText(lang: Language, obstacle: NoTiling): string {
  return word(reasons[lang], obstacle);
}

export function remedyButtons(host: Host, size: Size, remedies: Remedies): Content[] {
  const text = messages[host.lang];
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
