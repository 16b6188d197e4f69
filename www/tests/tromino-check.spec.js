import { expect, test } from './support.js';

const CHECK = 'puzzle=tromino&view=check';
const GRID = '2 2 3 3\n2 1 1 3\n4 0 1 5\n4 4 5 5\n';
const textArea = (figure) => figure.element.locator('#check-text');
const answer = (figure) => figure.element.locator('.answer');
const pick = (figure, text) =>
  figure.element
    .locator('input[type=file]')
    .setInputFiles({ name: 'out.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

/** 2 × 3 bricks of two pieces each, with the label of one square changed. */
function bricks(rows, cols, wrong) {
  const label = (row, col) => {
    const brick = (row >> 1) * cols + Math.floor(col / 3);
    return row === wrong?.[0] && col === wrong[1]
      ? 1
      : 1 + brick * 2 + Number((col % 3) + (row % 2) > 1);
  };
  const line = (row) => Array.from({ length: cols }, (_, col) => label(row, col)).join(' ');
  return Array.from({ length: rows }, (_, row) => line(row)).join('\n');
}

test('the samples are judged, and the text that they replace comes back', async ({ open }) => {
  const figure = await open(CHECK);
  await figure.button('A right answer').click();
  await expect(answer(figure)).toContainText('Valid 8×8, hole r6c3, 21 pieces');
  await expect(figure.element).toContainText('It is the divide-and-conquer tiling.');
  await textArea(figure).fill(GRID);
  await figure.button('Clear').click();
  await figure.button('One with a bug').click();
  await expect(answer(figure)).toContainText('faults on 8×8');
  await figure.button('Bring back the last text').click();
  await expect(textArea(figure)).toHaveValue(GRID);
});

test('a fault is explained, and ringed when chosen', async ({ open }) => {
  const figure = await open(CHECK);
  await textArea(figure).fill(GRID.replace('5 5', '5 2'));
  await expect(figure.element).toContainText('Read lines 1–4 as a grid separated by spaces.');
  const before = await figure.pixels();
  await figure.button('r4c4 has 2, which is already used by the piece at r1c1.').click();
  await expect.poll(() => figure.pixels()).not.toBe(before);
  await figure.hover('r4c4');
  await expect(figure.element).toContainText('r4c4 = board[3][3] holds 2');
});

test('the size and the hole are the question only when given', async ({ open }) => {
  const figure = await open(`${CHECK}&n=4&hole=r2c3`);
  await textArea(figure).fill(GRID);
  await expect(figure.element).toContainText('row and column are swapped');
  await figure.field('hole').fill('');
  await expect(answer(figure)).toContainText('Valid');
  await figure.field('n').fill('8');
  await expect(figure.element).toContainText('the question is 8×8');
  await expect.poll(() => figure.param('n')).toBe('8');
});

test('an ambiguous text gets its cause, and is kept', async ({ open }) => {
  const figure = await open(CHECK);
  await textArea(figure).fill(`${GRID}\n0 1\n1 1`);
  await figure.expectStatus('error');
  await expect(figure.element).toContainText('different grids at lines 1 and 6');
  await expect(textArea(figure)).toHaveValue(`${GRID}\n0 1\n1 1`);
});

test('the text survives a bad value, the language and the view', async ({ open }) => {
  const figure = await open(CHECK);
  await textArea(figure).fill(GRID);
  await figure.field('n').fill('x');
  await figure.expectStatus('error');
  await figure.field('n').fill('');
  await figure.element.getByText('Play', { exact: true }).click();
  await figure.element.getByText('中文').click();
  await figure.button('编程').click();
  await figure.button('粘贴它的输出').click();
  await expect(textArea(figure)).toHaveValue(GRID);
  await expect(answer(figure)).toContainText('正确');
});

test('a grid enters the link only when shared, faults and all', async ({ open, page }) => {
  const figure = await open(CHECK);
  await textArea(figure).fill('my secret title\n2 2 3 3\n2 1 1 3\n4 # 1\n4 4 5 5');
  await expect(figure.element).toContainText('Row 3 has 3 squares');
  expect(figure.param('grid')).toBeNull();
  await figure.button('Copy link').click();
  const panel = figure.element.getByRole('dialog');
  await expect(panel).toContainText('do not hold your grid');
  await panel.getByRole('button', { name: 'Share this grid' }).click();
  await expect(panel.getByLabel('Link', { exact: true })).toHaveValue(/grid=2-2/);
  await figure.button('Close').click();
  await expect.poll(() => figure.param('grid')).toBe('2-2-3-3r2-1-1-3r4-u23-1r4-4-5-5');
  await expect(textArea(figure)).toHaveValue(/my secret title/);

  const picture = await figure.pixels();
  const shared = await open(new URL(page.url()).hash.slice(1));
  expect(await shared.pixels()).toBe(picture);
  await textArea(shared).fill(GRID);
  await expect.poll(() => shared.param('grid')).toBeNull();
  await expect(answer(shared)).toContainText('Valid');
});

test('a sample answers the question that is asked', async ({ open }) => {
  for (const question of ['hole=r3c6', 'n=16&hole=r9c2', 'hole=r12c3', 'n=5x6', 'hole=none']) {
    const figure = await open(`${CHECK}&${question}`);
    await figure.button('A right answer').click();
    await expect(figure.element).toHaveAttribute('data-verdict', 'right');
    await figure.button('Clear').click();
    await figure.button('One with a bug').click();
    await expect(figure.element).toHaveAttribute('data-verdict', 'wrong');
  }
});

test('the cause comes first, with the call that goes wrong', async ({ open }) => {
  const figure = await open(CHECK);
  await figure.button('One with a bug').click();
  await expect(figure.element.locator('.verdict > :first-child')).toContainText(
    'the shared counter is read again',
  );
  const before = await figure.pixels();
  await figure.element.getByRole('button', { name: /parts from the textbook at call 1:/ }).click();
  await expect.poll(() => figure.pixels()).not.toBe(before);
});

test('a refused grid is not said to be in the link', async ({ open }) => {
  for (const grid of ['what', '7']) {
    const figure = await open(`${CHECK}&grid=${grid}`, 'error');
    await expect(figure.element).not.toContainText('The link now holds');
  }
});

test('sharing a grid copies its link', async ({ open, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open(CHECK);
  await textArea(figure).fill(GRID);
  await figure.button('Share this grid').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('grid=2-2-3-3r');
});

test('a long text is checked in slices, which can be stopped', async ({ open }) => {
  const figure = await open(CHECK);
  const asNumpy = (label) => Number(label).toExponential(18).replace('+', '+0');
  await pick(figure, bricks(1024, 1023).replace(/\d+/g, asNumpy));
  await figure.button('Stop').dispatchEvent('click');
  await figure.expectStatus('stopped');
  await expect(figure.element).not.toHaveAttribute('data-verdict');
  await figure.element.locator('.progress button').click();
  await expect(figure.element).toHaveAttribute('data-verdict', 'right', { timeout: 60_000 });
  await expect(figure.element.getByRole('alert')).toHaveCount(0);
});

test('a file is read when picked or dropped, even as UTF-16', async ({ open }) => {
  const figure = await open(CHECK);
  await pick(figure, Buffer.from(`\ufeff${GRID}`, 'utf16le'));
  await expect(answer(figure)).toContainText('4×4, hole r3c2');
  await figure.board.evaluate((board) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['1 1 2\n1 2 2'], 'out.txt'));
    board.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(answer(figure)).toContainText('2×3, no hole');
});

test('a fault on the largest board is found, and a larger one refused', async ({ open }) => {
  const figure = await open(CHECK);
  await textArea(figure).evaluate(
    (area, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      area.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
    },
    bricks(1024, 1023, [700, 300]),
  );
  await expect(answer(figure)).toContainText('2 faults on 1024×1023');
  expect((await textArea(figure).inputValue()).length).toBeLessThan(2000);
  await figure.element.getByRole('button', { name: /^r701c301 has 1/ }).click();
  await expect.poll(async () => (await figure.scene()).frame.cell).toBeGreaterThan(20);
  await figure.hover('r701c301');
  await expect(figure.element).toContainText('board[700][300] holds 1');
  await figure.element.getByText('The board as text').click();
  await expect(figure.element.locator('.as-text pre')).toContainText(/starting at r69\dc29\d/);
  await figure.button('Share').click();
  expect((await figure.downloadText('Text')).trimEnd().split('\n')).toHaveLength(1024);
  await figure.button('Close').click();

  await pick(figure, bricks(2, 1026));
  await figure.expectStatus('error');
  await expect(figure.element).toContainText('1024');
});
