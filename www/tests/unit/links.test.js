// What a link is read as, and what is said of a bad one.
import { expect, test } from 'vitest';
import { VIEWS } from '../../src/shell/core';
import { describeError } from '../../src/shell/input-errors';
import { linkTo, PARAMS, readParams } from '../../src/shell/params';
import LINKS from '../links.json';

const read = (link) => readParams(Object.fromEntries(new URLSearchParams(link)));
const complaint = (link) => describeError('en', read(link).error);

const TROMINO = 'puzzle=tromino';

test.each([
  ['n=33&m=1', '32×32'],
  ['n=2x33&m=1', '32×32'],
  ['m=1025', '1,024'],
  ['view=play&n=33&m=1', '32×32'],
  ['view=steps&n=33', '32×32'],
  [`${TROMINO}&k=-1`, '0 to 30'],
  [`${TROMINO}&k=31`, 'limit is 30'],
  [`${TROMINO}&n=4097x4095`, '4096×4096'],
  [`${TROMINO}&view=play&n=16x17`, '16×16'],
  [`${TROMINO}&view=steps&n=12`, 'power of 2'],
  [`${TROMINO}&view=check&n=1025`, '1024×1024'],
])('%s names the limit', (link, limit) => {
  expect(complaint(link)).toContain(limit);
});

test.each([
  ['n=0', 'least allowed is 1'],
  ['n=-3', 'negative'],
  ['n=2.5', 'not a whole number'],
])('%s gets its cause', (link, cause) => {
  expect(complaint(link)).toContain(cause);
});

test('a long value is cut short in its message', () => {
  expect(complaint(`n=${'9'.repeat(400)}`)).toMatch(/^n cannot be “9{40}…”: .*32×32/);
});

test('the good pinned links cover every view and every parameter', () => {
  const good = LINKS.filter(({ bad }) => !bad).map(({ link }) => new URLSearchParams(link));
  const views = good.map((params) => `${params.get('puzzle')} ${params.get('view') ?? 'solve'}`);
  expect(new Set(views).size).toBe(Object.values(VIEWS).flat().length);
  expect(PARAMS.filter((name) => !good.some((params) => params.has(name)))).toEqual([]);
});

test('a link drops our parameters from the query, and keeps the others', () => {
  expect(linkTo('https://example.org/?N=4&week=2#old', { puzzle: 'queens', m: '6' })).toBe(
    'https://example.org/?week=2#puzzle=queens&m=6',
  );
});

test.each(['view=steps', `${TROMINO}&view=steps`])('%s refuses an endless step unread', (link) => {
  for (const digits of [30_000, 1_000_000])
    expect(read(`${link}&step=${'7'.repeat(digits)}`).error.cause.kind).toBe('longerThanAnyTrace');
  expect(read(`${link}&step=${'0'.repeat(500)}7`).state.step).toBe('7');
});
