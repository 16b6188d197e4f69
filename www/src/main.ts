import { BoardCover } from './element';
import { followAddress } from './page/address';
import { forwardKeys } from './page/keys';
import { keepAttempts } from './page/practice';
import { SceneCanvas } from './shell/canvas';
import { pool } from './shell/pool';

// A page may load the script twice, as each cell of a notebook does.
if (!customElements.get('board-cover')) {
  const page = document.querySelector<HTMLElement>('board-cover[data-page]');
  // One for the count and one for the first placement.
  if (page) for (const worker of pool.workers.slice(0, 2)) worker.warmUp();
  customElements.define('board-cover-canvas', SceneCanvas);
  customElements.define('board-cover', BoardCover);
  // A lesson's figures have a name of their own, so that a search for <board-cover> finds only the host's.
  customElements.define('board-cover-figure', class extends BoardCover {});
  if (page) {
    followAddress(page);
    keepAttempts(page);
    forwardKeys(page);
  }
}
