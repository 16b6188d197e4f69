// The controls that give the board, shared by every tromino view.

import { field } from '../shell/controls';
import type { Size } from '../shell/core';
import { sizeParam } from '../shell/formats';
import type { Content, Host } from '../shell/view';

/** Sets the size, and lets go of a hole that the new board has no room for. */
function resize(host: Host, n: string, gesture?: string): void {
  const losesHole =
    host.error?.param.name !== 'hole' && host.errorAfter({ n })?.param.name === 'hole';
  host.set({ n, ...(losesHole && { hole: undefined }) }, gesture);
}

/** − and + halve and double a 2^k board, and change any other by a row and a column. */
export function sizeField(
  host: Host,
  { rows, cols }: Size,
  label = host.text.tromino.controls.size,
): Content {
  const step = (by: number): string => {
    const isPowerOfTwo = rows === cols && Number.isInteger(Math.log2(rows));
    const stepped = (side: number): number => (isPowerOfTwo ? side * 2 ** by : side + by);
    return sizeParam({ rows: stepped(rows), cols: stepped(cols) });
  };
  const set = (n: string, gesture?: string): void => resize(host, n, gesture);
  return field(host, 'n', { label, step, set });
}

export function holeField(host: Host): Content {
  return field(host, 'hole', { label: host.text.tromino.controls.hole });
}
