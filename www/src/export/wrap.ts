/** `text` in lines no wider than `width`. They break at a space, or before a Chinese character. */
export function wrapped(text: string, font: string, width: number): string[] {
  const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  context.font = font;
  const lines = [''];
  for (const word of text.split(/(?<= )|(?=\p{Script=Han})/u)) {
    const line = lines.pop() ?? '';
    lines.push(...(context.measureText(line + word).width <= width ? [line + word] : [line, word]));
  }
  return lines.map((line) => line.trim());
}
