// A careless reader, in lessons, questions, Code and Share. A reload must lose nothing of theirs.
import { isDeepStrictEqual } from 'node:util';
import { actionsOn, generator } from './careless.js';
import { expect, test } from './support.js';

const SEEDS = (process.env.WALK_SEED ?? '1,2,3').split(',').map(Number);
const ROUNDS = 3;
const ACTIONS = 8;
/** These leave the page, save files, or start a runtime, whose results a reload does not keep. */
const AVOIDED =
  /Copy|Download|Zip|Inputs|outputs|Full screen|^Run$|Try this input|SVG|PNG|TikZ|Text|\.js|SCORM|Sheet|GIF/;
const KEYS = ['PageDown', 'Space', 'Control+z', 'Enter', 'ArrowRight'];

/** Runs in the page: all that the reader has done to each figure, or nothing while one is busy. */
function work() {
  const page = document.querySelector('board-cover');
  const figures = [page, ...page.shadowRoot.querySelectorAll('.lesson board-cover-figure')];
  if (figures.some((it) => !it.shadowRoot?.querySelector('.layout, .lesson'))) return undefined;
  return figures.map((figure) => {
    const all = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
    const { score, verdict } = figure.hasAttribute('ask') ? figure.dataset : {};
    if (figure.shadowRoot.activeElement?.matches('input')) figure.shadowRoot.activeElement.blur();
    all('.player [aria-label=Pause]')[0]?.click();
    // A bad value leaves the last good figure on show, which a reload cannot know.
    if (all('#problem')[0]) return all('#problem')[0].textContent;
    return {
      score,
      verdict,
      question: all('.question')[0]?.textContent,
      // A large board's placement may not have been found yet.
      board: figure.matches('[view=play], [view=steps]') ? all('.board')[0]?.ariaLabel : undefined,
      typed: all('.layout :is([part=answer], input[name])').map(({ value }) => value.toLowerCase()),
      program: all('.cm-line')
        .slice(0, 5)
        .map(({ textContent }) => textContent),
      history: all('[aria-label=Undo], [aria-label=Redo]').map(({ ariaDisabled }) => ariaDisabled),
    };
  });
}

async function settled(page) {
  let last;
  for (;;) {
    const now = await page.evaluate(work);
    if (now && isDeepStrictEqual(now, last)) return now;
    last = now;
    await page.waitForTimeout(250);
  }
}

for (const [index, link] of [
  'view=learn',
  'puzzle=tromino&view=learn',
  'n=6&m=4&ask=1',
  'view=play&n=5&m=3&ask=1',
  'view=steps&n=4&m=3&ask=1',
  'view=check&n=4&m=3&ask=1',
  'puzzle=tromino&view=play&n=4',
  'view=code',
].entries()) {
  for (const seed of SEEDS) {
    test(`a reload loses nothing from ${link}, seed ${seed}`, async ({ open, page }) => {
      const random = generator(seed * 7919 + index);
      const pick = (items) => items[Math.floor(random() * items.length)];
      const actions = actionsOn(page, random, AVOIDED, true);
      const figure = await open(link);
      const log = [];
      const pressKey = async (key = pick(KEYS)) => page.keyboard.press(key).then(() => key);
      const write = () =>
        actions.typeOver('[part=answer], .cm-content', pick(['16', '120', '3 1', 'x']));
      for (let round = 0; round < ROUNDS; round++) {
        await settled(page);
        for (let turn = 0; turn < ACTIONS; turn++) {
          const inFigure = () =>
            actions.click('.layout :is(button, .board)', 1, {
              across: 0.2 + 0.6 * random(),
              down: 0.2 + 0.6 * random(),
            });
          log.push(
            await pick([actions.any, inFigure, inFigure, write, pressKey])(),
            ...(await actions.keepSmall()),
          );
        }
        const before = await settled(page);
        await figure.element.locator('.sharing button').last().click();
        for (let turn = 0; turn < 3; turn++) {
          log.push(await actions.click('.checkbox, [type=range], h2'));
          if (await figure.element.getByRole('dialog').isVisible())
            log.push(await pressKey(pick(['PageDown', 'Control+z', 'End'])));
        }
        const story = () => `${page.url()} after ${log.slice(-16).join('; ')}`;
        expect(await settled(page), `Share: ${story()}`).toEqual(before);
        await page.reload();
        await expect.poll(() => page.evaluate(work), story()).toEqual(before);
      }
    });
  }
}
