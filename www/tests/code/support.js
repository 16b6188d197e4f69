// What the tests of the Code view share.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect } from '@playwright/test';

export const fixture = (name) => readFileSync(`www/tests/code/programs/${name}`, 'utf8');
export const example = (name) => readFileSync(`examples/programs/${name}`, 'utf8');

/** The value of `program`, made as docs/links.md says and without our code. */
export function shared(source) {
  const bits = [...deflateSync(source)].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  return bits.replace(/.{1,5}/g, (group) => Number.parseInt(group.padEnd(5, '0'), 2).toString(32));
}

/** A figure in the Code view, as a student uses it. */
export class Coder {
  constructor(figure) {
    this.figure = figure;
    this.page = figure.page;
    this.element = figure.element;
    this.editor = figure.element.locator('[part=program] [contenteditable]');
    this.diagnosis = figure.element.locator('.diagnosis');
  }

  /** The lines in sight. */
  async text() {
    return (await this.editor.locator('.cm-line').allTextContents()).join('\n');
  }

  async write(source) {
    await this.editor.click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(source);
  }

  async open(name, source) {
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(source) };
    await this.element.locator('input[type=file]').setInputFiles(file);
    await expect(this.element).not.toHaveAttribute('data-verdict');
    await expect(this.element.locator('.strip')).toHaveCount(0);
    await expect(this.diagnosis).toBeEmpty();
  }

  /** Presses Run, and gives the detail of the `verdict` event. */
  async run() {
    await this.element.evaluate((element) => {
      element.heard = new Promise((resolve) =>
        element.ownerDocument.addEventListener('verdict', ({ detail }) => resolve(detail), {
          once: true,
        }),
      );
    });
    await this.element.locator('[part=run]').click();
    return this.element.evaluate((element) => element.heard);
  }

  async judge(name, source) {
    await this.open(name, source);
    return this.run();
  }

  markedLines() {
    return this.editor.locator('.cm-line:has(.cm-lintRange)').allTextContents();
  }

  runningLine() {
    return this.editor.locator('.running-line');
  }
}
