import { expect, test } from '../support.js';
import { VIEWS } from './views.js';

for (const { name, link, answer, solution } of VIEWS) {
  test(`reveal=0 makes an exercise of ${name}`, async ({ open }) => {
    const figure = await open(`${link}&reveal=0`);
    const app = figure.element.locator('.app');
    await expect(app).not.toContainText(answer);
    await expect(app.locator('.gallery, .faults, .player, .ramp')).toHaveCount(0);
    await expect(figure.button('Hint')).toHaveCount(0);
    await figure.button('Reveal the answer').click();
    await expect(app).toContainText(answer);

    // Its author has now seen the answer, and must still get a blank worksheet.
    await figure.button('Share').click();
    await expect(app).not.toContainText(answer);
    const worksheet = await figure.downloadText('SVG');
    if (solution) expect(await figure.downloadText('Text')).not.toMatch(solution);
    await app.getByLabel('As an exercise').uncheck();
    await expect(app).toContainText(answer);
    expect(worksheet.length).toBeLessThan((await figure.downloadText('SVG')).length);
  });
}
