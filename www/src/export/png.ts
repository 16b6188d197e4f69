// Renders a scene as a PNG file.
import type { Scene, Theme } from '../shell/core';
import { paintScene } from '../shell/paint';
import { colourOf } from '../shell/palette';

export function bitmapOf(scene: Scene, theme: Theme): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  paintScene(canvas, scene, theme, colourOf('backdrop', theme));
  return canvas;
}

export function pngOf(scene: Scene, theme: Theme): Promise<Blob> {
  return new Promise((resolve, reject) => {
    bitmapOf(scene, theme).toBlob((png) =>
      png ? resolve(png) : reject(new Error('No PNG was made.')),
    );
  });
}
