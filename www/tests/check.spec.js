// What both Check views share, and then the queens one.
import { expect, Figure, test } from './support.js';

const GRID = '2 2 3 3\n2 1 1 3\n4 0 1 5\n4 4 5 5\n';
const VIEWS = [
  { link: 'puzzle=queens&view=check', right: '728', wrong: '1408' },
  { link: 'puzzle=tromino&view=check', right: GRID, wrong: GRID.replace('5 5', '5 2') },
];
const field = (figure) => figure.element.locator('[part=answer]');
const expectVerdict = (figure, verdict) =>
  expect(figure.element).toHaveAttribute('data-verdict', verdict);
const boardText = async (figure) => {
  await figure.element.getByText('The board as text').click();
  return figure.element.locator('.as-text pre');
};

async function paste(figure, text) {
  await figure.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await field(figure).click();
  await figure.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await figure.page.keyboard.press('ControlOrMeta+v');
}

for (const { link, right, wrong } of VIEWS) {
  test.describe(link, () => {
    test('a second paste replaces the first, and the text outlives a reload', async ({
      open,
      page,
    }) => {
      const figure = await open(link);
      await expect(figure.element).not.toHaveAttribute('data-verdict');
      await paste(figure, wrong);
      await expectVerdict(figure, 'wrong');
      await paste(figure, right);
      await expectVerdict(figure, 'right');
      await page.reload();
      await expect(field(figure)).toHaveValue(right);
      await expectVerdict(figure, 'right');
      await expect(field(await open(link))).toHaveValue('');
    });

    test('a traceback is a crash', async ({ open }) => {
      const figure = await open(link);
      await field(figure).fill(
        'Traceback (most recent call last):\n  File "a.py", line 3\nIndexError',
      );
      await expectVerdict(figure, 'unread');
      await expect(figure.element.getByRole('alert')).toContainText('Your program crashed');
    });

    test('source code is not judged', async ({ open }) => {
      const figure = await open(link);
      await field(figure).fill(`#include <stdio.h>\n${right}`);
      await expectVerdict(figure, 'unread');
      await expect(figure.element.getByRole('alert')).toContainText('This is a program');
    });

    test('an embed warns that its links lack the text', async ({ open }) => {
      const figure = await open(`${link}&embed=1`);
      await field(figure).fill(right);
      await expectVerdict(figure, 'right');
      for (const control of [figure.button('Copy link'), figure.element.getByRole('link')]) {
        await control.click();
        await expect(figure.element.getByRole('dialog')).toContainText(/not (hold )?your/);
        await figure.button('Close').click();
      }
    });

    test('Enter on a sample keeps a focus ring', async ({ open, page }) => {
      const figure = await open(link);
      await figure.button('A right answer').focus();
      await page.keyboard.press('Enter');
      await expectVerdict(figure, 'right');
      await expect(figure.element.locator('.answer:focus-visible')).toBeVisible();
    });

    test('with nothing to check, the text export is not empty', async ({ open }) => {
      const figure = await open(link);
      await figure.button('Share').click();
      expect((await figure.downloadText('Text')).trim()).not.toBe('');
    });

    test('a wrong answer is accessible', async ({ open }) => {
      const figure = await open(link);
      await figure.button('One with a bug').click();
      await expect(figure.element).toContainText('This matches');
      expect(await figure.accessibilityViolations()).toEqual([]);
    });
  });
}

test('two figures on one page each keep their own text', async ({ page, site }) => {
  const tag = '<board-cover view="check"></board-cover>';
  await page.goto(site.add(`<script src="/boardcover.js"></script>${tag}${tag}`));
  const [first, second] = [0, 1].map((at) => new Figure(page.locator('board-cover').nth(at)));
  await field(first).fill('728');
  await page.reload();
  await expect(field(first)).toHaveValue('728');
  await expect(field(second)).toHaveValue('');
});

test('a wrong count gets its cause, and a small case is drawn', async ({ open }) => {
  const figure = await open('view=check');
  await field(figure).fill('Total: 1,408');
  await expect(figure.element.locator('.match')).toContainText(
    /one direction of diagonal.*up\[r\+c\]/s,
  );
  await expect(figure.element.locator('.caption')).toContainText('“3 2” gives 11, not 8');
  await expect(await boardText(figure)).toHaveText('. . Q\n. Q .\n. . .');
  await figure.field('m').fill('6');
  await expect(figure.element).toContainText('gives 1,408, not 6,912');
});

test('with no match, small cases narrow it down', async ({ open }) => {
  const figure = await open('view=check');
  await field(figure).fill('729');
  await figure.button('List the cases').click();
  await expect(field(figure)).toHaveValue(/^8 5 729\n3 2 \?\n4 3 \?/);
  await field(figure).fill('8 5 729\n3 2 8\n4 3 17\n5 4 ?');
  await expect(figure.element.locator('.answer')).toContainText('2 of 3 cases');
  await expect(figure.element.locator('.faults li').first()).toContainText(
    '“4 3” gives 17, not 16',
  );
  await expect(figure.element).toContainText('print each placement that it counts there');
  await figure.button('Check “4 3”').click();
  await paste(figure, '1 3 0 2\n1 4 2 0\nTotal: 2');
  await expect(figure.element).toContainText('all valid, but 14 are missing');
  await expect(await boardText(figure)).toContainText('Q');
});

test('a table of other cases is no answer, and a huge one is not counted', async ({ open }) => {
  const figure = await open('view=check');
  for (const [text, why] of [
    ['4 4 2\n5 5 10', 'Add one for “8 5”'],
    ['8 5 728\n20 12 5', 'Line 2 would take long'],
  ]) {
    await field(figure).fill(text);
    await expect(figure.element.getByRole('alert')).toContainText(why);
  }
  await field(figure).fill('92');
  await expect(figure.element).toContainText('right count for “8 8”, where M = N');
});

test('a question keeps its count out of every remark', async ({ open }) => {
  const figure = await open('view=check&n=8&m=8&ask=1');
  for (const [text, said] of [
    ['15863724\n16837425', 'some are missing'],
    ['found: 96\nfound again: 4', 'Not 96. Not 4.'],
  ]) {
    await field(figure).fill(text);
    await figure.button('Answer').click();
    await expect(figure.element.locator('.verdict')).toContainText(said);
    await expect(figure.element.locator('.verdict')).not.toContainText(/9[02]/);
  }
});

test('a guessed hole is called a guess', async ({ open }) => {
  const figure = await open('puzzle=tromino&view=check');
  await field(figure).fill('0 0 0 0\n0 1 1 0\n0 0 1 0\n0 0 0 0');
  await expect(figure.element).toContainText('which is a guess');
  await figure.field('hole').fill('r4c1');
  await expect(figure.element).toContainText('without laying a piece');
  await expect(figure.element).not.toContainText('guess');
});

test('a wrong, a repeated and a missing placement are each drawn', async ({ open }) => {
  const figure = await open('view=check&n=4&m=n');
  await field(figure).fill('2 4 3 1\n2 4 1 3\n2 4 1 3');
  const board = await boardText(figure);
  await expect(figure.element.locator('.caption')).toContainText('r2c4 and r3c3 attack each other');
  await figure.button('Line 3 repeats the placement on line 2.').click();
  await expect(board).toHaveText('. Q . .\n. . . Q\nQ . . .\n. . Q .');
  await figure.element.getByRole('button', { name: /lacks 1 placement/ }).click();
  await expect(board).toHaveText('. . Q .\nQ . . .\n. . . Q\n. Q . .');
});

test('on a larger board, a match arrives while slow mistakes are still tried', async ({ open }) => {
  const figure = await open('view=check&n=13&m=7');
  await field(figure).fill('120960');
  await expect(figure.element.locator('.match')).toContainText('every order');
  await expectVerdict(figure, 'wrong');
  await figure.button('Stop').click();
  await figure.expectStatus('stopped');
  await expect(figure.element.locator('.match')).toBeVisible();
});

test('an exercise draws no missing placement', async ({ open }) => {
  const figure = await open('view=check&n=6&m=6&reveal=0');
  await field(figure).fill('2 4 6 1 3 5\n3 6 2 5 1 4');
  await expectVerdict(figure, 'wrong');
  await expect(figure.board).toHaveAttribute('aria-label', /no queens/);
});
