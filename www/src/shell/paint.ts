// Renders a scene on a canvas.
import { type Layer, type Scene, STYLE, type Theme } from './core';
import { colourOf } from './palette';

type Raster = Extract<Layer, { kind: 'raster' }>;

/** The raster at one pixel a cell. */
function rasterImage({ columns, cells, palette }: Raster, theme: Theme): HTMLCanvasElement {
  const bytes = palette.flatMap((paint) =>
    [1, 3, 5]
      .map((at) => Number.parseInt(colourOf(paint, theme).slice(at, at + 2), 16))
      .concat(255),
  );
  const colours = new Uint32Array(Uint8Array.from(bytes).buffer);
  const image = new ImageData(columns, cells.length / columns);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < cells.length; index++)
    pixels[index] = colours[cells[index] ?? 0] ?? 0;

  const canvas = document.createElement('canvas');
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

function paintLayer(context: CanvasRenderingContext2D, layer: Layer, theme: Theme): void {
  context.globalAlpha = layer.kind === 'fill' ? layer.opacity : 1;
  switch (layer.kind) {
    case 'fill':
      context.fillStyle = colourOf(layer.paint, theme);
      context.fill(new Path2D(layer.path));
      break;
    case 'stroke':
      context.strokeStyle = colourOf(layer.paint, theme);
      context.lineWidth = layer.width;
      context.lineCap = layer.dashed ? 'butt' : 'round';
      context.setLineDash(layer.dashed ? STYLE.dash.map((length) => length * layer.width) : []);
      context.stroke(new Path2D(layer.path));
      break;
    case 'labels':
      context.fillStyle = colourOf(layer.paint, theme);
      context.font = `${layer.size}px ${STYLE.labelFont}`;
      for (const { x, y, text } of layer.labels)
        context.fillText(text, x, y + layer.size * STYLE.baselineDrop);
      break;
    case 'raster': {
      const { left, top, right, bottom } = layer.rect;
      context.drawImage(rasterImage(layer, theme), left, top, right - left, bottom - top);
    }
  }
}

export function paintScene(
  canvas: HTMLCanvasElement,
  scene: Scene,
  theme: Theme,
  backdrop = 'transparent',
): void {
  const { width, height } = scene.frame.surface;
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.clearRect(0, 0, width, height);
  context.fillStyle = backdrop;
  context.fillRect(0, 0, width, height);
  context.lineJoin = 'round';
  context.textAlign = 'center';
  context.imageSmoothingEnabled = false;
  for (const layer of scene.layers) paintLayer(context, layer, theme);
}
