// Figures in documents. Each test runs where its programs are installed.
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { COMMAND, expect, Figure, test } from './support.js';
import { OTHER_STATES, VIEWS } from './views/views.js';

const NOTES = `---
title: Notes
header-includes: \\usepackage{amsmath}
---
![Six *queens*](boardcover:m=6&lines=1){width=50%}

![](boardcover:n=4&m=3){width=288}

![](boardcover:https://example.org/index.html#puzzle=tromino&n=4%C3%974&theme=dark)
`;

const lacks = (program) => spawnSync(program, ['--version']).status !== 0;
const lacksTikz = () => spawnSync('kpsewhich', ['tikz.sty']).status !== 0 || lacks('pdflatex');

function run(program, args, input) {
  const env = { ...process.env, PATH: dirname(COMMAND) + delimiter + process.env.PATH };
  return execFileSync(program, args, {
    cwd: test.info().outputPath(),
    env,
    input,
    encoding: 'utf8',
  });
}

const pandoc = (...args) => run('pandoc', ['-sL', resolve('dist/boardcover.lua'), ...args], NOTES);

/** TeX's report on `source`, which must compile. */
function compile(source) {
  writeFileSync(test.info().outputPath('notes.tex'), source);
  return run('pdflatex', ['-halt-on-error', '-interaction=nonstopmode', 'notes.tex']);
}

test("every view's TikZ compiles, with only the package that it names", () => {
  test.skip(lacksTikz(), 'TeX with TikZ is not installed');
  test.slow();
  const others = OTHER_STATES.filter(({ status }) => !status).map(({ link }) => link);
  const awkward = 'puzzle=tromino&view=check&grid=u23-u25-u25ru5c-u25-u5fru5c-u5c-u7b';
  const links = [...VIEWS.map(({ link }) => link), ...others, 'lines=1', awkward].filter(
    (link) => !link.includes('view=learn'),
  );
  const pictures = links.map((link) => run(COMMAND, ['draw', link, '--format=tikz']));
  const body = `\\begin{document}\n${pictures.join('\\newpage\n')}\\end{document}`;
  const report = compile(`\\documentclass{article}\\usepackage{tikz}${body}`);
  expect(report).toContain(`(${links.length} pages`);
  expect(report).not.toContain('Overfull');
});

test('the Pandoc filter gives live figures in HTML', async ({ page, site }) => {
  test.skip(lacks('pandoc'), 'Pandoc is not installed');
  await page.goto(site.add(pandoc('--to=html')));
  await new Figure(page.locator('board-cover').first()).expectCount(6912);
  await new Figure(page.locator('board-cover').last()).expectCount(5);
  expect((await page.locator('board-cover').nth(1).boundingBox()).width).toBe(288);
  await expect(page.locator('em')).toHaveText('queens');
  await expect(page.locator('script[src]')).toHaveCount(1);
});

test('the Pandoc filter gives drawn figures in LaTeX', () => {
  test.skip(lacks('pandoc'), 'Pandoc is not installed');
  const source = pandoc('--to=latex');
  expect(source).toContain(run(COMMAND, ['draw', 'm=6&lines=1', '--format=tikz']).trim());
  expect(source).toContain('\\usepackage{tikz}');
  expect(source).toContain('Six \\emph{queens}');
  expect(source).toContain('\\resizebox{3.0000in}');
});
