// Whole programs, with nothing set by hand.
import { expect, test } from '../support.js';
import { Coder, fixture } from './support.js';

const ALL = JSON.parse(fixture('manifest.json'));
/** Its bug is a missing first value, which the compiler marks and the trace does not trace back. */
const FAR_FROM_MEND = ['p51.cpp'];

for (const puzzle of ['queens', 'tromino']) {
  for (const isPython of [true, false]) {
    test(`${puzzle} in ${isPython ? 'Python' : 'C and C++'}: each gets its verdict, and its fault`, async ({
      open,
    }) => {
      test.slow();
      const coder = new Coder(await open(`puzzle=${puzzle}&view=code`));
      for (const { file, right, faults, lines, ...known } of ALL) {
        if (known.puzzle !== puzzle || file.endsWith('.py') !== isPython) continue;
        const verdict = await coder.judge(file, fixture(file));
        expect.soft(verdict.input, file).toBe(known.input.trimEnd());
        if (right) {
          expect.soft([verdict.verdict, verdict.fault], file).toEqual(['right', undefined]);
          continue;
        }
        expect.soft(verdict.case, file).toBe(known.case);
        expect.soft(faults, file).toContain(verdict.fault);
        expect.soft(known.causes, file).toEqual(expect.arrayContaining(verdict.causes));
        const isNear = verdict.lines?.some((line) =>
          lines.some((mend) => Math.abs(line - mend) <= 3),
        );
        expect.soft(isNear, `${file}: ${verdict.lines}`).toBe(!FAR_FROM_MEND.includes(file));
      }
    });
  }
}

const CPP = (body, before = '') =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${before}\nint main() {\n${body}\n}\n`;

test('C++ is stopped on the line of its bug', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  for (const [body, words] of [
    ['int a[3], i = 3; a[i] = 1;', "index 3 of 'int[3]'"],
    ['vector<int> a(3); a[3] = 1;', 'outside its array'],
    ['int n = 3, *a = new int[n]; a[n] = 1;', 'outside its array'],
    ['int *a = 0; *a = 1;', 'null pointer'],
    ['int n = 0; cout << 1 / n;', 'divides by zero'],
    ['int n; if (n = 0) cout << n;', 'To compare, write =='],
    ['int n; cout << n;', 'n is used before it has been given a value'],
    ['int n = 1 cout << n;', "expected ';'"],
  ]) {
    await coder.judge('a.cpp', CPP(body));
    await expect(coder.diagnosis).toContainText('Line 5: ');
    await expect(coder.diagnosis).toContainText(words);
    expect(await coder.markedLines()).toEqual([body]);
  }
  await expect(coder.element).toHaveAttribute('data-verdict', 'compile-error');
});

test('what g++ and Visual C++ accept is compiled', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  const windows =
    '#include "stdafx.h"\n#include <Windows.h>\n#include <conio.h>\n#include <iostream>\nusing namespace std;';
  for (const source of [
    `${windows}\nint count, y1;\nvoid main() { register int n = 3; int a[n] = {0}; count = 92 + a[2] + y1;\nclock(); cout << count; system("pause"); getch(); }`,
    '#include <stdio.h>\n#include <stdlib.h>\nint try(int n) { return n; }\nmain() { int *a = malloc(4); *a = 92; printf("%d", try(*a)); }',
  ])
    expect(await coder.judge('a.cpp', source)).toMatchObject({ verdict: 'right', input: '' });
});

test('what the page cannot do is called its own limit', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  for (const [name, source] of [
    ['a.py', 'import numpy\n'],
    ['a.py', 'import threading\nthreading.Thread().start()\n'],
    ['a.cpp', '#include <graphics.h>\nint main() {}\n'],
    ['a.cpp', CPP('try { throw 1; } catch (int) {}')],
  ]) {
    await coder.open(name, source);
    await coder.element.locator('[part=run]').click();
    await expect(coder.diagnosis).toContainText('our limit, and not your mistake');
    await expect(coder.element).not.toHaveAttribute('data-status', 'working');
  }
});

test('the variables of C++ are read from each kind of container', async ({ open }) => {
  const body = `vector<vector<int>> grid(2, vector<int>(2, 7)); string text = "a string of some length", brief = "hi";
set<int> sorted{3, 1}; unordered_set<int> hashed{4}; map<int, int> pairs{{5, 6}}; stack<int> pile; pile.push(8);
vector<bool> bits{false, true}; int n = 2, *heap = new int[n]{9, 10}, sized[n]; Point point{11, 12}; sized[1] = 13;
heap[n] = 0;`;
  const coder = new Coder(await open('view=code'));
  await coder.judge('a.cpp', CPP(body, 'struct Point { int x, y; };'));
  const cells = (name) =>
    coder.element
      .locator(`.program-variables dt:text-is("${name}") + dd td:not(:empty)`)
      .allTextContents();
  const names = ['grid', 'sorted', 'hashed', 'pairs', 'pile', 'bits', 'heap', 'sized'];
  expect((await Promise.all(names.map(cells))).map(String)).toEqual([
    '7,7,7,7',
    '1,3',
    '4',
    '5: 6',
    '8',
    'F,T',
    '9,10',
    '-1,13',
  ]);
  await expect(coder.element.locator('.program-variables p')).toHaveText(
    'text="a string of some length" brief="hi" n=2 point.x=11 point.y=12',
  );
});

test("a recursion that fills the browser's own stack is still called one", async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  const source = 'class A:\n    def go(self, a, b):\n        self.go(*(a, b))\nA().go(1, 2)\n';
  expect(await coder.judge('a.py', source)).toMatchObject({ verdict: 'crash', fault: 'endless' });
});

test('queens are accused only under the reading that fits them best', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  const unswapped = `n = int(input())
p, total = list(range(n)), 0
def go(k):
    global total
    if k == n:
        total += 1
    for i in range(k, n):
        p[k], p[i] = p[i], p[k]
        if all(abs(p[j] - p[k]) != k - j for j in range(k)):
            go(k + 1)
            p[k], p[i] = p[i], p[k]
go(0)
print(total)
`;
  expect(await coder.judge('a.py', unswapped)).toMatchObject({ verdict: 'wrong', fault: 'repeat' });
  const tooLax = `n = int(input())
cols = []
def solve(r):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        if not cols or (cols[0] != c and abs(cols[0] - c) != r):
            cols.append(c)
            total += solve(r + 1)
            cols.pop()
    return total
print(solve(0))
`;
  expect(await coder.judge('a.py', tooLax)).toMatchObject({ fault: 'attacked' });
  await expect(coder.diagnosis).toContainText('a queen on r3c2, but r2c3 attacks her');
  await coder.judge('a.py', tooLax.replace(/if not cols.*/, 'if c not in cols:'));
  await expect(coder.diagnosis).toContainText('a queen on r2c2, but r1c1 attacks her');
  const alwaysNone = CPP('int n; cin >> n; cout << 0;');
  expect(await coder.judge('a.cpp', alwaysNone)).toMatchObject({ input: '{n}', case: '1' });
});

test('a clue rests on what the program did', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  const shortLoop = `int n;
int go(int r) {
  if (r > n) return 1;
  int c, total = 0;
  for (c = 1; c < n; c++)
    if (c != r) total += go(r + 1);
  return total;
}`;
  await coder.judge('a.cpp', CPP('cin >> n; cout << go(1);', shortLoop));
  await expect(coder.diagnosis).not.toContainText('the last that it tried there was r1c1');
  const writesTheSameRow = `n, m = map(int, input().split())
rows, cols, total = [0] * m, [0] * m, 0
def sees(r, c, k):
    for i in range(k):
        if rows[i] == r or cols[i] == c or abs(rows[i] - r) == abs(cols[i] - c):
            return True
    return False
def go(first, k):
    global total
    if k == m:
        if all(sees(r, c, m) for r in range(1, n) for c in range(1, n + 1)):
            total += 1
        return
    for r in range(first, n + 1):
        for c in range(1, n + 1):
            if not sees(r, c, k):
                rows[k] = r
                cols[k] = c
                go(r + 1, k + 1)
go(1, 0)
print(total)
`;
  expect(await coder.judge('a.py', writesTheSameRow)).toMatchObject({ fault: 'open' });
  await expect(coder.diagnosis).not.toContainText('given up');
});

test('a search through combinations is told of the test of this one', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  const neighboursOnly = `from itertools import combinations, product
def sees(a, b):
    return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])
def apart(queens):
    for a, b in zip(queens, queens[1:]):
        if sees(a, b):
            return False
    return True
n, m = map(int, input().split())
board, total = list(product(range(n), repeat=2)), 0
for queens in combinations(board, m):
    if apart(queens) and all(any(sees(q, s) for q in queens) for s in board):
        total += 1
print(total)
`;
  expect(await coder.judge('a.py', neighboursOnly)).toMatchObject({ fault: 'attacked' });
  await expect(coder.diagnosis).toContainText('apart(queens) returned true on line 8');
});

test('marking the hole is not called writing on it, even with rows shared', async ({ open }) => {
  const coder = new Coder(await open('puzzle=tromino&view=code'));
  const sharedRows = `k, r, c = map(int, input().split())
board = [[0] * 2**k] * 2**k
board[r][c] = -1
for row, col in (0, 0), (0, 1), (1, 0), (1, 1):
    if (row, col) != (r, c):
        board[row][col] = 1
for line in board:
    print(*line)
`;
  await coder.judge('a.py', sharedRows);
  await expect(coder.diagnosis).toContainText('are all one list');
  await expect(coder.diagnosis).not.toContainText('writes -1');
});

test('a program that throws dice throws the same when it is watched', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  for (const [name, source] of [
    ['a.py', 'import random\ndice = random.randrange(10**9)\nprint(dice)\nprint(1 / 0)\n'],
    [
      'a.cpp',
      CPP(
        'srand(time(0));\nint dice = rand();\ncout << dice << endl;\nusleep(600000);\nabort();',
        '#include <unistd.h>',
      ),
    ],
  ]) {
    await coder.judge(name, source);
    const printed = await coder.element.locator('.outputs pre').first().innerText();
    await expect(coder.element.locator('.program-variables')).toContainText(
      `dice=${printed.trim()}`,
    );
  }
});

test('an array that is too short is traced to its own function', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  await coder.judge(
    'a.cpp',
    CPP('int list[3] = {}, i = 3;\nlist[i] = 1;', 'void show(int list[3]) {}'),
  );
  await expect(coder.diagnosis).toContainText('list first appears on line 5');
});
