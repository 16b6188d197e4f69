// Links in course notes must work for years, so links.json may gain entries but never change one.
// An entry's `written` is the address afterwards, if that differs; `board` is part of the board as
// text; and `bad` is the parameter that the message must name.
import { readFileSync } from 'node:fs';
import { expect, test } from './support.js';

const LINKS = JSON.parse(readFileSync(new URL('links.json', import.meta.url), 'utf8'));

for (const { link, written = link, status, count, board, bad } of LINKS) {
  test(link, async ({ open, page }) => {
    const { element } = await open(link, status);
    await expect.poll(() => new URL(page.url()).hash).toBe(`#${written}`);
    expect(await element.getAttribute('data-count')).toBe(count ?? null);
    if (bad) await expect(element.getByRole('alert')).toContainText(new RegExp(`^\\s*${bad} `));
    if (board) {
      await element.locator('.as-text summary').press('Enter');
      await expect(element.locator('.as-text pre')).toContainText(board.join('\n'));
    }
  });
}
