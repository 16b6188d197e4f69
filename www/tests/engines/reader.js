// What the smoke tests do to a page with one <board-cover>, through either driver.
import { expect } from '@playwright/test';

/** Runs in the page. */
function readFigure() {
  const element = document.querySelector('board-cover');
  const picture = element?.shadowRoot?.querySelector('.board board-cover-canvas');
  const canvas = picture?.shadowRoot?.querySelector('canvas');
  const copy = document.createElement('canvas').getContext('2d');
  if (canvas?.width) copy.drawImage(canvas, 0, 0, 300, 150);
  const colours = new Set(new Uint32Array(copy.getImageData(0, 0, 300, 150).data.buffer));
  return {
    ...Object.fromEntries([...(element?.attributes ?? [])].map(({ name, value }) => [name, value])),
    question: element?.shadowRoot?.querySelector('.question')?.textContent,
    fragment: location.hash,
    isDrawn: colours.size > 3,
  };
}

/** Runs in the page. */
function centreOfPart(selector) {
  const part = document.querySelector('board-cover').shadowRoot.querySelector(selector);
  const box = part.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Runs in the page. */
function centreOfSquare(row, col) {
  const root = document.querySelector('board-cover').shadowRoot;
  const picture = root.querySelector('.board board-cover-canvas');
  const [{ frame }, box] = [picture.scene, picture.getBoundingClientRect()];
  const scale = box.width / frame.surface.width;
  return [
    box.x + (frame.left + (col - 0.5) * frame.cell) * scale,
    box.y + (frame.top + (row - 0.5) * frame.cell) * scale,
  ];
}

export class Reader {
  constructor(driver) {
    this.driver = driver;
  }

  /** Loads afresh, even where only the fragment differs. */
  async open(address) {
    await this.driver.open('about:blank');
    await this.driver.open(address);
  }

  /** Waits for a finished, drawn figure with these attributes, `question` or `fragment`. */
  async sees(expected) {
    await expect
      .poll(() => this.driver.evaluate(readFigure))
      .toMatchObject({ 'data-status': 'done', isDrawn: true, ...expected });
  }

  click(selector) {
    return this.#clickAt(centreOfPart, selector);
  }

  /** Rows and columns count from 1. */
  clickSquare(row, col) {
    return this.#clickAt(centreOfSquare, row, col);
  }

  async #clickAt(locate, ...args) {
    const point = await this.driver.evaluate(locate, ...args);
    await this.driver.click(...point.map(Math.round));
  }
}
