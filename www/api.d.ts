// The types of `boardcover/api`. Bad input rejects with an Error that names the parameter.

/** Link parameters by name, such as `{ n: 8, m: 5, unique: true }`. An array is a list. */
export type Params = Readonly<
  Record<string, string | number | bigint | boolean | readonly string[] | undefined>
>;

export interface Options {
  /** Aborting it stops the work, and rejects with its reason. */
  signal?: AbortSignal;
}

/** The number of placements; with `view: 'play'`, of completions; for trominoes, of tilings. */
export function count(params?: Params, options?: Options): Promise<bigint>;

/** Each placement, such as `'r1c2-r2c4-r3c1-r4c3'`, in the order that the page numbers them. */
export function placements(params?: Params, options?: Options): AsyncGenerator<string, void>;

/** A tiling's rows: 0 on the hole, and pieces from 1. It rejects if no tiling exists. */
export function tile(params?: Params, options?: Options): Promise<number[][]>;

/** What `boardcover check --json` prints, less the file's name. */
export interface Verdict {
  /** Only a program that is run can get the last three. */
  verdict: 'right' | 'wrong' | 'unread' | 'timeout' | 'crash' | 'compile-error';
  /** The names of the mistakes that match. */
  causes: string[];
  /** Parameters that show the fault. */
  link: string;
}

/** Judges what a program printed for the question in `params`. */
export function check(text: string, params?: Params, options?: Options): Promise<Verdict>;

/** The figure that the link shows, as the text of a file. */
export function draw(
  params?: Params,
  format?: 'svg' | 'tikz' | 'text',
  options?: Options,
): Promise<string>;
