import { readFileSync } from 'node:fs';
import { expect, test } from '../support.js';
import { VIEWS } from './views.js';

/** Of the colour channels of two pictures, how many the first has inked, and how many differ. */
function compare(urls) {
  const channels = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(300, 300).getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, 300, 300);
    return context.getImageData(0, 0, 300, 300).data;
  };
  return Promise.all(urls.map(channels)).then(([first, second]) => [
    first.filter((value) => value < 160).length,
    first.filter((value, at) => Math.abs(value - second[at]) > 96).length,
  ]);
}

for (const { name, link, solution = /\d/ } of VIEWS) {
  test(`${name} exports one picture as SVG, PNG and TikZ, and as text`, async ({ open, page }) => {
    const figure = await open(link);
    await figure.button('Share').click();
    expect(await figure.downloadText('Text')).toMatch(solution);

    const svg = await figure.downloadText('SVG');
    const [inked, differing] = await page.evaluate(compare, [
      `data:image/png;base64,${readFileSync(await figure.download('PNG'), 'base64')}`,
      `data:image/svg+xml,${encodeURIComponent(svg)}`,
    ]);
    expect(inked).toBeGreaterThan(2000);
    expect(differing).toBeLessThan(inked / 10);

    const tikz = await figure.downloadText('TikZ');
    const colours = (text, pattern) =>
      new Set([...text.matchAll(pattern)].map(([, hex]) => hex.toLowerCase()));
    expect(colours(tikz, /\{HTML\}\{(\w+)\}/g).add('ffffff')).toEqual(colours(svg, /"#(\w{6})"/g));
    expect(tikz.match(/\\node/g).length).toBe(svg.match(/<text/g).length);
  });
}
