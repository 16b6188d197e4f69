// The recipes that use the command, run as they are printed.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { COMMAND, expect, test } from './support.js';

const file = (name) => test.info().outputPath(name);

function sh(script, input) {
  const env = { ...process.env, PATH: dirname(COMMAND) + delimiter + process.env.PATH };
  return spawnSync('sh', ['-c', script], { cwd: file(''), env, input, encoding: 'utf8' });
}

/** The shell blocks under a heading of docs/recipes.md. */
function recipe(heading) {
  const [, section] = readFileSync('docs/recipes.md', 'utf8').split(`## ${heading}\n`);
  return [...section.split('\n## ')[0].matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block);
}

test('draw writes a file itself', () => {
  expect(sh(recipe('Typst')[0]).stdout).toBe('');
  expect(readFileSync(file('queens.svg'), 'utf8')).toBe(
    sh("boardcover draw 'n=8&m=5&lines=1'").stdout,
  );
  expect(sh('boardcover draw n=4 --output no/such/folder').stderr).toContain('bad --output');
});

for (const [judge, call, accepted, rejected] of [
  ['testlib', 'tests/1.in out tests/1.out', 0, 1],
  ['hustoj', 'tests/1.in tests/1.out out', 0, 1],
  ['kattis', 'tests/1.in tests/1.out . < out', 42, 43],
]) {
  test(`the special judge for ${judge}`, () => {
    mkdirSync(file('tests'));
    writeFileSync(file('tests/1.in'), '2\r\n1 2\r\n');
    sh(recipe('A special judge')[0]);
    const pieces = readFileSync(file('tests/1.out'), 'utf8').trim().split('\n');
    const statusOf = (output) => {
      writeFileSync(file('out'), output);
      return sh(`'${resolve(`examples/judges/${judge}.sh`)}' ${call}`).status;
    };
    expect(statusOf(pieces.toReversed().join('\r\n'))).toBe(accepted);
    for (const wrong of [
      sh('boardcover tromino 4 r1c2').stdout,
      sh('boardcover tromino 4 r2c1 --format luogu').stdout,
      pieces.with(0, pieces[1]).join('\n'),
      pieces
        .map((line) => line.replace(/(\d) (\d)/, (_, row, col) => `${row - 1} ${col - 1}`))
        .join('\n'),
      `Pieces:\n${pieces.join('\n')}`,
      '',
    ])
      expect(statusOf(wrong), wrong).toBe(rejected);
    writeFileSync(file('tests/1.in'), '3\n1 2\n');
    expect(statusOf(pieces.join('\n'))).not.toBe(accepted);
  });
}

test('a class that wrote Java is marked', () => {
  test.skip(sh('javac -version').status !== 0, 'Java is not installed');
  const program = (print) => `public class Main { public static void main(String[] a) {
    int n = new java.util.Scanner(System.in).nextInt(); System.out.println(${print}); }
    static int go(int n, int c, int l, int r) { int t = c == (1 << n) - 1 ? 1 : 0;
      for (int b = 1; b < 1 << n; b *= 2) if (((c | l | r) & b) == 0) t += go(n, c | b, (l | b) * 2, (r | b) / 2);
      return t; } }`;
  for (const [name, source] of Object.entries({
    'a 张三': program('go(n, 0, 0, 0)'),
    b: program('0'),
    c: 'class {',
  })) {
    mkdirSync(file(`submissions/${name}`), { recursive: true });
    writeFileSync(file(`submissions/${name}/Main.java`), source);
  }
  sh(recipe('Mark programs in other languages')[0].replace("'{n} {m}'", "'{n}'"));
  const markOf = (name) => JSON.parse(readFileSync(file(`submissions/${name}/mark.json`), 'utf8'));
  expect(['a 张三', 'b', 'c'].map(markOf)).toMatchObject([
    { verdict: 'right', passed: 10, cases: 10 },
    { verdict: 'wrong', passed: 2, cases: 10 },
    { verdict: 'compile-error', passed: 0 },
  ]);
});
