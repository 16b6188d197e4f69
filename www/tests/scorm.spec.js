// A question goes from Share to a course, for which scorm-again stands in.
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { Coder, example } from './code/support.js';
import { expect, Figure, test } from './support.js';

const LMS = readFileSync('node_modules/scorm-again/dist/scorm12.min.js', 'utf8');

/** Shares `figure` as a package, and gives its files. */
async function packaged(figure) {
  await figure.button('Share').click();
  await figure.element.getByLabel('As a question').check();
  return unzipSync(readFileSync(await figure.download('SCORM package')));
}

/** A course with a package in a folder of its own, which has none of the files in dist/. */
async function courseWith(page, site, files) {
  const [, start] = strFromU8(files['imsmanifest.xml']).match(/scormtype="sco" href="(.*?)"/);
  await page.context().route('**/package/*', (route) => {
    const file = files[new URL(route.request().url()).pathname.split('/').at(-1)];
    return route.fulfill(
      file
        ? {
            body: Buffer.from(file),
            contentType: route.request().url().endsWith('.js') ? 'text/javascript' : 'text/html',
          }
        : { status: 404 },
    );
  });
  /** Starts it in a new tab, from what was last committed. */
  return async (committed = {}) => {
    const tab = await page.context().newPage();
    const script = `window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify(committed)});
      window.calls = [];
      API.on('LMSCommit', () => {
        const { suspend_data, core: { lesson_status, score } } = API.renderCMIToJSONObject().cmi;
        window.committed = { suspend_data, core: { lesson_status, score } };
      });
      API.on('LMSFinish', () => calls.push('finish'));`;
    await tab.goto(
      site.add(
        `<script>${LMS}</script><script>${script}</script><iframe src="/package/${start}" width="1200" height="760"></iframe>`,
      ),
    );
    const figure = new Figure(tab.frameLocator('iframe').locator('board-cover'));
    await figure.expectStatus('done');
    return { figure, tab, kept: () => tab.evaluate(() => window.committed) };
  };
}

async function answer(figure, text) {
  await figure.element.locator('[part=answer]').fill(text);
  await figure.button('Answer').click();
  await expect(figure.element.locator('.feedback')).toContainText(/Not|Right/);
}

test('a question is scored, and is there again after a relaunch', async ({ open, page, site }) => {
  const files = await packaged(await open('n=6&m=4'));
  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'application/xml');
    return [
      parsed.querySelector('parsererror'),
      parsed.querySelector('schemaversion').textContent,
      [...parsed.querySelectorAll('file')].map((it) => it.getAttribute('href')),
    ];
  }, strFromU8(files['imsmanifest.xml']));
  expect(manifest).toEqual([null, '1.2', ['index.html']]);
  const launch = await courseWith(page, site, files);

  let { figure, tab, kept } = await launch();
  expect((await kept()).core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });
  await answer(figure, '7');
  expect((await kept()).core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '0' } });
  await tab.evaluate(() => document.querySelector('iframe').setAttribute('src', 'about:blank'));
  await expect.poll(() => tab.evaluate(() => calls)).toEqual(['finish']);

  ({ figure, kept } = await launch(await kept()));
  await expect(figure.element.locator('.feedback')).toContainText('Not 7.');
  await answer(figure, '120');
  await expect
    .poll(async () => (await kept()).core)
    .toMatchObject({ lesson_status: 'completed', score: { raw: '75', max: '100' } });

  ({ figure, kept } = await launch(await kept()));
  await expect(figure.element).toHaveAttribute('data-score', '0.75');
  await figure.button('Try another').click();
  await figure.button('Show the answer').click();
  expect((await kept()).core).toMatchObject({ lesson_status: 'completed', score: { raw: '75' } });
  await expect(figure.element.getByRole('alert')).toHaveCount(0);
});

test('with no course, the package is a plain page', async ({ open, page }) => {
  const files = await packaged(await open('n=6&m=4'));
  writeFileSync(test.info().outputPath('index.html'), files['index.html']);
  await page.goto(pathToFileURL(test.info().outputPath('index.html')).href);
  const figure = new Figure(page.locator('board-cover'));
  await answer(figure, '120');
  await expect(figure.element).toHaveAttribute('data-score', '1');
});

test('a Code question brings its runtime, and never cuts a program that is too long to keep', async ({
  page,
  site,
}) => {
  // From a file, where nothing can be fetched.
  await page.goto(`${pathToFileURL('dist/index.html')}#view=code&n=4&m=n`);
  const files = await packaged(new Figure(page.locator('board-cover').first()));
  const runtime = Object.keys(files).filter((name) => name.startsWith('boardcover-'));
  expect(runtime).toEqual(
    expect.arrayContaining(['boardcover-licences.txt', 'boardcover-python.js']),
  );
  for (const name of runtime)
    expect(readFileSync(`dist/${name}`).equals(files[name]), name).toBe(true);
  const launch = await courseWith(page, site, files);

  let { figure, kept } = await launch();
  let coder = new Coder(figure);
  await coder.judge('a.py', 'print(0)  # 我的\n');
  const first = await kept();
  expect(first.core.score.raw).toBe('20');
  await page.evaluate(() => localStorage.clear());

  ({ figure, kept } = await launch(first));
  coder = new Coder(figure);
  await expect.poll(() => coder.text()).toBe('print(0)  # 我的\n');
  await coder.write(`${example('queens-classic.py')}# ${randomBytes(4000).toString('hex')}`);
  await coder.run();
  await expect(figure.element.getByRole('alert')).toContainText('too long for the course to keep');
  expect(await kept()).toMatchObject({
    suspend_data: first.suspend_data,
    core: { score: { raw: '100' } },
  });
});
