// How a right program's calls grow with the board, beside those of our own methods.
import { html, nothing, svg } from 'lit';
import type { PlannedCase, TestCase } from '../shell/core';
import { grouped } from '../shell/formats';
import type { Run } from '../shell/job';
import type { Content, Host } from '../shell/view';
import type { Trial } from './trial';

/** Counting slows Python, so this is more than a case is allowed. */
const COUNTING_SECONDS = 2;
const BOX = { left: 46, right: 250, top: 10, bottom: 130, width: 340, height: 150 };
const LABEL_HEIGHT = 13;

export interface Growth {
  /** The student's recursive function, if there is one. */
  name: string | undefined;
  /** The calls on each case: the student's, and then those of each of our methods. */
  points: { case: TestCase; calls: number[] }[];
  methods: string[];
}

/** `ours` gives each of our methods' calls on a case, by the method's key. */
export async function measureGrowth(
  run: Run,
  trial: Trial,
  cases: PlannedCase[],
  ours: (run: Run, each: TestCase) => Promise<[string, number][]>,
): Promise<Growth> {
  const growth: Growth = { name: undefined, points: [], methods: [] };
  for (const { case: each, input } of cases) {
    const { calls, note } = await trial.execute(input, COUNTING_SECONDS, true);
    if (note) break;
    if (!calls) continue;
    const methods = await ours(run, each);
    growth.name = calls.name;
    growth.methods = methods.map(([method]) => method);
    growth.points.push({ case: each, calls: [calls.count, ...methods.map(([, count]) => count)] });
  }
  return growth;
}

/** Each step up the scale is ten times the last. `names` are those of our methods. */
export function growthChart(host: Host, { name, points }: Growth, names: string[]): Content {
  const text = host.text.code;
  const last = points.at(-1);
  if (name === undefined) return html`<p class="quiet">${text.noRecursion}</p>`;
  if (!last || points.length < 2) return nothing;
  const labels = [text.yourCalls, ...names];
  const top = Math.ceil(Math.log10(Math.max(10, ...points.flatMap(({ calls }) => calls))));
  const x = (index: number): number =>
    BOX.left + ((BOX.right - BOX.left) * index) / (points.length - 1);
  const y = (calls: number): number =>
    BOX.bottom - ((BOX.bottom - BOX.top) * Math.log10(calls)) / top;
  const rules = Array.from({ length: top + 1 }, (_, power) => {
    const level = y(10 ** power);
    return svg`<path class="rule" d="M${BOX.left} ${level}H${BOX.right}"/>
      <text x=${BOX.left - 6} y=${level} text-anchor="end">10<tspan dy="-4" font-size="9">${power}</tspan></text>`;
  });
  const sides = points.map(
    (point, index) =>
      svg`<text x=${x(index)} y=${BOX.height - 6} text-anchor="middle">${point.case.side}</text>`,
  );
  // From the top, so that each label can keep clear of the last.
  let free = 0;
  const lines = [...last.calls.entries()]
    .sort((a, b) => b[1] - a[1])
    .map(([series, calls]) => {
      const level = Math.max(y(calls), free);
      free = level + LABEL_HEIGHT;
      const path = points
        .map((point, index) => `${x(index)},${y(point.calls[series] ?? 1)}`)
        .join(' ');
      return svg`<g class="series-${series}"><polyline points=${path}/><text x=${BOX.right + 6} y=${level}>${labels[series]}</text></g>`;
    });
  const totals = last.calls.map((calls, series) => `${labels[series]} ${grouped(calls)}`);
  return html`<figure class="growth">
    <h3>${text.growth(name)}</h3>
    <svg viewBox="0 0 ${BOX.width} ${BOX.height}" aria-hidden="true">${rules}${sides}${lines}</svg>
    <figcaption class="quiet">${text.callsAt(last.case, totals)}</figcaption>
  </figure>`;
}
