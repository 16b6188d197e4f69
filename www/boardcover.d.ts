// The types of boardcover.js, which defines <board-cover> when it is loaded.

/** Link parameters by name, without those that have their default. */
export type BoardCoverParams = Readonly<Record<string, string>>;

export interface BoardCoverElement extends HTMLElement {
  readonly dataset: DOMStringMap & {
    readonly status?: 'working' | 'done' | 'stopped' | 'error';
    /** The exact answer in plain digits, or `none`; present only when `done`. */
    readonly count?: string;
  };

  /** `change` fires when the reader changes the parameters. */
  addEventListener(
    type: 'change',
    listener: (this: BoardCoverElement, event: CustomEvent<BoardCoverParams>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: BoardCoverElement, event: HTMLElementEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'board-cover': BoardCoverElement;
  }
}
