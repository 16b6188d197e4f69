// Marking many programs at once.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from '../support.js';
import { Coder, example, fixture } from './support.js';

/** Drops a folder as the system does, so that the page has to read it. */
async function drop(figure, folder) {
  const input = await figure.page.context().newCDPSession(figure.page);
  const data = { items: [], files: [resolve(folder)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

function folderOf(files) {
  const folder = test.info().outputPath('class');
  for (const [name, source] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, source);
  }
  return folder;
}

async function marks(figure) {
  await expect(figure.element.locator('.marks h3')).toContainText('All ', { timeout: 500_000 });
  const csv = await figure.downloadText('Download CSV');
  expect(csv[0]).toBe('\ufeff');
  return Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
}

for (const puzzle of ['queens', 'tromino']) {
  test(`a folder of ${puzzle} programs gives the right CSV`, async ({ open }) => {
    test.setTimeout(600_000);
    const known = JSON.parse(fixture('manifest.json')).filter((it) => it.puzzle === puzzle);
    const figure = await open(`puzzle=${puzzle}&view=code`);
    await drop(
      figure,
      folderOf(Object.fromEntries(known.map(({ file }) => [file, fixture(file)]))),
    );
    const rows = await marks(figure);
    expect(rows.map(({ file }) => file)).toEqual(known.map(({ file }) => `class/${file}`).sort());
    for (const { file, right, faults } of known) {
      const row = rows.find((it) => it.file.endsWith(file));
      expect.soft(row.verdict === 'right', file).toBe(right);
      expect.soft(right ? [''] : faults, file).toContain(row.fault);
      if (!right) expect.soft(Number(row.passed), file).toBeLessThan(Number(row.cases));
    }
  });
}

test('a file that cannot be judged gets its row, and harms no other', async ({ open, page }) => {
  const classic = example('queens-classic.py');
  const figure = await open('view=code');
  const coder = new Coder(figure);
  const files = {
    '1 spoiler.py': 'import math\nmath.isqrt = None\nprint(1)\n',
    '2 张三.py': `import math\nmath.isqrt(4)\n${classic}`,
    '3.cpp': 'int main() { return }',
    '4.c': 'int main() { for (;;); }',
    '5.java': 'class Main {}',
    '6.py': '#'.repeat(70_000),
    '7.py': classic.replace('search(0)', 'while n > 9: pass\nsearch(0)'),
    '8.py': '\n',
    '=1+1, "x".py': 'raise Exception("<b>,\\n=2")\n',
  };
  await figure.element.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, source]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(source),
    })),
  );
  await expect(figure.button('Stop')).toBeInViewport();
  await figure.button('Stop').click();
  await figure.expectStatus('stopped');
  await figure.button('Carry on').click();
  const rows = await marks(figure);
  expect(rows.map(({ file, verdict }) => [file, verdict])).toEqual([
    [`'=1+1, "x".py`, 'crash'],
    ['1 spoiler.py', 'wrong'],
    ['2 张三.py', 'right'],
    ['3.cpp', 'compile-error'],
    ['4.c', 'timeout'],
    ['5.java', 'not-run'],
    ['6.py', 'not-run'],
    ['7.py', 'right'],
    ['8.py', 'not-run'],
  ]);
  expect(rows[0].explanation).toBe('Line 1: Exception: <b>,\n=2');
  expect(rows[7].explanation).toContain('ran out of time on “10”');
  expect(rows[2]).toMatchObject({ passed: '10', cases: '10', exercise: 'N-queens' });
  expect(await figure.accessibilityViolations()).toEqual([]);
  await page.reload();
  await figure.button('3.cpp').click();
  await expect(figure.element).toHaveAttribute('data-verdict', 'compile-error');
  expect(await coder.text()).toBe(files['3.cpp']);
});

test('more than 500 files are refused at once', async ({ open }) => {
  const figure = await open('view=code');
  await drop(
    figure,
    folderOf(Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`${at}/main.c`, '']))),
  );
  await expect(figure.element.getByRole('alert')).toContainText('the limit is 500');
  await expect(figure.element.locator('.marks')).toHaveCount(0);
});
