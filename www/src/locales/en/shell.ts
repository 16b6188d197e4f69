import type { ViewName } from '../../shell/core';

export const shell = {
  languageName: 'English',
  needsScripts: 'Boardcover needs JavaScript.',
  title: 'Boardcover: queens and trominoes',
  puzzles: 'Puzzle',
  views: 'View',
  viewNames: {
    solve: 'Solve',
    steps: 'Steps',
    play: 'Play',
    table: 'Table',
    code: 'Code',
    learn: 'Learn',
  } satisfies Record<Exclude<ViewName, 'check'>, string>,
  darkTheme: 'Dark theme',
  options: 'More options',
  keys: 'Keys',
  reveal: 'Reveal the answer',
  boardAsText: 'The board as text',
  boardRole: 'board',
  less: (name: string) => `Decrease: ${name}`,
  more: (name: string) => `Increase: ${name}`,
  progress: 'Progress',
  counting: 'Counting',
  timeLeft: (time: string) => `about ${time} left`,
  agesLeft: 'over a thousand years left',
  stop: 'Stop',
  stopped: 'Stopped',
  resume: 'Carry on',
  retry: 'Try again',

  reset: 'Reset',
  clear: 'Clear',
  workerReplaced: 'A worker stopped unexpectedly. It was replaced, and its work was redone.',
  faults: {
    died: 'A worker stopped unexpectedly and was replaced, but the work could not be finished.',
    blocked:
      'Web Workers are blocked here. The page’s Content Security Policy needs: worker-src blob:',
  },
  bug: (cause: string) => `Boardcover has a bug, and this figure stopped: ${cause}`,
  wasmBlocked:
    "WebAssembly could not start. If the page has a Content Security Policy, it needs: script-src 'wasm-unsafe-eval'",
  close: 'Close',
};
