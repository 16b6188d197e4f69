// The programs that Steps shows, and the numbers that the lessons quote.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { LANGUAGES, textIn } from '../../src/locales';
import { linesOf } from '../../src/player/code';
import { codeAt as queensCode } from '../../src/queens/steps/code';
import { core } from '../../src/shell/core';
import { grouped } from '../../src/shell/formats';
import { readParams } from '../../src/shell/params';
import { codeAt as trominoCode } from '../../src/tromino/steps/workings';

const SLOW = { timeout: 120_000 };
const FILES = readdirSync('examples/programs');
const folder = mkdtempSync(join(tmpdir(), 'boardcover-'));
afterAll(() => rmSync(folder, { recursive: true }));

const sourceOf = (name) => readFileSync(`examples/programs/${name}`, 'utf8');
const stateOf = (link) => readParams(Object.fromEntries(new URLSearchParams(link))).state;

/** A function from the program's input to its output. */
function build(name, source = sourceOf(name)) {
  const path = join(folder, name);
  writeFileSync(path, source);
  const isPython = name.endsWith('.py');
  if (!isPython) execFileSync('g++', ['-std=c++11', '-Wall', '-Werror', path, '-o', `${path}.exe`]);
  const [command, ...args] = isPython ? ['python3', path] : [`${path}.exe`];
  return (input) => execFileSync(command, args, { input, encoding: 'utf8' }).trim();
}

function count(n, m) {
  const { problem, amount } = stateOf(`n=${n}&m=${m}`);
  const job = core.countJob(problem, { count: amount });
  const [tasks, sums] = [[core.countTask(job)], []];
  while (tasks.length > 0) {
    const { tally, rest } = core.countSlice(tasks.pop());
    for (const [index, part] of tally.entries()) sums[index] = (sums[index] ?? 0n) + BigInt(part);
    tasks.push(...rest);
  }
  return core.finishCount(job, sums.map(String)).done.count;
}

test.each(FILES.filter((name) => name.startsWith('queens')))('%s counts', SLOW, (name) => {
  const run = build(name);
  const cases = name.includes('classic')
    ? [1, 3, 4, 8].map((n) => [n, n])
    : [
        [1, 1],
        [3, 0],
        [3, 1],
        [4, 5],
        [5, 3],
        [6, 5],
        [6, 6],
        [8, 5],
      ];
  for (const [n, m] of cases) expect(run(`${n} ${m}\n`), `${n} ${m}`).toBe(count(n, m));
});

test.each(FILES.filter((name) => name.startsWith('tromino')))('%s tiles', SLOW, (name) => {
  const run = build(name);
  expect(run('0\n1 1\n')).toBe('0');
  for (const [k, row, col] of [
    [1, 2, 1],
    [2, 1, 2],
    [3, 5, 4],
    [4, 4, 13],
    [6, 64, 33],
  ]) {
    const params = { puzzle: 'tromino', view: 'steps', k: `${k}`, hole: `r${row}c${col}` };
    const { last } = stateOf(`${new URLSearchParams(params)}`);
    const board = {
      params: Object.entries({ ...params, step: last }),
      isRevealed: true,
      marks: undefined,
    };
    const ours = core.figureText(board, true).replace('#', '0').match(/\d+/g);
    const theirs = run(`${k}\n${row} ${col}\n`).match(/\d+/g);
    expect(theirs).toEqual(ours);
  }
});

const PYTHON_TRACER = `import sys
def note(frame, event, _):
    if frame.f_code.co_filename != "program": return None
    if event in ("call", "line"): print("@", frame.f_lineno)
    return note
sys.settrace(note)
exec(compile(SOURCE, "program", "exec"), {})`;

/** The numbers of the lines that a real run goes through, in order. In C++, only the `wanted` ones. */
function linesRun(program, listing, input, wanted) {
  const name = `${program}.${listing === 'cpp' ? 'cpp' : 'py'}`;
  const noting = (line, index) => {
    const note = `std::cout << "@ ${index + 1}\\n"`;
    if (!wanted.has(index + 1)) return line;
    if (line.startsWith('void')) return `${line} ${note};`;
    return /^\s*(int|Set|vector)/.test(line) ? `${note}; ${line}` : `if (${note}) ${line}`;
  };
  const source =
    listing === 'cpp'
      ? sourceOf(name).split(/\r?\n/).map(noting).join('\n')
      : PYTHON_TRACER.replace('SOURCE', JSON.stringify(sourceOf(name)));
  return [...build(name, source)(input).matchAll(/@ (\d+)/g)].map(([, line]) => Number(line));
}

/** Each step marks lines, and a real run goes through all the marked lines in the same order. */
function expectTrueMarks(codes, input) {
  for (const listing of ['cpp', 'python']) {
    const marks = codes.map((code) =>
      linesOf(code, listing).flatMap(([, isRunning], index) => (isRunning ? index + 1 : [])),
    );
    const run = linesRun(codes[0].program, listing, input, new Set(marks.flat()));
    let reached = 0;
    for (const [step, lines] of marks.entries()) {
      expect([1, 2, 3], `${listing}, step ${step}`).toContain(lines.length);
      for (const line of lines) {
        reached = run.indexOf(line, reached) + 1;
        expect(reached, `${listing}, step ${step}, line ${line}`).toBeGreaterThan(0);
      }
      for (const [name, value] of Object.entries(codes[step].variables))
        if (value !== undefined)
          expect(linesOf(codes[step], listing).join('\n')).toMatch(new RegExp(`\\b${name}\\b`));
    }
  }
}

test.each([
  'n=4&m=3',
  'n=4&m=2&method=exercise',
  'n=4&m=3&method=exercise',
  'n=4&m=4&method=pruned',
  'n=5&m=3&method=pruned',
  'n=4&m=n&method=classic',
])('every step of %s marks lines that a real run takes', SLOW, (link) => {
  const { problem, amount, method } = stateOf(`view=steps&${link}`);
  const search = { problem, queens: amount.exactly, method };
  const codes = [];
  for (let step = 0, at; !at?.last; step++) {
    at = core.slice('trace', { search, from: at?.bookmark, target: { step: `${step}` } }).done;
    codes.push(queensCode('en', core.placeAt(search, at.bookmark)));
  }
  expectTrueMarks(codes, `${problem.size.rows} ${amount.exactly}\n`);
});

test.each([0, 1])('so does every tromino step, with levels=%d', SLOW, (switched) => {
  const { board, levels, last } = stateOf(`puzzle=tromino&view=steps&levels=${switched}`);
  const snapshots = Array.from({ length: Number(last) + 1 }, (_, step) =>
    core.tilingStepSnapshot(board, levels, `${step}`),
  );
  // A return marks the line of its call, which is not run again.
  const forward = snapshots.filter(({ action, path }) => action !== 'leave' || path.length === 1);
  expectTrueMarks(
    forward.map((snapshot) => trominoCode('en', snapshot, levels)),
    '3\n1 1\n',
  );
});

test('every comment is translated', () => {
  const starters = readdirSync('examples/starters').map((name) => `../starters/${name}`);
  const comments = [...FILES, ...starters].flatMap((name) =>
    sourceOf(name).match(/(?<=(?:^| {2})(?:#|\/\/) ).*/gm),
  );
  for (const lang of LANGUAGES.slice(1))
    expect(comments.filter((it) => textIn(lang).player.comment(it) === it)).toEqual([]);
});

test('the lessons have the same figures in every language', () => {
  const figures = (lang) => textIn(lang).lessons.match(/<board-cover .*>|href=".*?"/g);
  for (const lang of LANGUAGES) expect(figures(lang)).toEqual(figures('en'));
});

test.each([
  [8, 'search(r + 1, placed);', ''],
  [206, 'if (placed == m) {', 'if (r == n) return;\n  if (placed == m) {'],
  [
    1408,
    'if (controlled(r, c)) continue;',
    'if (col[c] || diag[c - r + n - 1]) continue;\n    bool was = anti[r + c];',
    'mark(r, c, false);',
    'mark(r, c, false); anti[r + c] = was;',
  ],
  [46736, 'if (none_open())', ''],
  [3376, 'c - r + n - 1', 'r > c ? r - c : c - r'],
])('the mistake that the lessons say gives %d does', SLOW, (wrong, ...edits) => {
  let source = sourceOf('queens-textbook.cpp');
  for (let at = 0; at < edits.length; at += 2) source = source.replaceAll(edits[at], edits[at + 1]);
  expect(build('mistaken.cpp', source)('8 5')).toBe(`${wrong}`);
  for (const lang of LANGUAGES)
    expect(textIn(lang).lessons).toMatch(new RegExp(`(gives|得到)\\s+${grouped(wrong)}\\b`));
});
