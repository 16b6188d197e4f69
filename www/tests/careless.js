// A careless reader, seeded, for the random walks.

const TYPED = ['4', '5', '6', '2', '3', '12', '16', '', 'x', 'r2c3', '4x6', 'min'];
/** A larger board is typed over at once, so that every question has a quick answer. */
const LARGEST_SIDE = { queens: 8, tromino: 16, tilings: 8 };
const BUTTONS = ':is(.layout, dialog) :is(button, summary, .checkbox), a[href^="#"]';

export function generator(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs in the page: scrolls to one of the parts that match, and gives its name and a point on it. */
function aim({ selector, avoided, entersLessons, which, across = 0.5, down = 0.5 }) {
  const nameOf = (part) => part.ariaLabel ?? (part.textContent.trim() || part.name);
  const { shadowRoot } = document.querySelector('board-cover');
  const inLesson = [...shadowRoot.querySelectorAll('.lesson board-cover-figure')].map(
    (it) => it.shadowRoot,
  );
  const dialog = shadowRoot.querySelector('dialog');
  const roots = dialog ? [dialog] : [shadowRoot, ...(entersLessons ? inLesson : [])];
  const parts = roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter(
      (part) => part.checkVisibility() && !part.closest('[inert]') && !avoided.test(nameOf(part)),
    );
  const part = parts[Math.floor(which * parts.length)];
  if (!part) return undefined;
  part.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const [{ x, y, width, height }] = part.getClientRects();
  return { name: nameOf(part).slice(0, 30), point: [x + across * width, y + down * height] };
}

/** Runs in the page: the fields that ask for too large a board. */
function oversize(largest) {
  const element = document.querySelector('board-cover');
  const puzzle = element.getAttribute('count') === '1' ? 'tilings' : element.getAttribute('puzzle');
  const sides = (name) => element.getAttribute(name)?.match(/\d+/g) ?? [];
  return ['n', 'upto'].filter((name) => Math.max(...sides(name)) > largest[puzzle ?? 'queens']);
}

/** What a reader may do. Each says what it did, or nothing if it found nothing to do it to. */
export function actionsOn(page, random, avoided, entersLessons = false) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const click = async (selector, clickCount = 1, where = {}) => {
    const target = await page.evaluate(aim, {
      selector,
      avoided,
      entersLessons,
      which: random(),
      ...where,
    });
    if (target) await page.mouse.click(...target.point, { clickCount });
    return target && `${clickCount}× ${target.name}`;
  };
  const onBoard = async (clickCount) => {
    const done = await click('.board', clickCount, { across: random(), down: random() });
    await page.mouse.move(0, 0);
    return done;
  };
  const typeOver = async (selector, text) => {
    const field = await click(selector);
    if (!field) return undefined;
    await page.keyboard.press('ControlOrMeta+a');
    await (text ? page.keyboard.type(text) : page.keyboard.press('Delete'));
    return `${field}, type "${text}"`;
  };
  // Unlike Playwright's own, these stay within the page, and end with no entry to go to.
  const travel = (way) =>
    page.evaluate(async (way) => {
      if (navigation[`canGo${way}`]) await navigation[way.toLowerCase()]().finished.catch(() => {});
      return way;
    }, way);
  const all = [
    () => click(BUTTONS),
    () => click(BUTTONS),
    () => click(BUTTONS, 2),
    () => onBoard(1),
    () => onBoard(1),
    () => onBoard(2),
    () => typeOver('.layout input[type=text]', pick(TYPED)),
    () => travel('Back'),
    () => travel('Forward'),
    () => click('.view-tabs button'),
  ];
  const any = async () => (await pick(all)()) ?? any();
  const keepSmall = async () => {
    const done = [];
    for (const field of await page.evaluate(oversize, LARGEST_SIDE))
      done.push(await typeOver(`input[name=${field}]`, '5'));
    return done;
  };
  return { click, typeOver, any, keepSmall };
}
