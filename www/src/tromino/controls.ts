// The controls that give the board, shared by every tromino view.

import { field } from '../shell/controls';
import type { Size } from '../shell/core';
import { sizeParam } from '../shell/formats';
import type { Content, Host } from '../shell/view';

const isPowerOfTwo = ({ rows, cols }: Size): boolean =>
  rows === cols && Number.isInteger(Math.log2(rows));

/** A 2^k board is halved or doubled, and any other changed by a row and a column. */
export function steppedSize(size: Size, by: number, doubles = isPowerOfTwo(size)): Size {
  const stepped = (side: number): number => (doubles ? side * 2 ** by : side + by);
  return { rows: stepped(size.rows), cols: stepped(size.cols) };
}

/** + and − go on as they began, so that each reverses the other: from 7 to 8, and back to 7. */
export function sizeField(
  host: Host,
  size: Size,
  label = host.text.tromino.controls.size,
): Content {
  const name = `sizes ${host.value('view')}`;
  const last = host.work.get<{ size: Size; doubles: boolean }>(name);
  const follows =
    last &&
    [-1, 0, 1].some(
      (by) => sizeParam(steppedSize(last.size, by, last.doubles)) === sizeParam(size),
    );
  const doubles = follows ? last.doubles : isPowerOfTwo(size);
  host.work.set(name, { size, doubles });
  return field(host, 'n', { label, step: (by) => sizeParam(steppedSize(size, by, doubles)) });
}

export function holeField(host: Host): Content {
  return field(host, 'hole', { label: host.text.tromino.controls.hole });
}
