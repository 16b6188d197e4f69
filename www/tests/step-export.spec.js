// A range of steps, as a sheet and as an animation.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support.js';

async function chooseRange(figure, from, to) {
  await figure.element.getByLabel('From step').fill(`${from}`);
  await figure.element.getByLabel('To step', { exact: true }).fill(`${to}`);
}

/** Each frame's pixels, as the browser's own decoder sees them. */
async function decode(base64) {
  const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type: 'image/gif' });
  await decoder.tracks.ready;
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const context = new OffscreenCanvas(100, 100).getContext('2d');
    context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0, 100, 100);
    frames.push([...context.getImageData(0, 0, 100, 100).data]);
  }
  return frames;
}

for (const link of ['view=steps&n=4&m=4', 'puzzle=tromino&view=steps&n=8']) {
  test(`a sheet has each step's board and sentence: ${link}`, async ({ open, page }) => {
    const figure = await open(`${link}&step=9`);
    const sentence = (await figure.element.locator('.answer').innerText()).trim();
    await figure.button('Share').click();
    await chooseRange(figure, 7, 12);
    await page.goto(pathToFileURL(await figure.download('Sheet to print')).href);
    const headings = [7, 8, 9, 10, 11, 12].map((step) => `Step ${step}`);
    await expect(page.locator('figure:has(svg) b')).toHaveText(headings);
    await expect(page.locator('figcaption').nth(2)).toContainText(sentence);
  });

  test(`an animation leaves nothing of earlier frames: ${link}`, async ({ open, page }) => {
    const figure = await open(link);
    await figure.button('Share').click();
    const animation = async (from, to) => {
      await chooseRange(figure, from, to);
      return page.evaluate(decode, readFileSync(await figure.download('Animated GIF'), 'base64'));
    };
    const [frames, [alone]] = [await animation(0, 9), await animation(9, 9)];
    const differing = (frame) => frame.filter((it, at) => Math.abs(it - alone[at]) > 32).length;
    expect(frames).toHaveLength(10);
    expect(differing(frames[9])).toBe(0);
    expect(differing(frames[0])).toBeGreaterThan(100);
  });
}

test('an animation has no ghost of an earlier sentence', async ({ open, page }) => {
  const figure = await open('view=steps&n=4&m=3');
  await figure.button('Share').click();
  const lastFrame = async (from) => {
    await chooseRange(figure, from, 9);
    return page.evaluate(
      async (base64) => {
        const decoder = new ImageDecoder({
          data: Uint8Array.fromBase64(base64),
          type: 'image/gif',
        });
        await decoder.tracks.ready;
        const { image } = await decoder.decode({
          frameIndex: decoder.tracks.selectedTrack.frameCount - 1,
        });
        const context = new OffscreenCanvas(600, 120).getContext('2d');
        context.drawImage(image, 0, 120 - image.displayHeight);
        return [...new Uint32Array(context.getImageData(0, 0, 600, 120).data.buffer)];
      },
      readFileSync(await figure.download('Animated GIF'), 'base64'),
    );
  };
  const [after, alone] = [await lastFrame(0), await lastFrame(9)];
  expect(alone[0]).toBe(0xffffffff);
  expect(
    after.filter((pixel, at) => alone[at] === alone[0] && pixel !== alone[0]).length,
  ).toBeLessThan(100);
});

test('a bad range is refused, and one that runs past the end stops there', async ({ open }) => {
  const figure = await open('view=steps&n=12&m=1');
  await figure.button('Share').click();
  const panel = figure.element.getByRole('dialog');
  for (const [from, to, complaint] of [
    [0, 200, 'limit is 200'],
    [5, 4, 'smaller first'],
    ['x', 4, 'whole numbers'],
  ]) {
    await chooseRange(figure, from, to);
    await expect(panel).toContainText(complaint);
    await expect(figure.button('Animated GIF')).toBeDisabled();
  }
  await chooseRange(figure, '1,000,000', '1,000,001');
  await figure.button('Sheet to print').click({ force: true });
  await expect(panel).toContainText('last step comes before');

  const short = await open('puzzle=tromino&view=steps&n=2');
  await short.button('Share').click();
  await chooseRange(short, 0, 150);
  expect(await short.download('Sheet to print')).toMatch(/-0-\d\.html$/);
});

test('a long export can be stopped, and an exercise has none', async ({ open, page }) => {
  const figure = await open('view=steps&n=20&m=14');
  page.on('download', () => expect('a download').toBe('none'));
  await figure.button('Share').click();
  await chooseRange(figure, 10 ** 14, 10 ** 14 + 1);
  await figure.button('Animated GIF').click();
  const panel = figure.element.getByRole('dialog');
  await panel.getByRole('button', { name: 'Stop' }).click();
  await expect(panel).toContainText('Stopped');
  await panel.getByLabel('As a question').check();
  await expect(figure.button('Animated GIF')).toBeHidden();
});
