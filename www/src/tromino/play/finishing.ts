// Asking a worker, a slice at a time, whether a position can be finished.
import type { Board, Outlook } from '../../shell/core';
import type { Run } from '../../shell/job';

export async function outlookOf(run: Run, board: Board, pieces: string): Promise<Outlook> {
  let search: Uint8Array = new Uint8Array();
  for (;;) {
    const slice = await run.call('finishingSlice', board, pieces, search);
    if (slice.outlook) return slice.outlook;
    search = slice.search;
  }
}

/** How many moves back the latest of `earlier` that can be finished is, if one can. */
export async function movesBackToLive(
  run: Run,
  board: Board,
  earlier: string[],
): Promise<number | undefined> {
  for (const [index, pieces] of earlier.entries()) {
    if ((await outlookOf(run, board, pieces)).kind === 'live') return index + 1;
  }
  return undefined;
}
