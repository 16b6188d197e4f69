import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './support.js';

const rows = (figure) => figure.element.locator('tbody tr');

async function downloaded(figure, button) {
  const download = figure.page.waitForEvent('download');
  await figure.button(button).click();
  return readFileSync(await (await download).path());
}

test('the table has the counts, the fewest queens, the sums and the sequences', async ({
  open,
}) => {
  const figure = await open('view=table');
  const last = '10 0 0 0 0 8 844 83,544 241,980 49,592 724 376,692';
  await expect(rows(figure).last().locator('th, td')).toHaveText(last.split(' '));
  const fewest = '1 4 1 16 16 120 8 728 92 8'.split(' ');
  await expect(rows(figure).locator('.fewest')).toHaveText(fewest);
  await expect(figure.element.locator('.sequences li').last()).toContainText(
    /A000170.*1, 0, 0, 2, 10, 4, 40, 92, 352, 724/s,
  );
});

test('a row is charted, and a cell opens its count', async ({ open }) => {
  const figure = await open('view=table&upto=7');
  const chart = figure.element.locator('.row-chart canvas');
  const pixels = () => chart.evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await figure.button('Chart 6×6').click();
  await expect(figure.element.locator('.answer')).toContainText('348');
  await expect.poll(pixels).not.toBe(before);
  await figure.button('1,262: 7×7, 5 queens').click();
  await figure.expectCount(1262);
});

test('the arrow keys move between cells', async ({ open, page }) => {
  const figure = await open('view=table&upto=5&n=3');
  await figure.button('Chart 3×3').focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await figure.expectCount(16);
  expect([figure.param('n'), figure.param('m')]).toEqual(['4', '3']);
});

test('the table fills in live, stops, carries on and shrinks', async ({ open }) => {
  const figure = await open('view=table&upto=6');
  await figure.field('upto').fill('24');
  await expect(rows(figure).nth(9)).toContainText('376,692');
  await figure.button('Stop').click();
  await figure.expectStatus('stopped');
  await figure.button('Carry on').click();
  await figure.expectStatus('working');
  await figure.field('upto').fill('9');
  await figure.expectStatus('done');
  await expect(rows(figure)).toHaveCount(9);
});

test('the CSV is copied and downloaded', async ({ open, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open('view=table&upto=3');
  const csv = 'N,M=1,M=2,M=3,sum\r\n1,1,0,0,1\r\n2,4,0,0,4\r\n3,1,8,0,9\r\n';
  expect(`${await downloaded(figure, 'Download CSV')}`).toBe(csv);
  await figure.button('Copy CSV').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(csv);
});

test('judge data comes as a zip and as two files', async ({ open }) => {
  const figure = await open('view=table&upto=8');
  await figure.element.getByText('Test data for a judge').click();
  const inputs = `${await downloaded(figure, 'Inputs')}`.split('\n');
  const outputs = `${await downloaded(figure, 'Expected outputs')}`.split('\n');
  expect(outputs[inputs.indexOf('8 5')]).toBe('728');
  expect(outputs.filter((count) => count === '0')).toHaveLength(7);
  const zip = await downloaded(figure, 'Zip of cases');
  // Bit 3 puts an entry's sizes after it, which 7-Zip and Java refuse for stored data.
  expect(zip.readUInt16LE(6) & 8).toBe(0);
  const files = unzipSync(zip);
  expect(Object.keys(files)).toHaveLength(2 * 27);
  expect([strFromU8(files['27.in']), strFromU8(files['27.out'])]).toEqual(['8 8\n', '92\n']);
});

test('judge data names its variation', async ({ open }) => {
  const figure = await open('view=table&upto=5&attacks=1&with=r1c1');
  await figure.element.getByText('Test data for a judge').click();
  await expect(figure.element.locator('.judge-data')).toContainText('attacks allowed');
  expect(await figure.download('Zip of cases')).toMatch(/queens-attacks-with-r1c1-tests\.zip$/);
});

test('the variations change the table, and carry over to a cell', async ({ open }) => {
  let figure = await open('view=table&upto=8&unique=1');
  await figure.button('91: 8×8, 5 queens, the fewest').click();
  await figure.expectCount(91);

  figure = await open('view=table&upto=6&attacks=1');
  await expect(rows(figure).locator('.fewest')).toHaveText(['1', '4', '1', '12', '186', '4']);
  await expect(figure.element).toContainText('the larger rows stop early');
  await expect(figure.element.locator('.triangle')).not.toContainText('?');

  figure = await open('view=table&upto=2&n=8x11');
  await expect(rows(figure).locator('th')).toHaveText(['1×4', '2×5']);

  figure = await open('view=table&upto=2&with=r3c3');
  await expect(figure.element).toContainText('No board this small holds the fixed queens.');
});

test('a compact table is a picture with every count', async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  const figure = await open('view=table&embed=1');
  const { layers } = await figure.scene();
  expect(layers.flatMap(({ labels = [] }) => labels.map(({ text }) => text))).toContain('376692');
});
