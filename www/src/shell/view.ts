// What a view is, and what the shell gives it. The shell knows no puzzle.
import type { nothing, TemplateResult } from 'lit';
import type { Language, Messages } from '../locales';
import type { Activity } from './activity';
import type {
  Count,
  Drawable,
  Grade,
  MarkedLink,
  ParamError,
  ParamName,
  PuzzleName,
  Refusal,
  Scene,
  Square,
  Surface,
  Theme,
  VIEWS,
} from './core';
import type { Job, Run } from './job';
import type { Changes, Params } from './params';
import type { Quiz } from './quiz';
import type { Work } from './work';

export type Content = TemplateResult | string | typeof nothing | Content[];

/** What a field holds while it has the focus, in place of the state that it shows otherwise. */
export interface Draft {
  field: string;
  text: string;
}

export interface Host {
  readonly puzzle: PuzzleName;
  readonly lang: Language;
  /** The messages in that language. */
  readonly text: Messages;
  readonly theme: Theme;
  /** `embed=1`: only the board, the answer and the essential controls. */
  readonly isCompact: boolean;
  /** With `ask=1`. The settings are then locked: `set` takes only moves, and changes of look. */
  readonly quiz: Quiz | undefined;
  readonly prefersReducedMotion: boolean;
  /** The bad value, if there is one. Until it is mended, jobs are held and views are not updated. */
  readonly error: ParamError | undefined;
  /** Where a view keeps whatever the reader has done that the link does not hold. */
  readonly work: Work;
  /** The text of a `<pre>` that the host page has put in the element. */
  readonly startingText: string | undefined;
  /** The parameters of a link to what is on screen. */
  readonly link: Params;
  /** Any change of state clears it, but for typing and playback. */
  readonly draft: Draft | undefined;
  /** Whether the last change came from outside, as Back's does, and not from a control. */
  readonly isSetByHost: boolean;

  /**
   * `findings`, or nothing while `reveal=0` or a question holds answers and hints back. A view
   * passes all that answers its question through here, and shows only what comes out.
   */
  unlessHidden<Findings>(findings: Findings): Findings | undefined;
  /** The view's board, with `marks` of the type that it has in the core. The core hides its answers. */
  board<Marks>(marks: Marks): MarkedLink;
  edit(draft: Draft | undefined): void;
  /** A parameter as the reader typed it, or else its default. */
  param(name: ParamName): string;
  /** A parameter as a link would write it, or else its default. */
  value(name: ParamName): string;
  /**
   * Changes parameters on the reader's behalf; the view's `update` has run when this returns.
   * Without an `activity`, the change has an entry of its own in the history.
   */
  set(changes: Changes, activity?: Activity): void;
  /** The outcome for a value that only a search shows to be bad. */
  refusal(name: ParamName, cause: Refusal): Outcome;
  /** The error that `changes` would bring. */
  errorAfter(changes: Changes): ParamError | undefined;
  /** A job that waits while another view is on show. Ask for it in the constructor. */
  job<Value>(): Job<Value>;
  requestUpdate(): void;
  /** Fires an event that the host page can hear. */
  emit(type: 'verdict', detail: object): void;
  /** Copies `text`, or shows it for copying where the clipboard is blocked. */
  copy(text: string): void;
  /** Copies the link to what is on screen, if the figure has an address. */
  copyLink(): void;
  /** Downloads a file; where downloads may be blocked, text is shown for copying too. */
  download(name: string, content: Blob): void;
}

/** A place on the board: the square, and how far across and down it, from 0 to 1. */
export interface Spot {
  square: Square;
  across: number;
  down: number;
}

export type Device = 'mouse' | 'touch' | 'keyboard';

export interface BoardHandlers {
  /** The pointer or the keyboard's cursor has reached a square, or left the board. */
  point?(spot: Spot | undefined, by: Device): void;
  /** A click, a tap, Enter or Space. */
  tap?(spot: Spot, by: Device): void;
  /** Whether a drag may start here, at once or `whenHeld` still. Otherwise a finger scrolls the page. */
  grabs?(spot: Spot, by: Device): boolean | 'whenHeld';
  /** A drag has left the square that it started on. `spot` is undefined off the board. */
  drag?(spot: Spot | undefined, from: Spot): void;
  /** A cancelled drag is dropped where it started. */
  drop?(spot: Spot | undefined, from: Spot): void;
  /** Sees keys before the cursor does, and says whether it used one. */
  key?(event: KeyboardEvent, cursor: Square): boolean;
}

export interface Picture {
  /** All that the scene depends on, as plain data. It is drawn again when this changes. */
  key: unknown;
  /** The scene; `undefined` keeps the last one on screen. */
  scene(surface: Surface): Scene | undefined;
}

export interface BoardPart extends Picture {
  /** What exports are drawn from. */
  source: Drawable;
  /** One sentence on what is shown, for a screen reader. */
  label: string;
  /** The board as plain text: its text equivalent, and the text export. */
  text(): string | Promise<string>;
  /** The text export, where a file can hold more than the page shows. */
  exportText?(): string;
  /** Width over height. */
  aspect?: number;
  handlers?: BoardHandlers;
  /** Given the focusable element around the canvas, to attach gestures of its own. */
  attach?(stage: HTMLElement): void;
  /** Drawn over the board, such as zoom buttons. */
  overlay?: Content;
}

/** One step of a trace, for a sheet or an animation. */
export interface StepFrame {
  step: bigint;
  caption: string;
  board: BoardPart;
}

export interface StepSource {
  /** The step on screen. */
  shown: bigint;
  /** The last step, if it is known. */
  last: bigint | undefined;
  /** Each step from `first`, until the trace ends. */
  frames(run: Run, first: bigint): AsyncGenerator<StepFrame>;
}

/** A view's content, which the shell lays out the same way for all. */
export interface Parts {
  /** The sheet in `layouts/` that varies the usual layout. */
  layout?: 'narrated' | 'wide' | 'checking' | 'editor';
  /** One plain sentence. */
  question: string;
  /** Ways to ask, by the question. Left out when compact. */
  intro?: Content;
  /** With `ask=1`, the means of answering. `asQuestion` fills this in. */
  asking?: Content;
  /** Announced when it settles, and held back by `reveal=0`. See `bigAnswer`. */
  answer: Content;
  /** Under the answer, and not announced: progress, or what to do next. */
  note?: Content;
  /** A line for the newcomer, after the note. Left out when compact. */
  advice?: Content;
  /** The ways out of a question with no answer. They take the advice's room, so the board stays put. */
  remedies?: Content;
  board: BoardPart;
  /** The board as the link alone gives it, where the one on screen shows more. */
  linkedBoard?: BoardPart;
  /** Leaves out a board that has nothing to show yet. */
  isBoardEmpty?: boolean;
  /** The trace that the board is a step of, which Share can export. */
  steps?: StepSource;
  /** Shown in place of the canvas, such as a table. The board is still what is exported. */
  stage?: Content;
  /** Under the board: a caption, a legend, a toolbar. */
  underBoard?: Content;

  /** What sets the question. It comes first, so that the answer is in sight while it is used. */
  controls: Content;
  /** Other essential controls, after the board. */
  actions?: Content;
  /** Rarely used controls, folded away. Left out when compact. */
  options?: Content;
  /** Unfolds the options, so that one that a link has set is in sight. */
  areOptionsInUse?: boolean;
  /** Beside the board, after the controls. Left out when compact. */
  side?: Content;
  /** What the keys do, folded away. Left out when compact. */
  keys?: Content;
  /** Heads the Share panel while something on screen is missing from the link. */
  unshared?: Content;
  /** Full width, below the rest. Left out when compact. */
  below?: Content;
  /** Panels that share the screen with the board, even when compact. */
  workings?: Content;
  /** Further areas, which the view's `layout` gives their places. */
  areas?: Content;
  /** The view's own controls in the Share panel. */
  sharing?: Content;
  /** Shown in place of all the rest, with no board to export. */
  article?: Content;
}

/** What a view needs in order to be a question. */
export interface Exercise {
  /** What the student answers with, besides the board. */
  input(quiz: Quiz): Content;
  /** On the latest answer. */
  feedback(quiz: Quiz): Content;
  /** What to do, on paper, where the question's own sentence does not say it all. */
  task(quiz: Quiz): string;
  /** The right answer in words, for a student who has given up, once it is known. */
  key(quiz: Quiz): string | undefined;
  /** Runs whenever the view has changed, to mark an answer that was waiting for a search. */
  mark?(quiz: Quiz): void;
  /** Questions like this one. Any that is bad, or the same, is passed over. */
  others(quiz: Quiz): Changes[];
  /** For a teacher: how much of the position on screen a student may be given, least first. */
  starts?(): Starts;
}

export interface Starts {
  all: [label: string, start: Changes][];
  /** Which of them is offered first. */
  usual: number;
}

/** What `data-status`, `data-count` and `data-verdict` say. */
export type Outcome = { verdict?: Grade } & (
  | { status: 'done'; count?: Count }
  | { status: 'working' | 'stopped' }
  /** With `error`, the shell words it, as for a bad value that the link reader finds. */
  | { status: 'error'; error?: ParamError }
);

export abstract class View<ViewState> {
  constructor(
    protected readonly host: Host,
    public state: ViewState,
  ) {}

  /** What makes a question of it, if the core lets `ask=1` do so. */
  readonly exercise?: Exercise;
  /** The parameter that a game's moves change. They add nothing to the browser's history. */
  readonly moveParam?: ParamName;

  /** Runs at the start, and whenever `state` or the presentation has changed. */
  abstract update(): void;
  abstract parts(): Parts;
  abstract outcome(): Outcome;

  /** Sees keys pressed anywhere in the element but a text field, and says whether it used one. */
  key?(event: KeyboardEvent): boolean;
  /** What a link holds only when the reader shares it. */
  sharedParams?(): Changes;
  /** Stops timers and playback, as the reader leaves the view or opens Share. */
  pause?(): void;
}

export interface ViewClass {
  new (host: Host, state: never): View<unknown>;
  /** What its tab adds to `link`, so that a newcomer does not meet too much at once. */
  firstLook?(link: Params): Changes;
}

/** A class for each view of each puzzle that the core has. */
export type Registry = { [Name in PuzzleName]: Record<(typeof VIEWS)[Name][number], ViewClass> };

/** The bad value that `outcome` blames, if any. */
export function errorIn(outcome: Outcome): ParamError | undefined {
  return outcome.status === 'error' ? outcome.error : undefined;
}

/** The outcome of a view whose answer is one job's. */
export function outcomeOf<Value>(job: Job<Value>, count?: Count): Outcome {
  switch (job.status) {
    case 'done':
      return { status: 'done', count };
    case 'failed':
      return { status: 'error' };
    case 'stopped':
      return { status: 'stopped' };
    default:
      return { status: 'working' };
  }
}
