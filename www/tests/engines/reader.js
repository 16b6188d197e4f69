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
    answer: element?.shadowRoot?.querySelector('.answer')?.textContent,
    fragment: location.hash,
    isDrawn: colours.size > 3,
  };
}

/** Runs in the page. */
function centreOfPart(selector, text) {
  const parts = document.querySelector('board-cover').shadowRoot.querySelectorAll(selector);
  const part = [...parts].find(({ textContent }) => textContent.includes(text));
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

  /** Waits for a finished, drawn figure with these attributes, `question`, `answer` or `fragment`. */
  async sees(expected, timeout) {
    await expect
      .poll(() => this.driver.evaluate(readFigure), { timeout })
      .toMatchObject({ 'data-status': 'done', isDrawn: true, ...expected });
  }

  scene() {
    return this.driver.evaluate(() =>
      JSON.stringify(
        document.querySelector('board-cover').shadowRoot.querySelector('.board board-cover-canvas')
          .scene,
      ),
    );
  }

  click(selector, text = '') {
    return this.#at('click', centreOfPart, selector, text);
  }

  /** Rows and columns count from 1. */
  clickSquare(row, col) {
    return this.#at('click', centreOfSquare, row, col);
  }

  tapSquare(row, col) {
    return this.#at('tap', centreOfSquare, row, col);
  }

  /** What the clipboard holds, found by pasting it, since a script may not read it. */
  async clipboard() {
    await this.driver.evaluate(() =>
      document.body.appendChild(document.createElement('input')).focus(),
    );
    await this.driver.paste();
    return this.driver.evaluate(() => document.activeElement.value);
  }

  async #at(action, locate, ...args) {
    const point = await this.driver.evaluate(locate, ...args);
    await this.driver[action](...point.map(Math.round));
  }
}
