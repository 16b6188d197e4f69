// Every call of a small trace at once. The core draws it; this adds the path, clicks and exports.
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { button, toolbar } from '../shell/controls';
import { core, type FigureFormat, type WholeTree, type WholeTreeNode } from '../shell/core';
import { cramping } from '../shell/cramping';
import { ARROWS } from '../shell/keys';
import { styles } from '../shell/style-directive';
import type { Content, Host } from '../shell/view';
import { following, showCurrent } from './following';

function fileOf(host: Host, tree: WholeTree, format: FigureFormat): string {
  const [surface, title] = [core.exportSurface(format, 1), host.text.player.wholeTree];
  return core.figureFile({ picture: { kind: 'tree', tree } }, surface, format, host.theme, title);
}

/** For the Share panel. */
export function treeDownloads(host: Host, tree: WholeTree | undefined): Content {
  if (!tree) return nothing;
  const { formats } = host.text.share;
  const name = `${host.puzzle}-tree-${host.value('n')}`;
  const saver = (format: 'svg' | 'tikz', extension: string, type: string): Content =>
    button(
      host.text.player.treeAs(formats[format]),
      () => host.download(`${name}.${extension}`, new Blob([fileOf(host, tree, format)], { type })),
      { icon: 'download' },
    );
  return toolbar(saver('svg', 'svg', 'image/svg+xml'), saver('tikz', 'tex', 'text/x-tex'));
}

/** `go` is given the step that makes a call. */
export function wholeTree(
  host: Host,
  tree: WholeTree,
  step: bigint,
  go: (step: bigint) => void,
): Content {
  const { nodes, radius, width, height } = tree;
  const text = host.text.player;
  const goTo = (node: WholeTreeNode | undefined): void => node && go(BigInt(node.steps[0]));
  const path = nodes.filter(({ steps: [first, last] }) => first <= step && step <= last);
  const marks = path.map(({ parent, centre: [x, y] }) => {
    const from = parent === undefined ? undefined : nodes[parent]?.centre;
    return svg`<circle aria-current="step" cx=${x} cy=${y} r=${radius} />
      ${from && svg`<line x1=${from[0]} y1=${from[1] + radius} x2=${x} y2=${y - radius} />`}`;
  });
  const target = (node: WholeTreeNode): unknown =>
    svg`<circle class="node" cx=${node.centre[0]} cy=${node.centre[1]} r=${radius + 2} @click=${() => goTo(node)}
      ><title>${text.position(BigInt(node.steps[0]), undefined)}</title></circle>`;
  // Up to the caller, down to the first call, and sideways along a level.
  const onKey = (event: KeyboardEvent): void => {
    const [arrow, here] = [ARROWS[event.key], path.at(-1) ?? (nodes[0] as WholeTreeNode)];
    if (!arrow) return;
    event.preventDefault();
    const level = nodes.filter(({ depth }) => depth === here.depth);
    if (arrow[0] < 0) goTo(nodes[here.parent ?? 0]);
    else if (arrow[0] > 0) goTo(nodes.find(({ parent }) => parent === nodes.indexOf(here)));
    else goTo(level[level.indexOf(here) + arrow[1]]);
  };
  // A tree that is too wide to read is squeezed, to show its shape, until it is enlarged.
  const picture = (): unknown =>
    unsafeHTML(fileOf(host, tree, 'svg').replace('<svg', '<svg preserveAspectRatio="none"'));
  const onEnlarge = ({ currentTarget }: Event): void =>
    showCurrent((currentTarget as Element).previousElementSibling as Element);
  return html`<div class="whole-tree" tabindex="0" role="application" aria-label=${text.treeHelp(nodes.length)}
    @keydown=${onKey} ${styles({ '--width': width, '--height': height })} ${cramping(tree)} ${following(`${step} ${width}`)}>
    <div aria-hidden="true">${guard([tree, host.theme], picture)}
      <svg class="path" preserveAspectRatio="none" viewBox="0 0 ${width} ${height}">${marks}${guard([tree, host.lang], () => nodes.map(target))}</svg>
    </div>
  </div><label class="checkbox enlarge" @change=${onEnlarge}><input type="checkbox">${text.enlarge}</label>`;
}
