// No text is cut off or overlapped, and what a control changes is in sight while it is used.
import { Coder, fixture } from '../code/support.js';
import { expect, test } from '../support.js';
import { OTHER_STATES, VIEWS } from './views.js';

const SCREENS = [
  [390, 720],
  [844, 390],
  [1024, 768],
  [1366, 680],
].map(([width, height]) => ({ width, height }));

const paste = (text) => (figure) => figure.element.locator('[part=answer]').fill(text);
const press = (selector) => (figure) => figure.element.locator(selector).click();
const FAULTY = Array.from({ length: 8 }, (_, at) => `${at + 1} 1 2 3 4 5 6 7`).join('\n');

const STATES = [
  ...VIEWS,
  ...OTHER_STATES,
  ...[
    'view=learn',
    'puzzle=tromino&view=learn',
    'n=12&m=10&unique=1',
    'view=table',
    'view=table&upto=12&n=12',
    'view=steps&n=4&m=3&step=40&panels=code-tree',
    'view=steps&n=10&m=7&method=exercise&step=40000000&listing=python',
    'view=steps&m=n&method=pruned&step=900&listing=cpp',
    'puzzle=tromino&view=steps&n=32&step=700&listing=cpp',
    `puzzle=tromino&view=steps&k=30&step=${2n ** 60n}`,
    'puzzle=tromino&view=play&n=5&hole=r2c2',
    'puzzle=tromino&n=12x40&count=1&hole=r1c1',
    'ask=1',
    'view=play&ask=1',
    'view=steps&n=4&m=3&ask=1',
    'view=check&ask=1',
    'view=code&ask=1',
    'puzzle=tromino&ask=1',
    'puzzle=tromino&view=steps&ask=1',
    'puzzle=tromino&view=play&ask=1&embed=1',
    'puzzle=tromino&view=check&grid=1-1-1r2-2-2r3-3-3&embed=1',
  ].map((link) => ({ name: link, link })),
  {
    name: 'a stopped search for the last step',
    link: 'view=steps&n=14&m=8',
    act: async (figure) => {
      for (const name of ['Last step', 'Stop']) await figure.button(name).click();
    },
  },
  { name: 'a list of faults', link: 'view=check&m=n', act: paste(FAULTY) },
  { name: 'a whole tree', link: 'view=steps&n=5&m=3&step=900', act: press('.tree header button') },
  { name: 'the Share panel', link: 'view=steps&n=4&m=3', act: press('.sharing button:last-child') },
  {
    name: 'a wrong program',
    link: 'view=code',
    act: (figure) => new Coder(figure).judge('a.py', fixture('p48.py')),
  },
];

/** Runs in the page: each text that is cut off or overlapped. Only code and long outputs may scroll. */
function flaws(element) {
  const SCROLLERS =
    '.listing, .levels, .workings, pre, dialog, .compact .layout, .program-variables > div';
  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
  const textsIn = (node) =>
    node instanceof Text
      ? [node].filter(({ data }) => data.trim())
      : node.matches?.('svg, style, select, textarea, .cm-editor, [data-preview]')
        ? []
        : [...(node.shadowRoot ?? node).childNodes].flatMap(textsIn);
  const [found, seen] = [[], []];
  const top = element.shadowRoot.querySelector('dialog') ?? element;
  for (const text of textsIn(top)) {
    if (!parentOf(text).checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNodeContents(text);
    const name = text.data.trim().slice(0, 30);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const [left, right] = [line.left + 1, line.right - 1];
      const [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
      let state = left < right ? 'seen' : 'away';
      for (let box = parentOf(text); box && state === 'seen'; box = parentOf(box)) {
        const style = getComputedStyle(box);
        const edge = box.getBoundingClientRect();
        const isOut =
          left < edge.left || right > edge.right || top < edge.top || bottom > edge.bottom;
        if (style.clipPath !== 'none') state = 'away';
        else if (
          isOut &&
          (style.overflow !== 'visible' ||
            (box.matches('button') && !parentOf(text).matches('sup')))
        )
          state =
            box.matches(SCROLLERS) && !parentOf(text).closest('.stack [aria-current]')
              ? 'away'
              : `cut by .${box.className}`;
        if (state.startsWith('cut') && box.matches('.workings')) state = 'away';
      }
      const isSpace = getComputedStyle(parentOf(text)).whiteSpace === 'pre-wrap';
      if (state === 'seen' && !isSpace && (left < 0 || right > innerWidth)) state = 'off the page';
      if (state === 'seen') seen.push({ text, name, left, right, top, bottom });
      else if (state !== 'away') found.push(`${name}: ${state}`);
    }
  }
  for (const [at, a] of seen.entries())
    for (const b of seen.slice(0, at)) {
      const overlap = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      if (overlap && a.text !== b.text) found.push(`${a.name}: over ${b.name}`);
    }
  for (const field of element.shadowRoot.querySelectorAll('input[type=text]'))
    if (field.scrollWidth > field.clientWidth) found.push(`${field.value}: cut by its field`);
  return found;
}

for (const { name, link, status = 'done', act } of STATES) {
  test(`no text is cut or overlapped: ${name}`, async ({ open, page }) => {
    const figure = await open(link, status);
    await act?.(figure);
    for (const lang of ['en', 'zh']) {
      await figure.element.evaluate((element, lang) => element.setAttribute('lang', lang), lang);
      await expect(figure.element.locator('.app').first()).toHaveAttribute('lang', lang);
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await expect
          .configure({ soft: true, timeout: 3000 })
          .poll(() => figure.element.evaluate(flaws), `${lang} at ${screen.width}`)
          .toEqual([]);
      }
    }
  });
}

test('the test above sees a cut and an overlap', async ({ open }) => {
  const figure = await open();
  const spoil = (selector, style) =>
    figure.element
      .locator(selector)
      .evaluate((part, style) => Object.assign(part.style, style), style);
  await spoil('.question', { overflow: 'hidden', height: '30px' });
  await spoil('.answer', { marginTop: '-50px' });
  expect((await figure.element.evaluate(flaws)).join()).toMatch(/cut by \.question.*728: over/);
});

for (const [link, parts, act, status] of [
  ['', '[name=n], [name=m], .big'],
  ['n=0', '[name=n], #problem', undefined, 'error'],
  ['m=4', '[name=m], .big, .advice .button'],
  ['puzzle=tromino&n=5&hole=r2c2', '[name=hole], .big, .advice .button'],
  ['puzzle=tromino&view=play&n=3', '[name=n], .big, .advice .button'],
  ['view=check', '[name=n], [part=answer], .big', paste('1408')],
  [
    '',
    '[name=n], [name=m], .settings .segmented, .sentence, .player .primary',
    (figure) => figure.button('Steps').click(),
  ],
]) {
  test(`the first screen of "${link}" has ${parts}`, async ({ open, page }) => {
    const figure = await open(link, status);
    await act?.(figure);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of parts.split(', '))
        await expect
          .soft(figure.element.locator(part).first(), `${part} at ${screen.width}`)
          .toBeInViewport({ ratio: 0.9, timeout: 3000 });
    }
  });
}

test("on a phone, Check's board is in sight while its field is used", async ({ open, page }) => {
  await page.setViewportSize(SCREENS[0]);
  const figure = await open('view=check');
  await expect(figure.board).toBeHidden();
  await paste('1408')(figure);
  await expect(figure.board).toBeInViewport({ ratio: 0.95 });
});

test('a whole tree is all in sight, and can be enlarged', async ({ open }) => {
  const figure = await open('view=steps&n=5&m=3&step=900');
  await figure.button('Whole tree').click();
  const nodes = figure.element.locator('.whole-tree .node');
  for (const node of [nodes.first(), nodes.nth(9), nodes.last()])
    await expect(node).toBeInViewport();
  await figure.element.getByLabel('Enlarge').check();
  await expect(figure.element.locator('.whole-tree circle[aria-current]').last()).toBeInViewport();
  expect((await nodes.first().boundingBox()).width).toBeGreaterThan(15);
});

test('the scrubber keeps its width from the first step to the last', async ({ open }) => {
  const figure = await open('view=steps&n=10&m=7');
  await expect(figure.element.locator('.position')).toContainText(' of ');
  const before = await figure.element.getByRole('slider').boundingBox();
  await figure.change({ step: '30000000' });
  expect(await figure.element.getByRole('slider').boundingBox()).toEqual(before);
});
