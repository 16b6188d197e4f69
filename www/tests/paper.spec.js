// A question on paper has its sentence and no word of buttons, and its key comes the same way.
import { readFileSync } from 'node:fs';
import { expect, test } from './support.js';

const OF_THE_SCREEN = /press|button|hint|pick |paste|click|Try another|Show the answer/i;

for (const [link, task, key] of [
  ['n=6&m=4', /In how many ways can 4 queens.*Number of ways: _+/, /Number of ways: 120/],
  ['view=play&n=4&m=4&queens=r1c2', /Control the whole 4×4.*Finish the board/, /One right answer/],
  [
    'view=steps&n=4&m=n&method=classic',
    /What does the search.*List its next 10 moves/,
    /r1c1, r2c3, back up/,
  ],
  ['view=check&n=6&m=4', /4 queens.*Write down what it prints/, /Total: 120/],
  ['view=code', /Read N and M/, /one right program/],
  ['puzzle=tromino&n=5&hole=r2c2', /Cover the 5×5.*Number of pieces: _+/, /There is no tiling/],
  ['puzzle=tromino&view=play&n=4', /Can you cover.*Finish the board/, /One right answer/],
  [
    'puzzle=tromino&view=steps&n=4',
    /divide and conquer.*Draw the next 5 pieces/,
    /numbered in order/,
  ],
]) {
  test(`exported, with its key, and printed: ${link}`, async ({ open, page }) => {
    const figure = await open(link);
    await figure.button('Share').click();
    await figure.element.getByLabel('As a question').check();
    await expect(figure.element.locator('[data-preview]')).toHaveAttribute('data-status', 'done');
    const exported = async () => [
      (await figure.downloadText('SVG')).match(/(?<=>)[^<]+(?=<\/text)/g).join(' '),
      (await figure.downloadText('TikZ'))
        .match(/(?<=\) \{).*(?=\};)/g)
        .join(' ')
        .replaceAll('\\ensuremath\\times{}', '×')
        .replaceAll('\\_', '_'),
      await figure.downloadText('Text'),
    ];
    for (const words of await exported()) {
      expect(words).toMatch(task);
      expect(words).not.toMatch(key);
      expect(words).not.toMatch(OF_THE_SCREEN);
    }
    const png = readFileSync(await figure.download('PNG'));
    expect(png.readUInt32BE(20)).toBeGreaterThan(png.readUInt32BE(16));
    await figure.element.getByLabel('Export its key').check();
    for (const words of await exported()) expect(words).toMatch(key);
    expect(await figure.download('SVG')).toMatch(/-key\.svg$/);

    await open(`${link}&ask=1`);
    await page.emulateMedia({ media: 'print' });
    const printed = (await figure.element.locator('.layout').innerText()).replace(/\s+/g, ' ');
    await expect(figure.element.getByRole('button')).toHaveCount(0);
    expect(`${await page.pdf({ format: 'Letter' })}`.match(/\/Type \/Page\b/g)).toHaveLength(1);
    expect(printed).toMatch(task);
    expect(printed).not.toMatch(OF_THE_SCREEN);
  });
}
