// The controls that give the board, shared by every tromino view.

import { field } from '../shell/controls';
import type { Size } from '../shell/core';
import { sizeParam } from '../shell/formats';
import type { Content, Host } from '../shell/view';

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
  return field(host, 'n', { label, step });
}

export function holeField(host: Host): Content {
  return field(host, 'hole', { label: host.text.tromino.controls.hole });
}
