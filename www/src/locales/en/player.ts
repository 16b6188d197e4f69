import { grouped } from '../../shell/formats';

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
  code: 'Pseudocode',
  stack: 'Call stack',
  emptyStack: 'No call is running.',
  earlierCalls: (calls: number) => `… ${calls} more`,
};
