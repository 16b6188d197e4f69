// `boardcover/api`, in Node and in a browser.
import { execFileSync, spawnSync } from 'node:child_process';
import * as api from '../../dist/api.js';
import { COMMAND, expect, test } from './support.js';

const printed = (line) =>
  execFileSync(COMMAND, line.split(' '), { encoding: 'utf8', maxBuffer: 1 << 26 })
    .trim()
    .split('\n');

/** Each gives a way to run a function of the module, whose answer must be plain data. */
const HOSTS = {
  Node: async () => (script, data) => script(api, data),
  'a browser': async (page, site) => {
    await page.goto(site.add('<!doctype html>'));
    const module = await page.evaluateHandle("import('/api.js')");
    return (script, data) => module.evaluate(script, data);
  },
};

for (const [name, start] of Object.entries(HOSTS)) {
  test.describe(`in ${name}`, () => {
    let run;
    test.beforeEach(async ({ page, site }) => {
      run = await start(page, site);
    });

    test('counts are exact', async () => {
      const counts = await run(({ count }) =>
        Promise.all([
          count({ n: 8, m: 5 }),
          count({ n: '8×8', m: 8n, unique: true, attacks: false }),
          count({ n: 8, m: 'min', attacks: 1 }),
          count({ n: 8, m: 99 }),
          count({ m: 8, with: ['r1c1', 'r2c2'] }),
          count({ view: 'play', m: 8, queens: 'r1c1' }),
          count({ puzzle: 'tromino', n: 6 }),
          count({ puzzle: 'tromino', n: '6x99' }),
        ]),
      );
      const long = BigInt(printed('tromino 6x99 --count')[0]);
      expect(counts).toEqual([728n, 12n, 4860n, 0n, 0n, 4n, 162n, long]);
    });

    test('placements and tilings are those of the command', async () => {
      const [four, many, rows] = await run(async ({ placements, tile }) => {
        const all = async (params) => {
          const found = [];
          for await (const placement of placements(params)) found.push(placement);
          return found;
        };
        const tilings = [{ n: 4, hole: 'r2c2' }, { n: '200x401', hole: 'r9c9' }, { k: 9 }];
        const lines = (await Promise.all(tilings.map((it) => tile(it)))).flat();
        return [await all({ n: 4, m: 4 }), await all({ m: 6 }), lines.map(String)];
      });
      expect(four).toEqual(['r1c2-r2c4-r3c1-r4c3', 'r1c3-r2c1-r3c4-r4c2']);
      expect(many.sort()).toEqual(printed('queens 8 6 --list').sort());
      const grids = ['4 r2c2', '200x401 r9c9', '512'].flatMap((it) => printed(`tromino ${it}`));
      expect(rows).toEqual(grids.map((line) => `${line.trim().split(/ +/)}`));
    });

    test('a verdict is what the command prints as JSON', async () => {
      const verdicts = [];
      for (const [input, params, options] of [
        ['Total: 728', { n: 8, m: 5 }, '--size 8 --queens 5'],
        ['1408', { n: 8, m: 5 }, '--size 8 --queens 5'],
        ['3 2 11\n4 3 16\n5 3 16', {}, '--puzzle queens'],
        ['4 4 2\n5 5 10', {}, '--puzzle queens'],
        ['4 4 2\n5 5 10', { n: 8, m: 5 }, '--size 8 --queens 5'],
        ['0 1\n1 1', { puzzle: 'tromino' }, '--puzzle tromino'],
        ['1 0\n1 1', { puzzle: 'tromino', n: 2, hole: 'r2c1' }, '--size 2 --hole r2c1'],
        ['hello', { puzzle: 'tromino' }, '--puzzle tromino'],
      ]) {
        const { stdout } = spawnSync(COMMAND, `check --json ${options}`.split(' '), { input });
        const found = await run(({ check }, args) => check(...args), [input, params]);
        expect({ file: '-', ...found }).toEqual(JSON.parse(stdout));
        verdicts.push(found.verdict);
      }
      expect(verdicts).toEqual([
        'right',
        'wrong',
        'wrong',
        'right',
        'unread',
        'right',
        'wrong',
        'unread',
      ]);
    });

    test('bad input rejects, and names the parameter', async () => {
      const messages = await run(({ count, placements, tile, draw }) =>
        Promise.all(
          [
            count({ n: 33 }),
            count({ m: 2.5 }),
            count({ puzzle: 'tromino', n: 15 }),
            count('n=4'),
            placements({ with: 'r9c9' }).next(),
            placements({ puzzle: 'tromino' }).next(),
            tile({ k: 13 }),
            tile({ n: 3 }),
            draw({ view: 'steps', n: 3, m: 1, step: 9999 }),
            draw({}, 'png'),
          ].map((call) => call.catch((error) => error instanceof Error && error.message)),
        ),
      );
      expect(messages.map((message) => message.split(/:? /, 2).join(' '))).toEqual([
        ...['n', 'm', 'n', 'parameters', 'with', 'puzzle', 'k'].map((it) => `bad ${it}`),
        'no tiling',
        'bad step',
        'bad format',
      ]);
    });

    test('an unknown key rejects, and names the nearest', async () => {
      const messages = await run(({ count, placements, tile, check, draw }) =>
        Promise.all(
          [
            count({ n: 8, m: 5, allowAttacks: true }),
            placements({ uniqe: true }).next(),
            tile({ holes: 'r1c1' }),
            check('728', { attack: true }),
            draw({ them: 'dark' }),
          ].map((call) => call.catch((error) => error.message)),
        ),
      );
      expect(messages[0]).toBe('bad parameter "allowAttacks": the nearest is "attacks"');
      const nearest = messages.slice(1).map((message) => message.split('"')[3]);
      expect(nearest).toEqual(['unique', 'hole', 'attacks', 'theme']);
    });

    test('long work can be aborted, and the next call still works', async () => {
      const outcomes = await run(async ({ count, placements, tile, check, draw }) => {
        const calls = [
          (options) => check('1', { n: 24, m: 16 }, options),
          (options) => count({ n: 24, m: 16 }, options),
          (options) => placements({ n: 30, m: 'min' }, options).next(),
          (options) => tile({ n: 4096 }, options),
          (options) => draw({ view: 'steps', n: 20, m: 14, step: 10n ** 15n }, 'svg', options),
          (options) => draw({ view: 'table', upto: 30 }, 'text', options),
        ];
        const names = [];
        for (const call of calls) {
          for (const signal of [AbortSignal.timeout(40), AbortSignal.abort()])
            names.push(await call({ signal }).catch((error) => error.name));
        }
        return [...new Set(names), await count()];
      });
      expect(outcomes).toEqual(['TimeoutError', 'AbortError', 728n]);
    });
  });
}

test('in a browser the work runs in workers, which end once it is over', async ({ page, site }) => {
  const run = await HOSTS['a browser'](page, site);
  const started = page.waitForEvent('worker');
  expect(await run(({ count }) => count({ n: 9, m: 6 }))).toBe(7744n);
  await started;
  await expect.poll(() => page.workers().length).toBe(0);
});
