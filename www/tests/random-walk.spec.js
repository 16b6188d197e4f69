// A careless reader, seeded. After each action, the figure must equal a fresh load of its address.
import { isDeepStrictEqual } from 'node:util';
import { actionsOn, generator } from './careless.js';
import { expect, test } from './support.js';
import { VIEWS } from './views/views.js';

const ACTIONS = Number(process.env.WALK_ACTIONS ?? 120);
const SEED = Number(process.env.WALK_SEED ?? 1);
/** These leave the page, save files, or change what a link is not meant to hold. */
const AVOIDED =
  /Share|Copy|Download|Zip|Inputs|outputs|Full screen|Reveal|as text|^Run$|Try this input/;
const PATIENCE_MS = 20_000;
const OTHER_VIEWS = [
  { name: 'queens learn', link: 'view=learn' },
  { name: 'tromino learn', link: 'puzzle=tromino&view=learn' },
  { name: 'queens check', link: 'view=check&n=6&m=4' },
];
/** Runs in the page. A new element shares only the wasm with the last, and is quicker than a load. */
async function loadAfresh({ address, pasted }) {
  const element = document.createElement('board-cover');
  for (const [name, value] of new URLSearchParams(address.slice(1)))
    element.setAttribute(name, value);
  document.querySelector('board-cover').replaceWith(element);
  if (pasted === undefined) return;
  const area = () => element.shadowRoot.querySelector('.layout textarea');
  while (!area()) await new Promise(requestAnimationFrame);
  area().value = pasted;
  area().dispatchEvent(new Event('input'));
}

/** Runs in the page: what is on show once it has settled, or else nothing after a while. */
async function shown() {
  const element = document.querySelector('board-cover');
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const text = (selector) => find(selector)?.textContent.replace(/\s+/g, ' ').trim();
  const deadline = performance.now() + 1000;
  do {
    if (performance.now() > deadline) return undefined;
    if (element.shadowRoot.activeElement?.matches('input')) element.shadowRoot.activeElement.blur();
    find('.as-text:not([open]) summary')?.click();
    find('.player [aria-label=Pause]')?.click();
    await new Promise((resolve) => setTimeout(resolve, 4));
  } while (
    !find('.question, #problem') ||
    element.dataset.status === 'working' ||
    find('.summary .progress')
  );
  return {
    // A link holds pasted text only when the reader shares it.
    source: {
      address: location.hash,
      pasted: element.hasAttribute('grid') ? undefined : find('.layout textarea')?.value,
    },
    figure: {
      status: element.dataset.status,
      count: element.dataset.count,
      problem: text('#problem'),
      // A bad value leaves the last good question's dimmed picture and other fields in place.
      ...(!find('#problem') && {
        question: text('.question'),
        answer: text('.answer'),
        table: text('.triangle'),
        label: find('.board')?.ariaLabel,
        chosen: all(':is(.settings, .panel) :is(.segmented button, .checkbox input)').map(
          (part) => part.checked ?? part.ariaPressed,
        ),
        fields: all('input[type=text]').map((field) => field.value.toLowerCase()),
        board: text('.as-text pre'),
      }),
    },
  };
}

for (const [index, { name, link }] of [...VIEWS, ...OTHER_VIEWS].entries()) {
  test(`a random walk from ${name}`, async ({ open, page, context, site }) => {
    test.setTimeout(600_000);
    const random = generator(SEED * 7919 + index);
    const actions = actionsOn(page, random, AVOIDED);
    await open(link);
    const home = await page
      .locator('.view-tabs [aria-pressed=true]')
      .evaluate(
        (tab) =>
          `.view-tabs :nth-child(${[...tab.parentNode.children].indexOf(tab) + 1})[aria-pressed=false]`,
      );
    const fresh = await context.newPage();
    await fresh.goto(`${site.origin}/index.html#${link}`);

    const log = [];
    const known = new Map();
    for (let turn = 1; turn <= ACTIONS; turn++) {
      if (turn % 40 === 0) log.push(await page.reload().then(() => 'reload'));
      else log.push((random() < 0.4 && (await actions.click(home))) || (await actions.any()));
      log.push(...(await actions.keepSmall()));

      // The picture and the address may each be a moment behind, so a difference has to last.
      let walked, loaded, key;
      const deadline = Date.now() + PATIENCE_MS;
      do {
        walked = await page.evaluate(shown);
        if (!walked) continue;
        const source = JSON.stringify(walked.source);
        loaded = known.get(source);
        if (isDeepStrictEqual(walked.figure, loaded)) break;
        if (source !== key) await fresh.evaluate(loadAfresh, walked.source);
        key = source;
        loaded = (await fresh.evaluate(shown))?.figure;
      } while (!(walked && isDeepStrictEqual(walked.figure, loaded)) && Date.now() < deadline);
      const story = `${page.url()} after ${log.slice(-8).join('; ')}`;
      expect(walked, story).toBeDefined();
      expect(walked.figure, story).toEqual(loaded);
      known.set(JSON.stringify(walked.source), loaded);
    }
  });
}
