// A careless reader, seeded. After each action, the figure must equal a fresh load of its address.
import { expect, test } from './support.js';
import { VIEWS } from './views/views.js';

const ACTIONS = Number(process.env.WALK_ACTIONS ?? 200);
const SEED = Number(process.env.WALK_SEED ?? 1);
/** Small, so that every question is answered at once. */
const TYPED = ['4', '5', '6', '2', '3', '12', '16', '', 'x', 'r2c3', '4x6', 'min'];
const LARGEST_QUEENS_BOARD = 10;
/** These leave the page, save files, or change what a link is not meant to hold. */
const AVOIDED =
  /Share|Copy|Download|Zip|Inputs|outputs|中文|Full screen|Reveal|Trominoes|Queens$|Learn/;

function generator(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** Runs in the page: what is on show, once it has settled. */
function shown() {
  const element = document.querySelector('board-cover');
  const root = element?.shadowRoot;
  if (!root || element.dataset.status === 'working' || root.querySelector('.summary .progress'))
    return null;
  const text = (selector) => root.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim();
  const fields = [...root.querySelectorAll('input[type=text]')].map((field) =>
    field.value.toLowerCase(),
  );
  const isGood = !root.querySelector('#problem');
  return {
    address: location.hash,
    status: element.dataset.status,
    count: element.dataset.count,
    problem: text('#problem'),
    // A bad value leaves the last good question's dimmed picture and other fields in place.
    ...(isGood && {
      question: text('.question'),
      answer: text('.answer'),
      table: text('.triangle'),
      label: root.querySelector('.board')?.ariaLabel,
      pressed: [...root.querySelectorAll('.panel .segmented [aria-pressed=true], :checked')].length,
      fields,
      board: text('.as-text pre'),
    }),
  };
}

for (const { name, link } of VIEWS) {
  test(`a random walk from ${name}`, async ({ open, page, context, site }) => {
    test.setTimeout(600_000);
    const pick = generator(SEED + name.length * 7919 + link.length);
    const figure = await open(
      link.includes('tromino') || link.includes('n=') ? link : `${link}&n=6`,
    );
    const home = new URLSearchParams(link).get('view') ?? 'solve';
    const fresh = await context.newPage();
    await fresh.goto(`${site.origin}/index.html`);
    const firstEntry = await page.evaluate(() => history.state.index);
    const visible = (selector) => figure.element.locator(selector).filter({ visible: true }).all();

    const press = async (how) => {
      const buttons = await figure.element.locator('.layout button').evaluateAll((all) =>
        all.map((button, index) => ({
          index,
          name: button.ariaLabel ?? button.textContent.trim(),
          isShown: button.checkVisibility() && !button.closest('[inert]'),
        })),
      );
      const { index, name } =
        pick(buttons.filter(({ name, isShown }) => isShown && !AVOIDED.test(name))) ?? {};
      if (name !== undefined)
        await figure.element.locator('.layout button').nth(index)[how]({ force: true });
      return `${how} ${name}`;
    };
    const onBoard = async (how) => {
      const [board] = await visible('.board');
      const position = { x: pick([60, 120, 200, 280]), y: pick([60, 110, 170]) };
      await board?.[how]({ position, force: true });
      await page.mouse.move(0, 0);
      return `${how} the board at ${position.x}, ${position.y}`;
    };
    const actions = [
      () => press('click'),
      () => press('click'),
      () => press('dblclick'),
      () => onBoard('click'),
      () => onBoard('click'),
      () => onBoard('dblclick'),
      async () => {
        const [field, text] = [
          pick(await visible('.layout input[type=text]:not([inert] *)')),
          pick(TYPED),
        ];
        await field?.selectText();
        await (text ? field?.pressSequentially(text) : field?.press('Delete'));
        return `type "${text}" over ${await field?.getAttribute('name')}`;
      },
      async () => {
        if ((await page.evaluate(() => history.state.index)) > firstEntry) await page.goBack();
        return 'Back';
      },
      () => page.goForward().then(() => 'Forward'),
      async () => {
        const tabs = await visible('.view-tabs button:not(:text("Learn"))');
        const own = figure.element.locator('.view-tabs button', { hasText: new RegExp(home, 'i') });
        await pick([own, own, own, own, ...tabs]).click();
        return 'change view';
      },
    ];
    const reload = () => page.reload().then(() => 'reload');

    const settled = async (tab) => {
      const root = tab.locator('board-cover');
      await root.evaluate(async (element) => {
        while (!element.shadowRoot.querySelector('.layout'))
          await new Promise(requestAnimationFrame);
        element.shadowRoot.activeElement?.blur();
        element.shadowRoot.querySelector('.as-text:not([open]) summary')?.click();
        element.shadowRoot.querySelector('.player [aria-label=Pause]')?.click();
      });
      return tab.evaluate(shown);
    };

    const log = [];
    for (let action = 1; action <= ACTIONS; action++) {
      log.push(await (action % 40 === 0 ? reload : pick(actions))());
      const isQueens = (await figure.element.getAttribute('puzzle')) !== 'tromino';
      for (const size of isQueens ? ['n', 'upto'] : []) {
        const side = Number.parseInt((await figure.element.getAttribute(size)) ?? '0', 10);
        const [field] = await visible(`input[name=${size}]`);
        if (side > LARGEST_QUEENS_BOARD) await field?.fill('5');
      }
      let loaded;
      await expect(async () => {
        const walked = await settled(page);
        expect(walked).not.toBeNull();
        if (loaded !== walked.address) {
          loaded = walked.address;
          // A new element has nothing of the last but the compiled wasm, and is ten times quicker.
          await fresh.evaluate((address) => {
            const element = document.createElement('board-cover');
            for (const [name, value] of new URLSearchParams(address.slice(1)))
              element.setAttribute(name, value);
            document.querySelector('board-cover').replaceWith(element);
          }, loaded);
        }
        expect(walked).toEqual({ ...(await settled(fresh)), address: loaded });
      }, log.slice(-8).join('; ')).toPass({ intervals: [20, 40, 100, 250], timeout: 20_000 });
    }
  });
}
