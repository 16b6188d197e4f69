import { expect, test } from './support.js';

/** Written apart from the core: whether the squares are peaceful queens that control the board. */
function isPlacement(list, side) {
  const queens = list.split('-').map((square) => square.match(/\d+/g).map(Number));
  const sees = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);
  const squares = Array.from({ length: side * side }, (_, at) => [
    Math.floor(at / side) + 1,
    (at % side) + 1,
  ]);
  return (
    squares.every((square) => queens.some((queen) => sees(queen, square))) &&
    queens.every((queen) => queens.filter((other) => sees(queen, other)).length === 1)
  );
}

const numberField = (figure) => figure.element.getByLabel('Placement number');

test('the first screen shows a solved board and the answer', async ({ open }) => {
  const figure = await open();
  await figure.expectCount(728);
  await expect(figure.element.locator('.answer')).toHaveText('728 ways');
  const squares = (await figure.board.getAttribute('aria-label')).match(/r\d+c\d+/g);
  expect(squares).toHaveLength(5);
  expect(isPlacement(squares.join('-'), 8)).toBe(true);
});

for (const [fragment, count] of [
  ['n=1&m=1', 1],
  ['n=10&m=7', 83544],
  ['attacks=1', 4860],
  ['unique=1', 91],
  ['n=11&m=min', 2],

  ['n=4&m=16&attacks=1', 1],
  ['n=32&m=1023&attacks=1', 1024],
]) {
  test(`${fragment} counts ${count}`, async ({ open }) => {
    await (await open(fragment)).expectCount(count);
  });
}

for (const workers of [1, 5]) {
  test(`the count is the same with ${workers} workers`, async ({ open, page }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
      workers,
    );
    await (await open('n=12&m=9')).expectCount(7777592);
    expect(page.workers().length).toBeLessThanOrEqual(workers);
  });
}

test('next visits every placement once, and previous retraces it', async ({ open }) => {
  const figure = await open('n=5&m=4');
  const seen = [];
  for (let number = 2; number <= 32; number++) {
    await figure.button('Next placement').click();
    await expect(numberField(figure)).toHaveValue(`${number}`);
    seen.push(await figure.element.getAttribute('queens'));
  }
  await expect(figure.button('Next placement')).toBeDisabled();
  expect(new Set(seen).size).toBe(31);
  expect(seen.every((queens) => isPlacement(queens, 5))).toBe(true);
  for (let number = 31; number >= 2; number--) {
    await figure.button('Previous placement').click();
    await expect(numberField(figure)).toHaveValue(`${number}`);
    await expect(figure.element).toHaveAttribute('queens', seen[number - 2]);
  }
});

test('any of ten million placements is a number away, and its link knows the number', async ({
  open,
}) => {
  let figure = await open('n=12&m=10');
  await figure.expectCount(10184636);
  await numberField(figure).fill('7,654,321');
  await expect.poll(() => figure.param('queens')).not.toBeNull();
  const queens = figure.param('queens');
  expect(isPlacement(queens, 12)).toBe(true);

  figure = await open(`n=12&m=10&queens=${queens}`);
  await expect(numberField(figure)).toHaveValue('7,654,321');
  await figure.button('Random placement').click();
  await expect.poll(() => figure.param('queens')).not.toBe(queens);
  expect(isPlacement(figure.param('queens'), 12)).toBe(true);

  await numberField(figure).fill('10184637');
  await expect(figure.element.locator('.caption')).toContainText('from 1 to 10,184,636');
  await expect(numberField(figure)).toHaveValue('10184637');
});

test('the gallery shows classes with sizes that add up', async ({ open }) => {
  const figure = await open('m=8&unique=1');
  const sizes = figure.element.locator('.gallery small');
  await expect(sizes).toHaveCount(12);
  const total = (await sizes.allTextContents()).reduce(
    (sum, size) => sum + Number(size.slice(1)),
    0,
  );
  expect(total).toBe(92);
  await figure.element.locator('.gallery > button').nth(4).click();
  await expect(numberField(figure)).toHaveValue('5');
});

test('pointing explains a queen or a square, by mouse and by keyboard', async ({ open, page }) => {
  const figure = await open('n=4&m=4&queens=r1c2-r2c4-r3c1-r4c3');
  const caption = figure.element.locator('.caption');
  const plain = await figure.pixels();
  await figure.hover('r1c2');
  await expect(caption).toHaveText('The queen on r1c2 controls these lines.');
  expect(await figure.pixels()).not.toBe(plain);
  await figure.hover('r1c1');
  await expect(caption).toHaveText('r1c1 is controlled by r1c2 and r3c1.');
  await page.mouse.move(0, 0);
  await expect.poll(() => figure.pixels()).toBe(plain);
  await figure.board.press('ArrowDown');
  await expect(caption).toHaveText('r2c1 is controlled by r1c2, r2c4, r3c1 and r4c3.');
});

test('a long count shows a placement, progress and time left, and can stop and carry on', async ({
  open,
}) => {
  const figure = await open('n=20&m=15', 'working');
  await expect(figure.board).toHaveAttribute('aria-label', /queens on/);
  await expect(figure.element.locator('.progress')).toContainText(/about .* left/);
  await figure.button('Stop').click();
  await figure.expectStatus('stopped');
  await expect(figure.element).not.toHaveAttribute('data-count');
  await figure.button('Next placement').click();
  await expect(numberField(figure)).toHaveValue('2');
  await figure.button('Carry on').click();
  await figure.expectStatus('working');
  await figure.field('m').fill('5');
  await figure.field('n').fill('9');
  await figure.expectCount(92);
});

for (const [fragment, reason, offer, count] of [
  ['m=9', 'a row to herself', 'Try M = 8', 92],
  ['m=4', 'ruled out', 'Try M = 5', 728],
  ['n=3&m=0', 'no queens', 'Try M = 1', 1],
  ['with=r1c1-r2c2', 'r1c1 and r2c2 attack', 'Free the fixed queens', 728],
  ['m=min&with=r1c1-r2c2', 'r1c1 and r2c2 attack', 'Free the fixed queens', 728],
]) {
  test(`${fragment} says why it counts 0, and offers a way on`, async ({ open }) => {
    const figure = await open(fragment);
    await figure.expectCount(0);
    await expect(figure.element.locator('.note')).toContainText(reason);
    await figure.button(offer).click();
    await figure.expectCount(count);
  });
}

test('every example opens a question that has placements', async ({ open }) => {
  const figure = await open();
  const counts = [];
  for (const example of await figure.element.locator('.examples button').all()) {
    await example.click();
    await figure.expectStatus('done');
    counts.push(await figure.element.getAttribute('data-count'));
  }
  expect(counts).toHaveLength(6);
  expect(counts).toEqual(expect.arrayContaining(['2', '4860', '12', '10184636']));
  expect(counts).not.toContain('0');
});

test('next keeps the numbers and the gallery while the gallery is still filling', async ({
  open,
}) => {
  // So few placements lie so far apart that the gallery finds them one by one.
  const figure = await open('n=13&m=min&unique=1');
  await expect(figure.element.locator('.answer')).toHaveText('7 queens, in 4 ways');
  for (const number of ['2', '3', '4']) {
    await figure.button('Next placement').click();
    await expect(numberField(figure)).toHaveValue(number);
  }
  await expect(figure.element.locator('.gallery > button')).toHaveCount(4);
});

test('the controls of an exercise do not give away the fewest queens', async ({ open }) => {
  const figure = await open('n=13&m=min&reveal=0');
  await figure.element.getByText('More options').click();
  await figure.element.getByLabel('As few queens as possible').uncheck();
  await expect(figure.field('m')).toHaveValue('5');
});

test('a count of days says so, and offers a question that is soon answered', async ({ open }) => {
  const figure = await open('n=32&m=32&with=r1c1', 'working');
  await expect(figure.element).toContainText('This takes days or more');
  await figure.button('Try 16 queens on 16×16 instead').click();
  await figure.expectCount(14772512);
  await expect(figure.element).not.toContainText('takes days');
});
