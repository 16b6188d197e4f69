import { grouped } from '../../shell/formats';
import type { Messages } from '..';

export const player: Messages['player'] = {
  player: '播放器',
  first: '第一步',
  back: '后退一步',
  play: '播放',
  pause: '暂停',
  forward: '前进一步',
  over: '跳过这次调用',
  out: '跳出当前调用',
  last: '最后一步',
  scrubber: '执行进度',
  position: (step, last) =>
    `第 ${grouped(step)}${last === undefined ? '' : ` / ${grouped(last)}`} 步`,
  goTo: '跳到第几步',
  speed: '速度',
  perSecond: (steps) => `每秒 ${grouped(steps)} 步`,

  space: '空格',
  slower: '减速',
  faster: '加速',
  code: '伪代码',
  stack: '调用栈',
  emptyStack: '当前没有调用。',
  earlierCalls: (calls) => `… 还有 ${calls} 层`,
};
