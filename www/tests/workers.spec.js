import { expect, test } from './support.js';

/** Makes each of the first `deaths` workers fail on its next order. */
function sabotage(page, deaths, how) {
  return page.addInitScript(
    ([deaths, how]) => {
      let made = 0;
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          if (made++ >= deaths) return;
          const post = this.postMessage.bind(this);
          this.postMessage = (order) => {
            if (order.kind !== 'call') return post(order);
            if (how === 'throw') return post({ ...order, args: [] });
            this.addEventListener('message', () => this.terminate());
          };
        }
      };
    },
    [deaths, how],
  );
}

for (const how of ['throw', 'vanish']) {
  test(`a worker that dies (${how}) is reported and replaced`, async ({ open, page }) => {
    await sabotage(page, 1, how);
    const figure = await open();
    await figure.expectCount(728);
    await expect(figure.element.getByRole('alert')).toContainText('was replaced');
  });
}

test('work that fails twice says so, and can be tried again', async ({ open, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }),
  );
  await sabotage(page, 2, 'throw');
  const figure = await open('', 'error');
  await expect(figure.element.getByRole('alert').first()).toContainText(/bad (task|request): /);
  await figure.button('Try again').click();
  await figure.expectCount(728);
});

test('a bug on the main thread ends the figure with its cause', async ({ open, page }) => {
  const figure = await open('view=play');
  await page.evaluate(() => {
    Number.isSafeInteger = () => false;
  });
  await figure.element.evaluate((element) => element.setAttribute('n', '6'));
  await figure.expectStatus('error');
  await expect(figure.element.getByRole('alert')).toContainText(/has a bug.*bad problem: .*6\.0/);
});

test('a late answer never shows, through hundreds of changes', async ({ open, page }) => {
  const figure = await open();
  const known = {
    '8 5': '728',
    '9 7': '38732',
    '10 8': '241980',
    '11 8': '832040',
    '12 10': '10184636',
    '18 13': 'unfinished',
  };
  const churn = (rounds) =>
    figure.element.evaluate(
      async (element, [known, rounds]) => {
        const questions = Object.keys(known);
        const wrong = [];
        for (let round = 0; round < rounds; round++) {
          const question = questions[(round * 5) % questions.length];
          const [n, m] = question.split(' ');
          element.setAttribute('n', n);
          element.setAttribute('m', m);
          if (element.dataset.status !== 'working' || 'count' in element.dataset)
            wrong.push(`${question}: not working`);
          await new Promise((resolve) => setTimeout(resolve, (round * 7) % 30));
          const { count } = element.dataset;
          if (count !== undefined && count !== known[question]) wrong.push(`${question}: ${count}`);
        }
        element.setAttribute('n', '7');
        element.setAttribute('m', '6');
        return wrong;
      },
      [known, rounds],
    );
  const devtools = await page.context().newCDPSession(page);
  const heap = async () => {
    await figure.expectCount(552);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  };
  let workersStarted = page.workers().length;
  page.on('worker', () => workersStarted++);

  expect(await churn(100)).toEqual([]);
  const before = await heap();
  expect(await churn(300)).toEqual([]);
  expect((await heap()) - before).toBeLessThan(1_000_000);
  expect(workersStarted).toBeLessThanOrEqual(
    await page.evaluate(() => navigator.hardwareConcurrency),
  );
});
