// The controls that browse placements: the bar under the board, and the gallery.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { thumbnailOf } from '../../shell/canvas';
import { button, editing, toolbar } from '../../shell/controls';
import { type Count, core, type Placement, type Problem } from '../../shell/core';
import { pictured } from '../../shell/figure';
import { grouped, squareName } from '../../shell/formats';
import { styles } from '../../shell/style-directive';
import type { Content, Host } from '../../shell/view';
import { PAGE_SIZE, type Pager } from './pager';

const FIELD = 'placement';

/** The placement's number that `text` gives, unless there can be no such placement. */
function numberIn(text: string, count: Count | undefined): bigint | undefined {
  const number = BigInt(core.readCount(text) ?? 0);
  return number >= 1n && number <= BigInt(count ?? number) ? number : undefined;
}

export class Browser {
  constructor(
    private readonly host: Host,
    private readonly pager: Pager,
  ) {}

  /** What is wrong with the number being typed, if anything. */
  complaint(count: Count | undefined): string | undefined {
    const { draft, text } = this.host;
    if (draft?.field !== FIELD || !draft.text.trim()) return undefined;
    if (numberIn(draft.text, count) === undefined) return text.queensSolve.badNumber(count);
    return this.pager.moving.value === false ? text.queensSolve.pastTheEnd : undefined;
  }

  bar(count: Count | undefined): Content {
    const { pager } = this;
    const { index, current } = pager;
    const text = this.host.text.queensSolve;
    const number = index === undefined ? '' : grouped(index + 1n);
    const digits = Math.min(grouped(count ?? 1000).length, 14);
    const { text: shown, listener } = editing(this.host, FIELD, number);
    const onInput = (event: Event): void => {
      listener(event);
      const typed = numberIn((event.target as HTMLInputElement).value, count);
      if (typed) pager.goTo(typed - 1n, { kind: 'typing', field: FIELD });
      else pager.moving.cancel();
    };
    return toolbar(
      button(text.previous, () => pager.step(-1), {
        icon: 'previous',
        iconOnly: true,
        disabled: !current || index === 0n,
      }),
      html`<label class="placement-number">
        <input type="text" inputmode="numeric" autocomplete="off" aria-label=${text.number} placeholder="…"
          ${styles({ width: `${digits + 2}ch` })} aria-invalid=${this.complaint(count) !== undefined}
          .value=${live(shown)} @input=${onInput} @focus=${listener} @blur=${listener}>
        <span>${count ? text.of(count) : nothing}</span></label>`,
      button(text.next, () => pager.step(1), {
        icon: 'next',
        iconOnly: true,
        disabled: !current || (index !== undefined && `${index + 1n}` === count),
      }),
      button(text.random, () => count && pager.goToRandom(BigInt(count)), {
        icon: 'random',
        iconOnly: true,
        disabled: !current || !count,
      }),
    );
  }

  gallery(problem: Problem, count: Count | undefined, extra: Content): Content {
    const { pager } = this;
    const { placements, offset } = pager.page;
    const text = this.host.text.queensSolve;
    const isLastPage = offset !== undefined && `${offset + BigInt(placements.length)}` === count;
    const slots = Array.from({ length: PAGE_SIZE }, (_, position) => {
      const placement = placements[position];
      const isAwaited = pager.filling.status === 'working' && position < Number(count ?? PAGE_SIZE);
      return placement
        ? this.thumbnail(problem, placement, position)
        : html`<div class=${isAwaited ? 'awaited' : ''}></div>`;
    });
    return html`<div class="gallery" role="group" aria-label=${text.gallery}>
      <div class="gallery-title"><h3>${problem.unique ? text.classes : text.gallery}</h3>${extra}
        ${button(text.earlier, () => pager.turn(-1), {
          icon: 'previous',
          iconOnly: true,
          disabled: offset === 0n,
        })}
        ${button(text.later, () => pager.turn(1), {
          icon: 'next',
          iconOnly: true,
          disabled: isLastPage || placements.length === 0,
        })}
      </div>${slots}
    </div>`;
  }

  private thumbnail({ size, unique }: Problem, placement: Placement, position: number): Content {
    const { host, pager } = this;
    const { queens, classSize } = placement;
    const text = host.text.queensSolve;
    const label =
      text.thumbnail(queens.map(squareName)) +
      (unique ? ` (×${classSize}: ${text.classSize(classSize)})` : '');
    return html`<button type="button" aria-label=${label} aria-pressed=${position === pager.position} @click=${() => pager.select(placement)}>
      ${thumbnailOf(pictured({ picture: { kind: 'thumbnail', size, queens } }), host.theme)}
      ${unique ? html`<small>×${classSize}</small>` : nothing}
    </button>`;
  }
}
