// The tree of a search: whole if it is small, or else the part around the current path.

import { html, nothing } from 'lit';
import { panel } from '../../player/panels';
import { wholeTree } from '../../player/whole-tree';
import { button } from '../../shell/controls';
import type { Place, Search, Target, WholeTree } from '../../shell/core';
import type { Job } from '../../shell/job';
import { untilDone } from '../../shell/tasks';
import type { Content, Host } from '../../shell/view';
import { markLegend, pathTree } from './tree';

/** A tree with more nodes is too wide to read in its panel, so it is shown whole only on request. */
const MOST_NODES_UNASKED = 25;

export class TreePanel {
  /** Its value is missing for a tree past the limit. */
  readonly drawing: Job<WholeTree | undefined>;
  private wantsWhole: boolean | undefined;
  private isOpen = false;

  constructor(
    private readonly host: Host,
    private readonly go: (target: Target) => void,
  ) {
    this.drawing = host.job();
  }

  update(search: Search | undefined): void {
    if (search) this.drawing.start(search, (run) => untilDone(run, 'searchTree', search));
    else this.drawing.cancel();
  }

  render(place: Place): Content {
    const { host, go, isOpen } = this;
    const text = host.text.player;
    const tree = this.drawing.value;
    const isWhole = this.wantsWhole ?? (tree?.nodes.length ?? Infinity) <= MOST_NODES_UNASKED;
    const toggleWhole = (): void => {
      this.wantsWhole = !isWhole;
      host.requestUpdate();
    };
    const toggleOpen = (): void => {
      this.isOpen = !isOpen;
      host.requestUpdate();
    };
    const tools = button(text.wholeTree, toggleWhole, { pressed: isWhole });
    const { tree: title, fold } = host.text.queensSteps;
    if (!isWhole) {
      const levels = pathTree(host.lang, place, go, isOpen, toggleOpen);
      const folding = isOpen ? button(fold, toggleOpen) : nothing;
      return panel(title, 'tree', [levels, markLegend(host.lang, false)], [folding, tools]);
    }
    const step = BigInt(place.snapshot.counters.step);
    const figure: Content = tree
      ? [
          wholeTree(host, tree, step, (step) => go({ step: `${step}` })),
          markLegend(host.lang, true),
        ]
      : html`<p class="quiet">${this.drawing.status === 'done' ? text.treeTooLarge : nothing}</p>`;
    return panel(title, 'tree', figure, tools);
  }
}
