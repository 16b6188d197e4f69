// Renders a scene as a TikZ picture, always in the light palette, since it is bound for paper.
import type { Layer, Paint, Scene } from '../shell/core';
import { DASH, type Raster } from '../shell/paint';
import { colourOf } from '../shell/palette';

/** 10 cm. */
const LONG_SIDE_POINTS = 284.5;
/** TeX's memory holds the whole picture, so a raster is sampled down to this many cells a side. */
const MAX_RASTER_SIDE = 128;
/** TikZ takes time quadratic in the length of a path. */
const OUTLINES_PER_PATH = 100;

const TEX_NAMES: Record<string, string> = {
  '\\': 'textbackslash',
  '^': 'textasciicircum',
  '~': 'textasciitilde',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
  Σ: 'ensuremath\\Sigma',
};

function escapeTex(text: string): string {
  return text
    .replace(/\p{C}/gu, ' ')
    .replace(/[#$%&_{}\\^~<>|Σ]/g, (special) =>
      special in TEX_NAMES ? `\\${TEX_NAMES[special]}{}` : `\\${special}`,
    );
}

const colourName = (paint: Paint): string => `bc-${paint}`;
const point = (x: number, y: number): string => `(${+x.toFixed(1)},${+y.toFixed(1)})`;

function outline(path: string): string {
  return path.replace(/([MLCZ])([^A-Z]*)/g, (_, command: string, numbers: string) => {
    const [a, b, c] = (numbers.match(/\S+ \S+/g) ?? []).map(
      (pair) => `(${pair.replace(' ', ',')})`,
    );
    return (
      { M: `\n    ${a}`, L: ` -- ${a}`, C: ` .. controls ${a} and ${b} .. ${c}` }[command] ??
      ' -- cycle'
    );
  });
}

function paths(command: string, path: string): string[] {
  const batches = path.match(new RegExp(`(M[^M]*){1,${OUTLINES_PER_PATH}}`, 'g')) ?? [];
  return batches.map((batch) => `${command}${outline(batch)};`);
}

/** A rectangle for each run of like cells in a row. */
function rasterRuns({ rect, columns, cells, palette }: Raster): string[] {
  const rows = cells.length / columns;
  const [across, down] = [Math.min(columns, MAX_RASTER_SIDE), Math.min(rows, MAX_RASTER_SIDE)];
  const sample = (index: number, from: number, to: number): number =>
    Math.floor(((index + 0.5) * to) / from);
  const cellAt = (x: number, y: number): number =>
    cells[sample(y, down, rows) * columns + sample(x, across, columns)] ?? 0;
  const corner = (x: number, y: number): string =>
    point(
      rect.left + (x * (rect.right - rect.left)) / across,
      rect.top + (y * (rect.bottom - rect.top)) / down,
    );

  const lines: string[] = [];
  for (let y = 0; y < down; y++) {
    const runs = palette.map(() => '');
    for (let start = 0, x = 1; x <= across; x++) {
      if (x < across && cellAt(x, y) === cellAt(start, y)) continue;
      runs[cellAt(start, y)] += ` ${corner(start, y)} rectangle ${corner(x, y + 1)}`;
      start = x;
    }
    // A hairline in the same colour hides the seams that PDF viewers show between fills.
    for (const [index, paint] of palette.entries()) {
      if (runs[index])
        lines.push(`\\filldraw[${colourName(paint)}, line width=0.1pt]${runs[index]};`);
    }
  }
  return lines;
}

function layerLines(layer: Layer, length: (pixels: number) => string): string[] {
  if (layer.kind === 'raster') return rasterRuns(layer);
  const colour = colourName(layer.paint);
  switch (layer.kind) {
    case 'fill':
      return paths(
        `\\fill[${colour}${layer.opacity < 1 ? `, opacity=${layer.opacity}` : ''}]`,
        layer.path,
      );
    case 'stroke': {
      const [on, off] = DASH.map((widths) => length(widths * layer.width));
      const ends = layer.dashed ? `dash pattern=on ${on} off ${off}` : 'line cap=round';
      return paths(`\\draw[${colour}, line width=${length(layer.width)}, ${ends}]`, layer.path);
    }
    case 'labels':
      // Scaled from one size, since the default fonts come only in a few.
      return [
        `\\tikzset{bc/.style={text=${colour}, scale=${(Number.parseFloat(length(layer.size)) / 10).toFixed(3)}}}`,
        ...layer.labels.map(
          ({ x, y, text }) => `\\node[bc] at ${point(x, y)} {${escapeTex(text)}};`,
        ),
      ];
  }
}

export function tikzOf({ frame, layers }: Scene, title: string): string {
  const { width, height } = frame.surface;
  const length = (pixels: number): string =>
    `${((pixels * LONG_SIDE_POINTS) / Math.max(width, height)).toFixed(4)}pt`;
  const paints = new Set(
    layers.flatMap((layer) => (layer.kind === 'raster' ? layer.palette : [layer.paint])),
  );
  const body = [
    ...[...paints].map(
      (paint) =>
        `\\definecolor{${colourName(paint)}}{HTML}{${colourOf(paint, 'light').slice(1).toUpperCase()}}`,
    ),
    `\\clip (0,0) rectangle ${point(width, height)};`,
    ...layers.flatMap((layer) => layerLines(layer, length)),
  ];
  return [
    `% ${title.replace(/[\p{C}\s^]+/gu, ' ')}`,
    '% Needs \\usepackage{tikz}.',
    `\\begin{tikzpicture}[x=${length(1)}, y=-${length(1)}, line join=round, font=\\sffamily\\fontsize{10}{10}\\selectfont]`,
    ...body.map((line) => `  ${line}`),
    '\\end{tikzpicture}\n',
  ].join('\n');
}
