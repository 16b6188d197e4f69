// The code, the call stack and the recurrence of a tromino trace.

import { html } from 'lit';
import { type Language, textIn } from '../../locales';
import type { Code } from '../../player/code';
import { callStack, panel } from '../../player/panels';
import { clamp } from '../../shell/clamp';
import type { Action, BoardOnPath, TrominoSnapshot } from '../../shell/core';
import { grouped, squareName } from '../../shell/formats';
import { styles } from '../../shell/style-directive';
import type { Content } from '../../shell/view';
import { inHand, squareSize } from './narration';

const MOST_METERS = 6;
const LEVEL_LINES: Partial<Record<Action, string[]>> = {
  enter: ['head'],
  split: ['split'],
  lay: ['lay', 'next'],
  leave: ['end'],
};

function callLines(snapshot: TrominoSnapshot): string[] {
  const { k, quadrant } = inHand(snapshot);
  const lines: Record<Action, string> = {
    enter: quadrant ?? 'head',
    split: 'split',
    findHole: 'find',
    lay: k === 1 ? 'fill' : 'lay',
    leave: quadrant ?? 'end',
  };
  return [lines[snapshot.action]];
}

const LAY = /board\[r.*=/;
const PATTERNS = {
  head: /tile\(0|parts( = \[|\{)/,
  split: /mr(,| =).* \+ half/,
  find: /q = 2/,
  lay: LAY,
  fill: LAY,
  topLeft: /tile\(top, left, half/,
  topRight: /tile\(top, mc/,
  bottomLeft: /tile\(mr, left/,
  bottomRight: /tile\(mr, mc/,
  end: /cout << x|print/,
};

export function codeAt(lang: Language, snapshot: TrominoSnapshot, levels: boolean): Code {
  const text = textIn(lang).trominoSteps;
  // Entering and leaving are steps of the caller, so these are the caller's variables then.
  const call = snapshot.path[snapshot.depth - 1];
  const local =
    call &&
    (levels
      ? { half: call.side / 2 }
      : {
          top: call.origin.row,
          left: call.origin.col,
          size: call.side,
          hr: call.hole.row,
          hc: call.hole.col,
        });
  return {
    pseudocode: levels ? text.levelCode : text.code,
    running: levels ? (LEVEL_LINES[snapshot.action] ?? []) : callLines(snapshot),
    program: levels ? 'tromino-levels' : 'tromino-calls',
    patterns: PATTERNS,
    variables: { pieces: levels ? undefined : snapshot.laid, ...local },
  };
}

export function stackAt(
  lang: Language,
  { path, depth }: TrominoSnapshot,
  levels: boolean,
): Content {
  const running = path.slice(0, depth);
  const deepest = path[0]?.k ?? 0;
  const call = ({ side, origin, hole }: BoardOnPath): [string, string] => [
    `tile(${squareSize(side)} @ ${squareName(origin)}, ${squareName(hole)})`,
    '',
  ];
  const level = ({ side, boards, k }: BoardOnPath): [string, string] => [
    `${grouped(boards)} × (${squareSize(side)})`,
    `k=${k}`,
  ];
  return levels
    ? callStack(lang, running.map(level), deepest, textIn(lang).trominoSteps.levels)
    : callStack(lang, running.map(call), deepest);
}

/** T(k) for the whole board, and how far each board on the path has got with its own. */
export function recurrence(lang: Language, snapshot: TrominoSnapshot): Content {
  const text = textIn(lang).trominoSteps;
  const [{ k, pieces }] = snapshot.path as [BoardOnPath];
  const worked = `T(${k}) = ${k > 0 ? `4 × ${grouped(snapshot.quadrantPieces)} + 1 = ` : ''}${grouped(pieces)}`;
  const meters = snapshot.path.slice(-MOST_METERS).map(
    ({ k, laid, pieces }) => html`<li><span>T(${k})</span>
      <progress aria-label="T(${k})" max=${pieces} .value=${Number(laid)}></progress>
      <span>${text.of(grouped(laid), grouped(pieces))}</span></li>`,
  );
  return panel(text.recurrence(grouped(snapshot.laid)), 'recurrence', [
    html`<p class="formula">T(k) = 4 T(k − 1) + 1, T(0) = 0</p><p class="formula">${worked}</p>`,
    html`<ul ${styles({ '--rows': clamp(k, 1, MOST_METERS) })}>${meters}</ul>`,
  ]);
}
