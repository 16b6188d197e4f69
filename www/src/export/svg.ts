// Renders a scene as an SVG file.
import type { Layer, Scene, Theme } from '../shell/core';
import { attributeList, escapeMarkup } from '../shell/markup';
import { BASELINE_DROP, DASH, LABEL_FONT, rasterImage } from '../shell/paint';
import { backdropOf, colourOf } from '../shell/palette';

function layerMarkup(layer: Layer, theme: Theme): string {
  switch (layer.kind) {
    case 'fill':
      return `<path${attributeList({
        fill: colourOf(layer.paint, theme),
        opacity: layer.opacity < 1 ? layer.opacity : undefined,
        d: layer.path,
      })}/>`;
    case 'stroke':
      return `<path${attributeList({
        fill: 'none',
        stroke: colourOf(layer.paint, theme),
        'stroke-width': layer.width.toFixed(1),
        'stroke-linecap': layer.dashed ? undefined : 'round',
        'stroke-dasharray': layer.dashed
          ? DASH.map((length) => length * layer.width).join(' ')
          : undefined,
        d: layer.path,
      })}/>`;
    case 'labels': {
      const drop = layer.size * BASELINE_DROP;
      const labels = layer.labels.map(
        ({ x, y, text }) =>
          `<text x="${x.toFixed(1)}" y="${(y + drop).toFixed(1)}">${escapeMarkup(text)}</text>`,
      );
      return `<g fill="${colourOf(layer.paint, theme)}" font-size="${layer.size.toFixed(1)}">${labels.join('')}</g>`;
    }
    case 'raster': {
      const { left, top, right, bottom } = layer.rect;
      return `<image${attributeList({
        x: left,
        y: top,
        width: right - left,
        height: bottom - top,
        preserveAspectRatio: 'none',
        style: 'image-rendering:pixelated',
        href: rasterImage(layer, theme).toDataURL(),
      })}/>`;
    }
  }
}

export function svgOf({ frame, layers }: Scene, theme: Theme, title: string): string {
  const { width, height, pixelRatio } = frame.surface;
  const root = attributeList({
    xmlns: 'http://www.w3.org/2000/svg',
    role: 'img',
    width: width / pixelRatio,
    height: height / pixelRatio,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': LABEL_FONT,
    'text-anchor': 'middle',
    'stroke-linejoin': 'round',
  });
  return [
    `<svg${root}>`,
    `<title>${escapeMarkup(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${backdropOf(theme)}"/>`,
    ...layers.map((layer) => layerMarkup(layer, theme)),
    '</svg>\n',
  ].join('\n');
}
