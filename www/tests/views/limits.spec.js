import { expect, test } from '../support.js';

const TROMINO = 'puzzle=tromino';

// unit/links.test.js has the values just past these.
for (const link of [
  'n=32&m=1',
  'n=2x32&m=1',
  'm=1024',
  'view=play&n=32&m=1',
  'view=steps&n=32',
  `${TROMINO}&k=0`,
  `${TROMINO}&k=30`,
  `${TROMINO}&n=4096x4095`,
  `${TROMINO}&view=play&n=16`,
  `${TROMINO}&view=steps&k=30`,
  `${TROMINO}&view=check&n=1024`,
]) {
  test(`${link} is answered`, async ({ open }) => {
    await open(link, 'done');
  });
}

for (const [within, shown, beyond, limit] of [
  ['3x100', /\d\s+tilings/, '3x102', '14×100'],
  ['14x15', /\d\s+tilings/, '15', '14×100'],
  ['14', 'Tilings by hole', '4x16', 'up to 14×14'],
]) {
  test(`tilings are counted in full on ${within}, and not on ${beyond}`, async ({ open }) => {
    const counting = async (n) => (await open(`${TROMINO}&count=1&n=${n}`)).element.locator('.app');
    await expect(await counting(within)).toContainText(shown);
    await expect(await counting(beyond)).toContainText(limit);
  });
}
