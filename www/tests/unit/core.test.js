// A bug in a call to the core comes with its cause.
import { expect, test } from 'vitest';
import { core } from '../../src/shell/core';

test('a bad argument is named', () => {
  expect(() => core.classSize({ rows: 8 }, [])).toThrow(/bad size: .*missing field `cols`/);
});

test('a panic gives its message each time, and the next call works', () => {
  const surface = { width: 90, height: 90, pixelRatio: 1 };
  const marks = { preview: [{ row: 99, col: 0 }] };
  const board = { params: [['view', 'play']], isRevealed: true, marks };
  for (const _ of [1, 2]) expect(() => core.figure({ board }, surface)).toThrow(/on the board/);
  expect(core.readCount('1,408')).toBe('1408');
});
