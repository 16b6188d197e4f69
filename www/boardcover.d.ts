// The types of boardcover.js, which defines <board-cover> when it is loaded.

/** Link parameters by name, without those that have their default. */
export type BoardCoverParams = Readonly<Record<string, string>>;

/** The verdict on a program in the Code view: what `boardcover judge --json` prints. */
export interface BoardCoverVerdict {
  readonly verdict: 'right' | 'wrong' | 'unread' | 'timeout' | 'crash' | 'compile-error';
  /** The names of the mistakes that fit every case. */
  readonly causes: readonly string[];
  /** Parameters that show the fault. */
  readonly link: string;
  /** The input of the first case that failed. */
  readonly case?: string;
  readonly passed: number;
  readonly cases: number;
  /** The largest side that was fully passed. */
  readonly upto: number;
  /** The form of input that it was judged under. */
  readonly input: string;
  /** How the program first goes wrong, if that was found. */
  readonly fault?:
    | 'attacked'
    | 'open'
    | 'repeat'
    | 'missed'
    | 'overwrite'
    | 'shape'
    | 'uncovered'
    | 'index'
    | 'crash'
    | 'endless';
  /** With `fault`: up to three lines of the source, counted from 1. */
  readonly lines?: readonly number[];
}

/** An answer to a question that has been marked. */
export interface BoardCoverAnswer {
  /** From 0 to 1. */
  readonly score: number;
  /** Left out when the student has asked to be shown the answer. */
  readonly verdict?: 'right' | 'wrong';
}

export interface BoardCoverElement extends HTMLElement {
  readonly dataset: DOMStringMap & {
    readonly status?: 'working' | 'done' | 'stopped' | 'error';
    /** The exact answer in plain digits, or `none`; present only when `done`. */
    readonly count?: string;
    readonly verdict?: BoardCoverVerdict['verdict'];
    /** In a question, from 0 to 1, once there is an answer. */
    readonly score?: string;
  };

  /** `change` fires when the reader changes the parameters. */
  addEventListener(
    type: 'change',
    listener: (this: BoardCoverElement, event: CustomEvent<BoardCoverParams>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** `answer` fires for each answer that is marked. */
  addEventListener(
    type: 'answer',
    listener: (this: BoardCoverElement, event: CustomEvent<BoardCoverAnswer>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** `verdict` fires when a run has been judged and followed. */
  addEventListener(
    type: 'verdict',
    listener: (this: BoardCoverElement, event: CustomEvent<BoardCoverVerdict>) => void,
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
