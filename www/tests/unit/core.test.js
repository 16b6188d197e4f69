// A bug in a call to the core comes with its cause.
import { expect, test } from 'vitest';
import { core } from '../../src/shell/core';

test('a bad argument is named', () => {
  expect(() => core.classSize({ rows: 8 }, [])).toThrow(/bad size: .*missing field `cols`/);
});

test('a panic says what and where, each time', () => {
  const scene = core.emptyScene({ width: 90, height: 90, pixelRatio: 1 });
  const broken = { ...scene, layers: [{ fill: { ...scene.layers[0].fill, paint: '99' } }] };
  for (const _ of [1, 2]) {
    expect(() => core.svgOf(broken, 'light', '')).toThrow(/palette\.rs.*\n.*index out of bounds/);
  }
  expect(core.readCount('1,408')).toBe('1408');
});
