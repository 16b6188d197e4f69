// How a right program's calls grow with the board, beside those of our own methods.
import { html, nothing, svg } from 'lit';
import type { TestCase } from '../shell/core';
import { grouped } from '../shell/formats';
import type { Run } from '../shell/job';
import type { Content, Host } from '../shell/view';
import type { Trial } from './trial';

/** Counting slows Python, so this is more than a case is allowed. */
const COUNTING_SECONDS = 2;
const BOX = { left: 46, right: 244, top: 10, bottom: 130, width: 340, height: 150 };
const LABEL_HEIGHT = 13;

export interface Growth {
  /** The student's recursive function, if there is one. */
  name: string | undefined;
  /** The calls on each case: the student's, and then those of each of our methods. */
  points: { case: TestCase; calls: number[] }[];
  methods: string[];
}

/** What a puzzle's programs are measured on, and against. */
export interface Yardstick {
  /** Whether the chart has a point for a case, which may be the first with its side. */
  isCharted(each: TestCase, isFirst: boolean): boolean;
  /** The calls that each of our methods makes on a case, by its file in examples/programs. */
  ourCalls(run: Run, each: TestCase): Promise<[file: string, calls: number][]>;
}

export async function measureGrowth(
  run: Run,
  trial: Trial,
  { isCharted, ourCalls }: Yardstick,
): Promise<Growth | undefined> {
  const cases = (trial.standing?.cases ?? []).filter(
    (each, index, all) =>
      each.grade === 'right' && isCharted(each.case, all[index - 1]?.case.side !== each.case.side),
  );
  if (cases.length < 2) return undefined;
  const growth: Growth = { name: undefined, points: [], methods: [] };
  for (const { case: each, input } of cases) {
    const { calls, note } = await trial.execute(input, COUNTING_SECONDS, { countsCalls: true });
    if (note) break;
    if (!calls) continue;
    const methods = await ourCalls(run, each);
    growth.name = calls.name;
    growth.methods = methods.map(([method]) => method);
    growth.points.push({ case: each, calls: [calls.count, ...methods.map(([, count]) => count)] });
  }
  return growth;
}

/** Each step up the scale is ten times the last. `names` are those of our methods, by their files. */
export function growthChart(
  host: Host,
  { name, points, methods }: Growth,
  names: Map<string, string>,
): Content {
  const text = host.text.code;
  const last = points.at(-1);
  if (name === undefined) return html`<p class="quiet">${text.noRecursion}</p>`;
  if (!last || points.length < 2) return nothing;
  const labels = [text.yourCalls, ...methods.map((file) => names.get(file))];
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
