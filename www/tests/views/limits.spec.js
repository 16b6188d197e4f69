import { expect, test } from '../support.js';

const TROMINO = 'puzzle=tromino';

for (const [within, beyond, limit] of [
  ['n=32&m=1', 'n=33&m=1', '32×32'],
  ['n=2x32&m=1', 'n=2x33&m=1', '32×32'],
  ['m=1024', 'm=1025', '1,024'],
  ['view=play&n=32&m=1', 'view=play&n=33&m=1', '32×32'],
  ['view=steps&n=32', 'view=steps&n=33', '32×32'],
  [`${TROMINO}&k=0`, `${TROMINO}&k=-1`, '0 to 30'],
  [`${TROMINO}&k=30`, `${TROMINO}&k=31`, 'limit is 30'],
  [`${TROMINO}&n=4096x4095`, `${TROMINO}&n=4097x4095`, '4096×4096'],
  [`${TROMINO}&view=play&n=16`, `${TROMINO}&view=play&n=16x17`, '16×16'],
  [`${TROMINO}&view=steps&k=30`, `${TROMINO}&view=steps&n=12`, 'power of 2'],
  [`${TROMINO}&view=check&n=1024`, `${TROMINO}&view=check&n=1025`, '1024×1024'],
]) {
  test(`${within} is answered, and ${beyond} names the limit`, async ({ open }) => {
    await open(within);
    const figure = await open(beyond, 'error');
    await expect(figure.element.getByRole('alert')).toContainText(limit);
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
