// The controls that give the board, shared by every tromino view.

import { field } from '../shell/controls';
import type { Size } from '../shell/core';
import { sizeParam } from '../shell/formats';
import type { Content, Host } from '../shell/view';

/** A 2^k board is halved or doubled, and any other changed by a row and a column. */
export function steppedSize({ rows, cols }: Size, by: number): Size {
  const isPowerOfTwo = rows === cols && Number.isInteger(Math.log2(rows));
  const stepped = (side: number): number => (isPowerOfTwo ? side * 2 ** by : side + by);
  return { rows: stepped(rows), cols: stepped(cols) };
}

export function sizeField(
  host: Host,
  size: Size,
  label = host.text.tromino.controls.size,
): Content {
  const step = (by: number): string => sizeParam(steppedSize(size, by));
  return field(host, 'n', { label, step });
}

export function holeField(host: Host): Content {
  return field(host, 'hole', { label: host.text.tromino.controls.hole });
}
