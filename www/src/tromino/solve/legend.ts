// What the colours of the picture on screen mean.
import { html, nothing } from 'lit';
import { type Language, textIn } from '../../locales';
import type { Legend, Paint } from '../../shell/core';
import { legend, rampLegend, swatch } from '../../shell/displays';
import { grouped } from '../../shell/formats';
import { cssColour } from '../../shell/palette';
import type { Content } from '../../shell/view';

/** Quarter turns of an L that is open at the top left, for the shapes in order. */
const SHAPE_TURNS = [0, 1, 3, 2];

function shapeSwatch(paint: Paint, index: number): Content {
  return html`<svg class="shape-swatch" viewBox="-9 -9 18 18" aria-hidden="true"><path d="M0-8h8V8H-8V0h8z"
    transform="rotate(${90 * (SHAPE_TURNS[index] ?? 0)})" fill=${cssColour(paint)}/></svg>`;
}

export function figureLegend(lang: Language, meaning: Legend | undefined): Content {
  const text = textIn(lang).trominoSolve;
  switch (meaning?.kind) {
    case 'shapes':
      return legend(
        meaning.paints.map((paint, index) => [shapeSwatch(paint, index), `(${'abcd'[index]})`]),
      );
    case 'depths': {
      const { first, paints } = meaning;
      const name = (index: number): string =>
        `${index === 0 && first > 0 ? '≤' : ''}${first + index}`;
      return legend([
        [nothing, text.colourings.depth],
        ...paints.map((paint, index): [Content, Content] => [swatch(paint), name(index)]),
      ]);
    }
    case 'order':
      return rampLegend(text.piece, grouped(meaning.first), grouped(meaning.last));
    case 'neighbours':
      return legend([[nothing, text.neighboursDiffer]]);
    case 'parts':
      return legend(meaning.paints.map((paint, index) => [swatch(paint), text.parts[index] ?? '']));
    case 'goodHoles':
      return legend([[swatch(meaning.paint), text.goodHoles]]);
    case 'amounts':
      return rampLegend(text.tilingsByHole, grouped(meaning.least), grouped(meaning.most));
    default:
      return nothing;
  }
}
