// Each kind of question: a wrong answer, a right one, and a state that a host gives back.
import { readFileSync } from 'node:fs';
import { expect, Figure, PHONE, test } from './support.js';

const feedback = (figure) => figure.element.locator('.feedback');
const expectScore = (figure, score) =>
  expect(figure.element).toHaveAttribute('data-score', `${score}`);

function typing(text) {
  return async (figure) => {
    await figure.element.locator('[part=answer]').fill(text);
    await figure.element.locator('[part=answer]').press('Control+Enter');
  };
}

/** Squares to click, and labels of buttons to press. */
function playing(...moves) {
  return async (figure) => {
    for (const move of moves) {
      await (/^r\d/.test(move) ? figure.click(move) : figure.button(move).click());
      await figure.expectStatus('done');
    }
  };
}

const [SKIP, BACK] = ['Skip the row', 'Back up'];

/** `right` follows `wrong`, and ends with `score`. */
const QUESTIONS = {
  'a count': {
    link: 'n=8&m=5',
    wrong: typing('1 408'),
    why: 'leaves out one direction of diagonal',
    right: typing('７２８'),
    score: 0.75,
  },
  'the fewest queens': {
    link: 'n=6&m=min',
    wrong: typing('3'),
    why: 'fewest if the queens may attack',
    right: typing('4'),
    score: 0.75,
  },
  'a number of pieces': {
    link: 'puzzle=tromino&n=64',
    wrong: playing('There is no tiling'),
    why: 'T(k)',
    right: typing('1,365'),
    score: 0.75,
  },
  'a number of tilings': {
    link: 'puzzle=tromino&n=2x6&count=1',
    wrong: typing('2'),
    why: 'cover one corner',
    right: typing('4'),
    score: 0.75,
  },
  'a board with no tiling': {
    link: 'puzzle=tromino&n=5&hole=r2c2',
    wrong: typing('8'),
    why: 'Does 3 divide',
    right: playing('There is no tiling'),
    score: 0.75,
  },
  'queens by hand': {
    link: 'view=play&n=4&m=4&queens=r1c2',
    wrong: playing('r1c2', 'r2c4', 'r2c2'),
    why: 'attack each other',
    right: playing('r2c2', 'r3c1', 'r4c3'),
    score: 1,
  },
  'pieces by hand': {
    link: 'puzzle=tromino&view=play&n=2x6&pieces=r1c1s4',
    wrong: playing('r1c1', 'r1c3'),
    why: 'No piece fits over r2c2',
    right: playing('r1c3', 'r1c4', 'r2c3', 'r2c6'),
    score: 1,
  },
  'the moves of a search': {
    link: 'view=steps&n=4&m=n&method=classic',
    wrong: playing('r1c1', 'r2c2'),
    why: 'r2c2 is attacked by the queen on r1c1',
    soFar: 0.1,
    right: playing(BACK, 'r2c4', 'r3c2', BACK, BACK, 'r1c1', 'r1c2', 'r2c4'),
    score: 0.9,
  },
  'the moves of the recursion': {
    link: 'puzzle=tromino&view=steps&n=4',
    wrong: playing('r2c2'),
    why: 'has a square taken already',
    right: playing('r1c2', 'r1c4', 'r4c1', 'r4c4'),
    score: 0.8,
  },
  "a queens program's output": {
    link: 'view=check&n=8&m=5',
    wrong: typing('Total: 206'),
    why: 'returns past the last row',
    right: typing('Total: 728'),
    score: 1,
  },
  "a tromino program's output": {
    link: 'puzzle=tromino&view=check&n=2&hole=r1c1',
    wrong: typing('1 0\n1 1'),
    why: 'r1c1',
    right: typing('0 1\n1 1'),
    score: 1,
  },
};

/** A course page that frames `link`, notes what the frame says, and runs `reply` on each request. */
async function openFramed(page, site, link, { reply = '', sandbox = '' } = {}) {
  const script = `window.heard = [];
    addEventListener('message', ({ data, source }) => {
      heard.push(data);
      const answer = (state, more) => source.postMessage(
        { subject: 'SPLICE.getState.response', message_id: data.message_id, state, ...more }, '*');
      if (data.subject === 'lti.frameResize') document.querySelector('iframe').height = data.height;
      if (data.subject === 'SPLICE.getState') { ${reply} }
    });`;
  const frame = `<iframe ${sandbox} src="/index.html#${link}" width="100%" height="200" style="border:0"></iframe>`;
  await page.goto(site.add(`<!doctype html><script>${script}</script>${frame}`));
  const figure = new Figure(page.frameLocator('iframe').locator('board-cover'));
  await expect(figure.element).toHaveAttribute('data-status', /done|error/);
  await expect(page.locator('iframe')).not.toHaveAttribute('height', '200');
  return figure;
}

const lastReport = (page) =>
  page.evaluate(() => heard.findLast(({ subject }) => subject === 'SPLICE.reportScoreAndState'));
const giving = (state) => `answer(${JSON.stringify(state)})`;

for (const [name, { link, wrong, why, soFar = 0, right, score }] of Object.entries(QUESTIONS)) {
  test(`${name}: wrong, restored, right, and restored again`, async ({ page, site }) => {
    const asked = `${link}&ask=1&embed=1`;
    let figure = await openFramed(page, site, asked, { reply: giving(null) });
    await expect(figure.element).not.toHaveAttribute('data-score');
    await wrong(figure);
    await expect(figure.element.locator('.layout')).toContainText(why);
    await expect(figure.element).toHaveAttribute('data-verdict', 'wrong');
    await expectScore(figure, soFar);
    await expect.poll(async () => (await lastReport(page)).state.verdict).toBe('wrong');

    figure = await openFramed(page, site, asked, { reply: giving((await lastReport(page)).state) });
    await expectScore(figure, soFar);
    await figure.expectStatus('done');
    await right(figure);
    await expectScore(figure, score);
    await expect(feedback(figure)).toContainText(`Score: ${score * 100}%`);
    await expect.poll(async () => (await lastReport(page)).score).toBe(score);

    figure = await openFramed(page, site, asked, { reply: giving((await lastReport(page)).state) });
    await expectScore(figure, score);
    await expect(figure.button('Show the answer')).toBeDisabled();
  });

  test(`${name}: locked, shown, and another, on a phone in Chinese`, async ({ open, page }) => {
    await page.setViewportSize(PHONE);
    const figure = await open(`${link}&ask=1&lang=zh`);
    const [address, app] = [page.url(), figure.element.locator('.app')];
    await expect(app.locator('input[name], .view-tabs, .puzzle-tabs')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    expect(await figure.accessibilityViolations()).toEqual([]);
    await figure.button('查看答案').click();
    await expectScore(figure, 0);
    await figure.expectStatus('done');
    await expect(feedback(figure)).toHaveText(/\S+\s+得分/);
    if (link.includes('play')) await expect(app.locator('.answer')).toContainText('成功');
    expect(page.url()).toBe(address);
    await figure.button('换一题').click();
    await expect(figure.element).not.toHaveAttribute('data-score');
    await figure.expectStatus('done');
    expect(page.url()).not.toBe(address);
    await page.goBack();
    await expectScore(figure, 0);
  });
}

test('nonsense and a repeated miss cost nothing, and the host hears each answer', async ({
  open,
  page,
}) => {
  const figure = await open('ask=1');
  await page.evaluate(() => {
    window.scores = [];
    addEventListener('answer', ({ detail, target }) =>
      scores.push([detail.score, target.dataset.score]),
    );
  });
  await typing('lots')(figure);
  await expect(figure.element).toHaveAttribute('data-verdict', 'unread');
  await expect(figure.element).not.toHaveAttribute('data-score');
  for (const text of ['8', '８']) {
    await typing(text)(figure);
    await expect(feedback(figure)).toContainText('Not 8.');
  }
  await typing('728')(figure);
  await figure.expectCount(728);
  expect((await page.evaluate(() => scores)).at(-1)).toEqual([0.75, '0.75']);
  await page.reload();
  await expectScore(figure, 0.75);
});

test('a game is played by keyboard, and hints lower its score', async ({ open, page }) => {
  const figure = await open('view=play&n=4&m=4&queens=r1c2-r2c4-r3c1&ask=1');
  await figure.button('Hint').press('Enter');
  await expect(figure.element.locator('.caption')).toContainText('Try r4c3');
  await figure.button('It cannot be done').press('Enter');
  await expect(feedback(figure)).toContainText('it can be done');
  await figure.board.focus();
  const keys = ['Down', 'Down', 'Down', 'Down', 'Left', 'Left', 'Left', 'Right', 'Right'];
  for (const key of keys) await page.keyboard.press(`Arrow${key}`);
  await page.keyboard.press('Enter');
  await expectScore(figure, 0.56);
  expect(figure.param('queens')).toBe('r1c2-r2c4-r3c1');
});

test('a start that cannot be finished is answered by saying so', async ({ open }) => {
  const figure = await open('view=play&n=4&m=4&queens=r1c1&ask=1');
  await playing('r2c3', 'It cannot be done')(figure);
  await expectScore(figure, 1);
});

test('a finger plays the textbook search', async ({ browser, site }) => {
  const page = await browser.newPage({ hasTouch: true, viewport: PHONE });
  await page.goto(`${site.origin}/index.html#view=steps&n=3&m=3&ask=1`);
  const figure = new Figure(page.locator('board-cover'));
  await figure.expectStatus('done');
  for (const label of [SKIP, BACK]) await figure.button(label).tap();
  await expect(figure.element.locator('.task')).toContainText('Move 3 of 10');
  await page.touchscreen.tap(...(await figure.pointOn('r1c1')));
  await expectScore(figure, 0.3);
  await page.close();
});

test.describe('a framed page', () => {
  const LINK = 'ask=1&embed=1';

  test('works in a sandbox whose host never replies', async ({ page, site }) => {
    const figure = await openFramed(page, site, LINK, { sandbox: 'sandbox="allow-scripts"' });
    await typing('728')(figure);
    await expect.poll(async () => (await lastReport(page))?.score).toBe(1);
    const ids = await page.evaluate(() => heard.map((message) => message.message_id));
    expect(new Set(ids).size).toBe(ids.length);
  });

  test("is scored and restored by the recipe's host", async ({ page, site }) => {
    const recipes = readFileSync('docs/recipes.md', 'utf8');
    await page.goto(site.add(recipes.match(/## Scores from a frame.*?```html(.*?)```/s)[1]));
    const figure = new Figure(page.frameLocator('iframe').locator('board-cover'));
    await typing('120')(figure);
    await expect(page.locator('output')).toHaveText('1');
    await page.reload();
    await expectScore(figure, 1);
  });

  for (const [link, text] of [
    ['n=8', '728'],
    ['view=check', 'Total: 728'],
  ]) {
    test(`reports once for an answer, and never a width: ${link}`, async ({ page, site }) => {
      const figure = await openFramed(page, site, `${link}&${LINK}`, { reply: giving(null) });
      await figure.element.locator('[part=answer]').pressSequentially(text, { delay: 40 });
      await figure.button('Answer').dblclick();
      await expectScore(figure, 1);
      await figure.button('Try another').click();
      await expect(figure.element).not.toHaveAttribute('data-score');
      const heard = await page.evaluate(() => window.heard);
      const about = (subject) => heard.filter((it) => it.subject.includes(subject));
      expect(about('reportScore').map(({ score }) => score)).toEqual([1]);
      expect(about('frameResize').filter((it) => 'width' in it || it.height < 200)).toEqual([]);
    });
  }

  test("keeps unmarked work through a reload, but not for the host's next student", async ({
    page,
    site,
  }) => {
    const reply = "answer(JSON.parse(sessionStorage.state ?? 'null'))";
    const figure = await openFramed(page, site, `view=play&n=4&m=4&${LINK}`, { reply });
    await playing('r1c2')(figure);
    await page.reload();
    await expect(figure.board).toHaveAttribute('aria-label', /r1c2/);
    await playing('r1c3')(figure);
    await expectScore(figure, 0);
    await page.evaluate(
      (state) => sessionStorage.setItem('state', JSON.stringify(state)),
      (await lastReport(page)).state,
    );
    await page.reload();
    await expect(feedback(figure)).toContainText('attack each other');
    expect(await lastReport(page)).toBeUndefined();
    await page.evaluate(() => sessionStorage.removeItem('state'));
    await page.reload();
    await expect(figure.board).toHaveAttribute('aria-label', /no queens/);
    await expect(figure.element).not.toHaveAttribute('data-score');
  });

  test('opens a state of version 1, and scores no slip that is of no move', async ({
    page,
    site,
  }) => {
    const question = 'puzzle=queens&view=steps&n=4&m=3';
    const state = {
      question,
      position: {},
      answer: '',
      slips: ['1', '2', '3'],
      moves: 0,
      isOver: false,
      verdict: 'wrong',
      score: 0,
      set: question,
      best: 0,
    };
    const figure = await openFramed(page, site, `${question}&${LINK}`, { reply: giving(state) });
    await expectScore(figure, 0);
    await playing(SKIP)(figure);
    await expectScore(figure, 0.1);
  });

  test('takes no rubbish for a state', async ({ page, site }) => {
    let figure = await openFramed(page, site, LINK);
    await typing('728')(figure);
    await expect.poll(async () => (await lastReport(page))?.score).toBe(1);
    const { state } = await lastReport(page);
    const faults = [
      { score: 7 },
      { slips: 'many' },
      { position: { m: '1' } },
      { position: { queens: '<b>' } },
      { question: 'n=0' },
      { set: 'puzzle=queens&n=4' },
    ];
    const replies = [
      ...['"text"', 5, [], ...faults.map((fault) => ({ ...state, ...fault }))].map(giving),
      `source.postMessage(null, '*'); answer(${JSON.stringify(state)}, { message_id: 'other' })`,
    ];
    for (const reply of replies) {
      figure = await openFramed(page, site, LINK, { reply });
      await expect(figure.element, reply).not.toHaveAttribute('data-score');
    }
    await typing('728')(figure);
    await expectScore(figure, 1);
  });

  test('keeps its best score through another question', async ({ page, site }) => {
    let figure = await openFramed(page, site, LINK);
    await typing('728')(figure);
    await figure.button('Try another').click();
    await typing('1')(figure);
    await expect.poll(async () => (await lastReport(page)).state.isOver).toBe(false);
    const [{ score, state }, question] = [
      await lastReport(page),
      figure.element.locator('.question'),
    ];
    const another = await question.textContent();
    expect(score).toBe(1);
    figure = await openFramed(page, site, LINK, { reply: giving(state) });
    await expect(question).toHaveText(another);
  });

  for (const width of [360, 900]) {
    test(`asks for a height that needs no scrollbar, ${width} px wide`, async ({ page, site }) => {
      await page.setViewportSize({ width, height: 700 });
      const links = [
        'embed=1',
        '',
        'view=steps',
        'view=steps&panels=code&embed=1',
        'view=check&ask=1&embed=1',
      ];
      for (const link of links) {
        const figure = await openFramed(page, site, link);
        const hidden = (element) =>
          [document.documentElement, element.shadowRoot.querySelector('.layout')].some(
            (box) => box.scrollHeight > box.clientHeight + 1,
          );
        await expect.poll(() => figure.element.evaluate(hidden), link).toBe(false);
        if (!link.includes('check'))
          expect((await figure.board.boundingBox()).height, link).toBeGreaterThan(200);
        expect(Number(await page.locator('iframe').getAttribute('height')), link).toBeLessThan(
          2400,
        );
      }
    });
  }
});
