import { execFileSync } from 'node:child_process';
import { draw } from '../../../dist/api.js';
import { COMMAND, expect, test } from '../support.js';
import { VIEWS } from './views.js';

const LINKS = [
  ...VIEWS.flatMap(({ link }) => [link, `${link}&reveal=0`]),
  'n=5x9&m=min&lines=1&theme=dark',
  'n=6&m=4&unique=1&queens=r1c5-r4c1-r5c4-r6c6&lang=zh',
  'm=3&with=r1c1',
  'view=check&n=5',
  'n=6&m=4&ask=1',
  'view=play&queens=r1c1-r2c3&ask=1',
  'puzzle=tromino&view=play&n=4&pieces=r2c2s1&ask=1',
  'view=steps&n=5&m=3&step=40&ask=1',
  'view=steps&method=pruned&n=6&m=min&step=90',
  'view=steps&n=4&m=n&method=classic&step=39&panels=none',
  'view=table&upto=4&attacks=1',
  'view=check&n=5x6',
  'puzzle=tromino&n=3',
  'puzzle=tromino&n=7&count=1',
  'puzzle=tromino&k=30&colour=order&zoom=400',
];

for (const link of LINKS) {
  test(`the page, the module and the command draw the same SVG: ${link}`, async ({
    open,
    page,
  }) => {
    const figure = await open(link);
    await figure.button(link.includes('lang=zh') ? '分享' : 'Share').click();
    const svg = await figure.downloadText('SVG');
    expect(svg).toContain('<path');
    const drawn = await draw(Object.fromEntries(new URLSearchParams(link)), 'svg');
    expect(execFileSync(COMMAND, ['draw', page.url()], { encoding: 'utf8' })).toBe(drawn);
    // The page adds a question's sentence under the same board.
    const layers = (file) => file.split('\n').slice(3, -2);
    if (link.includes('ask=1')) expect(layers(svg).slice(0, -1)).toEqual(layers(drawn));
    else expect(svg).toBe(drawn);
  });
}
