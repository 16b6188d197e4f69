// The six rules of editing: what a slightly careless reader does must lose and misstate nothing.
import { expect, Figure, test } from './support.js';

const TROMINO = 'puzzle=tromino';
const GAMES = [
  { link: 'view=play&m=8', param: 'queens', moves: ['r1c1', 'r2c5', 'r3c8'], fatal: 'r4c2' },
  {
    link: `${TROMINO}&view=play&n=4`,
    param: 'pieces',
    moves: ['r2c2', 'r4c4', 'r1c4'],
    fatal: 'r3c1',
  },
];

const part = (figure, selector) => figure.element.locator(selector);
const placementField = (figure) => figure.element.getByLabel('Placement number');
const expectParam = (figure, name, value) => expect.poll(() => figure.param(name)).toBe(value);
const sizeButton = (figure, by) => part(figure, `.joined:has([name=n]) button`).nth(by > 0 ? 1 : 0);

async function typeOver(field, text) {
  await field.selectText();
  await field.pressSequentially(text, { delay: 30 });
}

async function visit(figure, ...views) {
  for (const name of views)
    await part(figure, '.header').getByRole('button', { name, exact: true }).click();
}

/** Makes the moves, and gives the position after each, from the empty board on. */
async function play(figure, param, moves) {
  const positions = [null];
  for (const square of moves) {
    await figure.click(square);
    await figure.expectStatus('done');
    positions.push(figure.param(param));
  }
  expect(new Set(positions).size).toBe(moves.length + 1);
  return positions;
}

test.describe('a half-typed value destroys nothing', () => {
  test('Reset takes back a slip, and the game is still there', async ({ open }) => {
    const figure = await open('view=play&n=6&m=4&queens=r1c2');
    await typeOver(figure.field('n'), '66');
    await figure.button('Reset n').click();
    await expectParam(figure, 'n', '6');
    await expectParam(figure, 'queens', 'r1c2');
  });

  test('the hole stays through the 1 of 16, and goes only where it does not fit', async ({
    open,
  }) => {
    const figure = await open(`${TROMINO}&hole=r3c5`);
    await typeOver(figure.field('n'), '16');
    await figure.expectCount(85);
    expect(figure.param('hole')).toBe('r3c5');
    await typeOver(figure.field('n'), '4');
    await figure.expectCount(5);
    expect(figure.param('hole')).toBeNull();
  });

  for (const { link, param, moves } of GAMES) {
    test(`${param} and their undo come back with the size`, async ({ open }) => {
      const figure = await open(link);
      const positions = await play(figure, param, moves);
      await sizeButton(figure, 1).click();
      await expectParam(figure, param, null);
      await figure.click('r5c5');
      await sizeButton(figure, -1).click();
      await expectParam(figure, param, positions[3]);
      await figure.button('Undo').click();
      await expectParam(figure, param, positions[2]);
    });
  }
});

test.describe('a field shows the state unless it is being edited', () => {
  test("Back clears a placement's number, good or refused", async ({ open, page }) => {
    const figure = await open();
    for (const typed of ['300', '999']) {
      await typeOver(placementField(figure), typed.slice(0, 2));
      await expect.poll(() => figure.param('queens')).not.toBeNull();
      await page.keyboard.type(typed.slice(2));
      await figure.expectStatus('done');
      await page.goBack();
      await expect(placementField(figure)).toHaveValue('1');
      await expect(part(figure, '.caption')).not.toContainText('whole number');
    }
  });

  test('a step can be typed, and retyped, during playback', async ({ open, page }) => {
    const figure = await open('view=steps');
    await part(figure, '.player').getByRole('button', { name: 'Play', exact: true }).click();
    await figure.field('step').selectText();
    const step = figure.param('step');
    await expect.poll(() => figure.param('step')).not.toBe(step);
    await page.keyboard.type('500');
    await expect(part(figure, '.position')).toContainText('Step 500');
    await figure.field('step').fill('');
    await figure.expectStatus('done');
    await figure.field('step').blur();
    await expect(figure.field('step')).toHaveValue('500');
  });
});

test.describe('Back goes over questions, and Undo over moves', () => {
  for (const { link, param, moves } of GAMES) {
    test(`no move of ${param} is an entry in the history`, async ({ open, page }) => {
      const figure = await open(link);
      const entries = await page.evaluate(() => history.length);
      const positions = await play(figure, param, moves);
      for (const [name, moved] of [
        ['Undo', 2],
        ['Undo', 1],
        ['Redo', 2],
      ]) {
        await page.reload();
        await figure.button(name).click();
        await expectParam(figure, param, positions[moved]);
      }
      expect(await page.evaluate(() => history.length)).toBe(entries);
    });
  }

  for (const reloads of [false, true]) {
    test(`Back takes back a change of M, and no Undo${reloads ? ', after a reload' : ''}`, async ({
      open,
      page,
    }) => {
      const figure = await open('view=play');
      const positions = await play(figure, 'queens', GAMES[0].moves);
      await figure.button('Increase: Queens, M').click();
      await figure.button('Undo').click();
      await expectParam(figure, 'queens', positions[2]);
      if (reloads) await page.reload();
      await figure.expectStatus('done');
      await page.goBack();
      await expect(figure.field('m')).toHaveValue('5');
      await expectParam(figure, 'queens', positions[2]);
      await figure.button('Undo').click();
      await expectParam(figure, 'queens', positions[1]);
    });
  }

  test('Back from one link to another shows the first', async ({ open, page }) => {
    const figure = await open('view=play&queens=r1c1');
    await page.evaluate(() => location.assign('#view=play&queens=r2c2'));
    await expect(figure.element).toHaveAttribute('queens', 'r2c2');
    await page.goBack();
    await expect(figure.element).toHaveAttribute('queens', 'r1c1');
  });

  test("a frame adds nothing to its host's", async ({ page, site }) => {
    await page.goto(site.add('<!doctype html><p>Before'));
    await page.goto(
      site.add('<iframe src="/index.html#embed=1" width="700" height="620"></iframe>'),
    );
    const figure = new Figure(page.frameLocator('iframe').locator('board-cover'));
    for (const _ of [1, 2, 3]) await figure.button('Increase: Queens, M').click();
    await figure.expectCount(92);
    await page.goBack();
    await expect(page.locator('p')).toHaveText('Before');
  });

  test('a held key is one entry', async ({ open, page }) => {
    const figure = await open();
    await figure.field('m').focus();
    for (let repeat = 0; repeat < 130; repeat++) await page.keyboard.down('ArrowUp');
    await page.keyboard.up('ArrowUp');
    await expectParam(figure, 'm', '135');
    await page.goBack();
    await figure.expectCount(728);
  });
});

test.describe('work belongs to its question', () => {
  test('a stopped count waits through other views and other questions', async ({ open }) => {
    const figure = await open('n=17&m=13', 'working');
    const share = () => part(figure, '.note progress').evaluate((bar) => bar.value);
    await expect.poll(share).toBeGreaterThan(0);
    await figure.button('Stop').click();
    await figure.expectStatus('stopped');
    const stoppedAt = await share();
    await visit(figure, 'Table', 'Solve');
    await figure.expectStatus('stopped');
    await typeOver(figure.field('m'), '1');
    await figure.expectCount(0);
    await typeOver(figure.field('m'), '13');
    await figure.expectStatus('stopped');
    expect(await share()).toBeGreaterThanOrEqual(stoppedAt);
  });

  test("a table's rows wait through an option", async ({ open, page }) => {
    const figure = await open('view=table&upto=9');
    await part(figure, '.options summary').click();
    const option = figure.element.getByLabel('Count rotations and reflections once');
    await option.check();
    await figure.expectStatus('done');
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => {};
    });
    await option.uncheck();
    await expect(part(figure, '.sum').last()).toHaveText('57,600');
  });

  test('a dead end can still be stepped back from after a look at Solve', async ({ open }) => {
    const figure = await open('view=play&m=8');
    await play(figure, 'queens', ['r1c1', 'r2c3']);
    await visit(figure, 'Solve', 'Play');
    await figure.button('Step back 1 move').click();
    await expectParam(figure, 'queens', 'r1c1');
  });
});

test.describe('controls keep their places', () => {
  for (const { link, param, moves, fatal } of GAMES) {
    test(`at a dead end of ${param}`, async ({ open, page }) => {
      const figure = await open(link);
      const places = () =>
        part(figure, '.under-board .button').evaluateAll((all) =>
          all.map((button) => JSON.stringify(button.getBoundingClientRect())),
        );
      const before = await places();
      const positions = await play(figure, param, [...moves, fatal]);
      const stepBack = figure.element.getByRole('button', { name: /^Step back \d/ });
      const moved = Number((await stepBack.textContent()).match(/\d/)[0]);
      expect(await places()).toEqual(before);
      await stepBack.dblclick({ delay: 80 });
      await figure.expectStatus('done');
      expect(figure.param(param)).toBe(positions[4 - moved]);

      for (let redo = 0; redo < moved; redo++) await figure.button('Redo').click();
      const { x, y } = await figure.button('Undo').boundingBox();
      await page.mouse.click(x + 4, y + 4, { clickCount: 4, delay: 20 });
      await expectParam(figure, param, null);
    });
  }

  for (const [link, name, status] of [
    ['reveal=0', 'Reveal the answer'],
    ['n=0', 'Reset n', 'error'],
    ['', 'Open in Play'],
    ['view=table&upto=8', '728: 8×8, 5 queens, the fewest'],
    ['m=4', 'Try M = 5'],
  ]) {
    test(`the focus ring outlives "${name}"`, async ({ open, page }) => {
      const figure = await open(link, status);
      await page.keyboard.press('Tab');
      await figure.button(name).press('Enter');
      await expect(figure.button(name)).toHaveCount(0);
      await expect(part(figure, ':focus-visible')).toBeInViewport();
    });
  }
});

test.describe('what is shown is true now', () => {
  test('a far placement is looked for in the open, and labels no other', async ({ open }) => {
    const figure = await open('n=17&m=13', 'working');
    await expect(figure.board).toHaveAttribute('aria-label', /queens on/);
    await figure.button('Stop').click();
    await placementField(figure).fill('500000000000');
    await expect(part(figure, '.note')).toContainText('Finding that placement');
    await expect(figure.board).toHaveAttribute('aria-label', /no queens/);
    await figure.button('Stop').click();
    await figure.expectStatus('stopped');
    await expect(placementField(figure)).toHaveValue('1');
    await expect(figure.board).toHaveAttribute('aria-label', /queens on/);
  });

  test('a stopped table names its row, and warns of its CSV', async ({ open }) => {
    const figure = await open('view=table&upto=20', 'working');
    await figure.button('Stop').click();
    await expect(part(figure, '.progress')).toContainText(/Stopped · Row \d+×\d+, then \d+ more/);
    await expect(part(figure, '.progress')).not.toContainText('left');
    await expect(figure.element).toContainText('the CSV stops before');
  });

  test('a size past the limit shows nothing of the digits before it', async ({ open }) => {
    const figure = await open(`${TROMINO}&view=play`);
    await typeOver(figure.field('n'), '32');
    await figure.expectStatus('error');
    await expect(part(figure, '.layout')).not.toContainText(/◆|k = 3/);
    await expect.poll(async () => (await figure.scene()).frame.size.rows).toBe(8);
  });

  test('words about marked squares come only with the marks', async ({ open }) => {
    for (const [link, isMarked] of [
      ['n=5&hole=r2c2', true],
      ['n=5&hole=r2c2&count=1', false],
      ['n=5&hole=r2c2&view=play', true],
      ['n=5&hole=r2c2&view=play&pieces=r4c4s4', false],
      ['n=400&hole=none', false],
    ]) {
      const figure = await open(`${TROMINO}&${link}`);
      const { layers } = await figure.scene();
      const isDrawn = layers.some(
        ({ kind, paint, opacity }) => kind === 'fill' && paint === 'bad' && opacity === 1,
      );
      expect([isDrawn, (await part(figure, '.layout').textContent()).includes('◆')], link).toEqual([
        isMarked,
        isMarked,
      ]);
    }
  });

  test('+ and − on a tromino size reverse each other', async ({ open }) => {
    for (const [start, sizes] of [
      [7, [8, 9, 8, 7]],
      [8, [16, 32, 16, 8]],
    ]) {
      const figure = await open(`${TROMINO}&n=${start}`);
      for (const [at, size] of sizes.entries()) {
        await sizeButton(figure, at < 2 ? 1 : -1).click();
        await expect(figure.field('n')).toHaveValue(`${size}`);
      }
    }
  });

  test('a piece with no room to turn says so on screen', async ({ open }) => {
    const figure = await open(`${TROMINO}&view=play&n=2`);
    await figure.click('r2c2');
    await figure.button('Turn').click();
    await expect(figure.element.getByText('no room to turn')).toBeInViewport();
  });

  test('a table up to 12 fits a laptop, and follows the board', async ({ open }) => {
    const figure = await open('view=table');
    await typeOver(figure.field('n'), '12');
    await expect(part(figure, '.answer')).toContainText('19,469,324');
    const overflow = (table) => table.scrollWidth - table.clientWidth;
    expect(await part(figure, '.triangle').evaluate(overflow)).toBe(0);
    await figure.field('upto').fill('10');
    await expect(part(figure, '.note')).toContainText('12×12 is past the table');
    await figure.button('Go up to 12').click();
    await expect(part(figure, '.answer')).toContainText('19,469,324');
  });

  test('a board finished by the search earns no praise, then or later', async ({ open, page }) => {
    const figure = await open(`${TROMINO}&view=play`);
    await figure.button('Finish it for me').click();
    for (const leave of [() => visit(figure, 'Solve', 'Play'), () => page.reload()]) {
      await leave();
      await expect(part(figure, '.note')).toHaveText('21 pieces, and no square left.');
    }
  });

  test('a hopeless count and a surplus queen are worded sanely', async ({ open }) => {
    let figure = await open('n=32&m=26', 'working');
    await expect(part(figure, '.note')).toContainText('over a thousand years');
    figure = await open('view=play&m=2&queens=r1c1-r2c3-r3c5&reveal=0');
    await expect(part(figure, '.note')).toContainText(/^\s*3 placed/);
  });
});
