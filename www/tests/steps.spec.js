import { expect, LAPTOP, PHONE, test } from './support.js';

const QUEENS = 'puzzle=queens&view=steps';
const TROMINO = 'puzzle=tromino&view=steps';

const part = (figure, selector) => figure.element.locator(selector);
const sentence = (figure) => part(figure, '.sentence');
const currentLine = (figure) => part(figure, '.code [aria-current]');

async function expectStep(figure, step) {
  await expect.poll(() => figure.param('step') ?? '0').toBe(`${step}`);
  await figure.expectStatus('done');
}

test.use({ viewport: LAPTOP });

for (const [link, words, line] of [
  [`${QUEENS}&step=236282`, 'r7c8 is attacked by the queen on', 'continue'],
  [`${QUEENS}&method=exercise&n=10&m=7&step=20444306`, 'r7c8 is safe', 'mark(r, c)'],
  [`${QUEENS}&method=pruned&step=18670`, 'lift the queen from r8c8', 'lift(q)'],
  [`${QUEENS}&n=5x8&m=4&step=169&lang=zh`, '第 1 个解', 'count += 1'],
  [`${TROMINO}&hole=r2c3&step=40`, 'The hole, r5c4, is in the top right', 'find'],
  [`${TROMINO}&levels=1&step=4`, 'every 4×4 board (there are 4)', 'every centre'],
  [`${TROMINO}&k=30&hole=r2c3&step=${2n ** 60n}`, 'piece 329,406,144,173,384,855', 'lay one'],
]) {
  test(`a link opens in the middle: ${link}`, async ({ open }) => {
    const figure = await open(link);
    await expect(sentence(figure)).toContainText(words);
    await expect(currentLine(figure).first()).toContainText(line);
  });
}

for (const [link, start, over, out, last] of [
  [`${QUEENS}&n=4&m=3&method=pruned`, 2, 28, 146, 146],
  [TROMINO, 8, 10, 20, 72],
]) {
  test(`keys move through the trace: ${link}`, async ({ open, page }) => {
    const figure = await open(`${link}&step=${start}`);
    const before = await figure.pixels();
    for (const [key, step] of [
      ['ArrowRight', start + 1],
      ['ArrowLeft', start],
    ]) {
      await page.keyboard.press(key);
      await expectStep(figure, step);
    }
    expect(await figure.pixels()).toBe(before);
    for (const [key, step] of [
      ['o', over],
      ['u', out],
      ['End', last],
      ['Home', 0],
    ]) {
      await page.keyboard.press(key);
      await expectStep(figure, step);
    }
  });

  test(`a step past the end gets a message: ${link}`, async ({ open }) => {
    const figure = await open(`${link}&step=99999999999999999999999`, 'error');
    await expect(figure.element.getByRole('alert')).toContainText(`the end, which is step ${last}`);
    await figure.field('step').fill('3');
    await expectStep(figure, 3);
  });

  test(`it plays to the end, and scrubs back: ${link}`, async ({ open }) => {
    const figure = await open(link);
    await figure.element.getByLabel('Speed').selectOption('1000');
    await figure.button('Play').last().click();
    await expectStep(figure, last);
    await figure.element.getByRole('slider').fill('11');
    await expectStep(figure, 11);
  });
}

test('the next solution, the tree and the totals', async ({ open }) => {
  const figure = await open(QUEENS);
  await figure.button('Next solution').click();
  await expectStep(figure, 2491);
  await expect(sentence(figure)).toContainText('Solution 1');
  await expect(part(figure, '.comparison dd')).toHaveText(['147,939', '97,259', '12,447']);
  await figure.element.getByTitle('r1c3').click();
  await expect(sentence(figure)).toContainText('r1c3 is safe');
  await figure.element.getByTitle(/^r1c1: .* solutions$/).click();
  await expect(sentence(figure)).toContainText('r1c1 is safe');
});

test('a step back from the end recounts the folded subtrees', async ({ open }) => {
  const figure = await open(`${QUEENS}&step=472564`);
  for (let presses = 0; presses < 3; presses++) await figure.button('Step back').click();
  await expectStep(figure, 472561);
  await expect(part(figure, '.level')).toHaveCount(2);
  await expect(part(figure, '.levels')).not.toContainText('…');
});

test('the bars say why pruning loses when M = N', async ({ open }) => {
  const figure = await open(`${QUEENS}&m=n`);
  await expect(part(figure, '.comparison')).toContainText(
    /4,022.*24,216.*every row needs a queen/s,
  );
});

test('the exercise says that it goes on past the Mth queen', async ({ open }) => {
  const figure = await open(`${QUEENS}&n=2&m=1&method=exercise&step=15`);
  await expect(sentence(figure)).toContainText('still goes on');
});

test('the largest board plays with no total, and a long seek can be stopped', async ({ open }) => {
  const figure = await open(`${QUEENS}&n=32&m=20&step=500`);
  await expect(part(figure, '.position')).toHaveText('Step 500');
  await figure.button('Last step').click();
  await figure.button('Stop').click();
  await figure.expectStatus('stopped');
  await figure.button('Step forward').click();
  await expectStep(figure, 501);
});

test('the variations work, or the view says that they do not', async ({ open }) => {
  let figure = await open(`${QUEENS}&n=5&m=min&unique=1`);
  await figure.button('Last step').click();
  await expect(sentence(figure)).toContainText(': 2 solutions');
  figure = await open(`${QUEENS}&n=4&m=2&attacks=1`, 'error');
  await figure.button('Use “Hardest first”').click();
  await figure.button('Last step').click();
  await expect(sentence(figure)).toContainText(': 12 solutions');
  figure = await open(`${TROMINO}&hole=none`, 'error');
  await figure.button('Add a hole').click();
  await figure.expectStatus('done');
});

test('with reduced motion, play changes the picture in large strides', async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await open(`${TROMINO}&n=64`);
  await figure.element.getByLabel('Speed').selectOption('100');
  const steps = figure.element.evaluate(
    (element) =>
      new Promise((resolve) => {
        const seen = [];
        element.addEventListener(
          'change',
          ({ detail }) => seen.push(+detail.step) === 3 && resolve(seen),
        );
      }),
  );
  await figure.button('Play').last().click();
  const [, second, third] = await steps;
  expect(third - second).toBeGreaterThanOrEqual(49);
});

for (const link of [
  `${QUEENS}&n=6&m=4&method=exercise`,
  `${QUEENS}&method=pruned&lang=zh`,
  TROMINO,
]) {
  for (const viewport of [LAPTOP, PHONE]) {
    test(`nothing moves from step to step at ${viewport.width}: ${link}`, async ({
      open,
      page,
    }) => {
      await page.setViewportSize(viewport);
      const figure = await open(link);
      const boxes = () =>
        part(figure, '.board, .player, .code, .stack').evaluateAll((parts) =>
          parts
            .map((it) => it.getBoundingClientRect())
            .map(({ top, bottom }) => [top + scrollY, bottom + scrollY]),
        );
      const first = await boxes();
      if (viewport === LAPTOP) expect(Math.max(...first.flat())).toBeLessThanOrEqual(LAPTOP.height);
      await figure.board.focus();
      for (let step = 1; step <= 20; step++) {
        await page.keyboard.press('ArrowRight');
        await expect(figure.element).toHaveAttribute('step', `${step}`);
        expect(await boxes()).toEqual(first);
      }
    });
  }
}
