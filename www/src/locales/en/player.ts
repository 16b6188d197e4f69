import { grouped } from '../../shell/formats';
import { counted } from './grammar';

export const player = {
  player: 'Player',
  first: 'First step',
  back: 'Step back',
  play: 'Play',
  pause: 'Pause',
  forward: 'Step forward',
  over: 'Step over the call',
  out: 'Step out of the call',
  last: 'Last step',
  scrubber: 'Position in the trace',
  position: (step: bigint, last: bigint | undefined) =>
    `Step ${grouped(step)}${last === undefined ? '' : ` of ${grouped(last)}`}`,
  goTo: 'Go to step',
  speed: 'Speed',
  perSecond: (steps: number) => `${grouped(steps)} a second`,

  space: 'Space',
  slower: 'Slower',
  faster: 'Faster',
  fullScreen: 'Full screen',
  show: 'Show',
  panels: { code: 'Code', stack: 'Call stack', tree: 'Tree', lines: 'Lines', totals: 'Totals' },
  listings: { pseudo: 'Pseudocode', cpp: 'C++', python: 'Python' },
  copyCode: 'Copy the code',
  fromZero: 'Code counts from 0: r3c4 = board[2][3].',
  /** A comment in one of the programs, which are written in English. */
  comment: (english: string) => english,
  wholeTree: 'Whole tree',
  treeHelp: (nodes: number) =>
    `The whole tree, of ${counted(nodes, 'node')}. Click one, or use the arrow keys, to go to its call.`,
  enlarge: 'Enlarge',
  treeAs: (format: string) => `Tree as ${format}`,
  treeTooLarge:
    'A tree is drawn whole up to 2,000 nodes, and this one has more. Try a smaller board.',
  emptyStack: 'No call is running.',
  earlierCalls: (calls: number) => `… ${calls} more`,
};
