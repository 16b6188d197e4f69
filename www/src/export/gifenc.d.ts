// The parts of gifenc that are used. It ships no types.
declare module 'gifenc' {
  type Palette = number[][];

  interface FrameOptions {
    palette: Palette;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    /** 1 leaves the frame under the next. */
    dispose: number;
  }

  export function quantize(rgba: Uint8Array, colours: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
