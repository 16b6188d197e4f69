// The editor, and the ways in and out of it.
import { expect, Figure, PHONE, test } from '../support.js';
import { Coder, example, fixture, shared } from './support.js';

const MINE = 'n = 1  # 我的\n';

test('the text outlives a reload, a view, a language, a puzzle and an example', async ({
  open,
  page,
}) => {
  const coder = new Coder(await open('view=code'));
  const { figure } = coder;
  await coder.write(MINE);
  await page.reload();
  await expect.poll(() => coder.text()).toBe(MINE);
  for (const [away, back] of [
    ['Steps', 'Code'],
    ['C/C++', 'Python'],
    ['Trominoes', 'Queens'],
    ['中文', 'English'],
  ]) {
    await figure.button(away).click();
    await figure.button(back).click();
    await expect.poll(() => coder.text()).toBe(MINE);
  }
  const menu = coder.element.getByLabel('Programs');
  await menu.selectOption({ label: 'Hardest first' });
  await coder.editor.press('x');
  await page.reload();
  await expect.poll(() => coder.text()).toContain('Reads N');
  await menu.selectOption({
    label: await menu.locator('option', { hasText: '1 line' }).textContent(),
  });
  await expect.poll(() => coder.text()).toBe(MINE);
});

test('two tabs that change one program keep both', async ({ open, context, page }) => {
  const first = new Coder(await open('view=code'));
  await first.write(MINE);
  const tab = await context.newPage();
  await tab.goto(page.url());
  const second = new Coder(new Figure(tab.locator('board-cover')));
  await second.editor.press('a');
  await first.editor.press('b');
  await expect(first.element.locator('optgroup[label=Yours] option')).toHaveCount(2);
  await tab.reload();
  await expect.poll(() => second.text()).toBe(`a${MINE}`);
});

test('an input method composes in the editor', async ({ open, page, context }) => {
  const coder = new Coder(await open('view=code'));
  await coder.write('# ');
  const browser = await context.newCDPSession(page);
  for (const text of ['h', 'huang', 'huanghou'])
    await browser.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await browser.send('Input.insertText', { text: '皇后' });
  await expect.poll(() => coder.text()).toBe('# 皇后');
});

test('a program past 64 KiB is refused, and the text stays', async ({ open }) => {
  const coder = new Coder(await open('view=code'));
  await coder.write(MINE);
  await coder.open('a.py', '#'.repeat(65_537));
  await expect(coder.element.getByRole('alert')).toContainText('64 KiB');
  expect(await coder.text()).toBe(MINE);
});

test('a program is in a link only once it is shared', async ({ open, page }) => {
  const coder = new Coder(await open('view=code'));
  const source = '</pre><b>print("&amp;")\n';
  await coder.write(source);
  expect(coder.figure.param('program')).toBeNull();
  await coder.figure.button('Share').click();
  const link = await coder.element.locator('#share-link').inputValue();
  expect(link).toMatch(/program=[a-z\d]+$/);

  await page.evaluate(() => [localStorage, sessionStorage].map((store) => store.clear()));
  await open(new URL(link).hash.slice(1));
  expect(await coder.text()).toBe(source);
  await coder.editor.press('x');
  await expect.poll(() => coder.figure.param('program')).toBeNull();
  expect(await coder.text()).toBe(`x${source}`);
  await open(new URL(link).hash.slice(1, -8), 'error');
  await expect(coder.element.getByRole('alert')).toContainText('cut short');
});

test('a host gives the starting program in a pre', async ({ page, site }) => {
  const pre = '<pre>\n      if 1 &lt; 2:\n          print(92)\n    </pre>';
  await page.goto(
    site.add(
      `<!doctype html><script src="/boardcover.js"></script><board-cover view="code" embed>${pre}</board-cover>`,
    ),
  );
  const coder = new Coder(new Figure(page.locator('board-cover')));
  await expect.poll(() => coder.text()).toBe('if 1 < 2:\n    print(92)\n');
});

test('Steps and Check hand a program over', async ({ open }) => {
  const figure = await open('view=steps&n=4&m=3&listing=cpp');
  const coder = new Coder(figure);
  await figure.button('Edit and run').click();
  await expect.poll(() => coder.text()).toContain('#include <iostream>');
  await figure.button('Paste its output').click();
  await expect(figure.button('Code')).toHaveAttribute('aria-pressed', 'true');
  await figure.element.locator('#check-text').fill(fixture('p23.py'));
  await figure.element.getByRole('alert').getByRole('button', { name: 'Run it here' }).click();
  await expect.poll(() => coder.text()).toContain('def can_add');
  expect(figure.param('listing')).toBeNull();
});

test('a right program has its cases, its own input and its chart', async ({ open, page }) => {
  const coder = new Coder(await open('view=code&n=6&m=n'));
  await coder.write(example('queens-classic.py'));
  await page.keyboard.press('Control+Enter');
  await expect(coder.element).toHaveAttribute('data-verdict', 'right');
  const outputs = coder.element.locator('.outputs pre');
  await expect(outputs).toHaveText(['4', '4']);
  await expect(coder.element.getByLabel('Exercise')).toContainText('Found: N-queens');
  // Its search is our classic one.
  await expect(coder.element.locator('.growth')).toContainText(/Yours ([\d,]+); One per row \1;/);
  await coder.element.getByRole('slider', { name: /Cases/ }).press('ArrowRight');
  await expect(outputs).toHaveText(['40', '40']);
  expect(coder.figure.param('n')).toBe('7');
  await coder.element.getByLabel('Input', { exact: true }).fill('11');
  await coder.figure.button('Try this input').click();
  await expect(outputs).toHaveText(['2680', '2680']);
  expect(await coder.figure.accessibilityViolations()).toEqual([]);

  await coder.element.getByLabel('Exercise').selectOption('Control');
  await expect(coder.element).toHaveAttribute('data-verdict', 'wrong');
  await coder.editor.press('x');
  await expect(coder.element).not.toHaveAttribute('data-verdict');
});

test('as a question, the score is the share of cases passed', async ({ open }) => {
  const coder = new Coder(await open(`view=code&m=n&ask=1&program=${shared('print(0)\n')}`));
  await expect(coder.element.locator('optgroup[label=Examples]')).toHaveCount(0);
  // Only 2 and 3 of the ten sides have no placement.
  expect(await coder.run()).toMatchObject({ verdict: 'wrong', passed: 2, cases: 10 });
  await expect(coder.element).toHaveAttribute('data-score', '0.2');
  await coder.write('print(92)\n');
  await coder.run();
  await expect(coder.element).toHaveAttribute('data-score', '0.1');
  await coder.write(example('queens-classic.py'));
  await coder.run();
  await expect(coder.element).toHaveAttribute('data-score', '1');
});

test('a failure opens at its wrong move, and can be stepped from there', async ({ open, page }) => {
  const coder = new Coder(await open('view=code'));
  const { element, figure } = coder;
  await coder.judge('a.py', fixture('p48.py'));
  await expect(coder.diagnosis).toContainText(
    'Line 20 goes on with a queen on r2c2, but r1c3 attacks her.',
  );
  await expect(coder.runningLine()).toContainText('found += solve');
  await expect(element.getByLabel('The board is read from')).toContainText('row r, column c');
  await element.getByText('The board as text').click();
  const board = element.locator('.as-text pre');
  await expect(board).toHaveText('. . Q\n. Q .\n. . .');
  await figure.button('Step back').click();
  await expect(board).toHaveText('. . Q\n. . .\n. . .');
  await figure.button(/until line 6 changed it/).click();
  await expect(coder.runningLine()).toContainText('grid[i][j] = 1 if on else 0');
  await expect(element.locator('.program-variables mark')).toHaveText(['0']);
  await expect(element.locator('.stack li')).toContainText([
    'program.py',
    'main()',
    'solve(',
    'solve(',
    'paint(',
  ]);
  await page.keyboard.press('u');
  await expect(element.locator('.stack li')).toHaveCount(4);
  expect(await figure.accessibilityViolations()).toEqual([]);

  await page.setViewportSize(PHONE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('a search that places first and tests later is blamed for its bug, and not for its style', async ({
  open,
}) => {
  const source = (range) => `n = int(input())
def search(placed):
    if len(placed) == n:
        for a in range(n):
            for b in range(${range}):
                if a != b and abs(placed[a] - placed[b]) == abs(a - b):
                    return 0
        return 1
    total = 0
    for c in range(${range === 'n' ? '1, n' : 'n'}):
        if c not in placed:
            total += search(placed + [c])
    return total
print(search([]))
`;
  const coder = new Coder(await open('view=code'));
  expect(await coder.judge('a.py', source('a'))).toMatchObject({ verdict: 'right' });
  expect([undefined, 'missed']).toContain((await coder.judge('a.py', source('n'))).fault);
  await expect(coder.element).toHaveAttribute('data-verdict', 'wrong');
});
