// What the page and a language's worker say to each other.

import type { Recording } from '../shell/core';

export const MOST_TRACE_BYTES = 48 << 20;
export const MOST_MEMORY_MEBIBYTES = 256;
export const MOST_OUTPUT_MEBIBYTES = 64;

/** Something to say of a line: before the program runs, or of how it ended. */
export const NOTE_KINDS = [
  // `detail` is in the compiler's or the language's own words.
  'error',
  'warning',
  'exception',
  // Warnings that matter enough to have words of ours.
  'assignment',
  'uninitialised',
  'mayNotReturn',
  'stdName',
  // Our limits.
  'missing',
  'catching',
  'threads',
  // How a run ended.
  'index',
  'null',
  'division',
  'noReturn',
  'recursion',
  'memory',
  'time',
  'output',
  'exit',
] as const;

export interface Note {
  kind: (typeof NOTE_KINDS)[number];
  line?: number;
  detail?: string;
}

export interface Compiled {
  isBuilt: boolean;
  notes: Note[];
}

export interface Tracing {
  /** The run is ended after so many. */
  steps: number;
  /** Of the board, which says how much of an array is worth recording. */
  side: number;
}

export interface RunRequest {
  source: string;
  input: string;
  seconds: number;
  /** When Run was pressed, as `Date.now()`. It seeds chance, so the run that is watched is the one that was judged. */
  moment: number;
  /** Counting may slow the program, so a run that is judged does not ask for it. */
  countsCalls?: boolean;
  tracing?: Tracing;
  /** The program has overflowed the browser's stack, so Python is to end its recursion sooner. */
  isShallow?: boolean;
}

export interface Ran {
  output: string;
  errors: string;
  /** Whether it took any of its input. */
  hasRead: boolean;
  /** How many numbers it took, if it left others. */
  onlyRead: number | undefined;
  /** Why it did not end well. */
  note?: Note;
  /** Of the recursive function that was called most. */
  calls?: { name: string; count: number };
  recording?: Recording;
}

/** A runtime's own files, joined, gzipped and cut into `parts` of base64. */
export interface Archive {
  sizes: Record<string, number>;
  parts: string[];
}

export interface Requests {
  load(archives: Archive[]): Promise<void>;
  compile(source: string): Promise<Compiled>;
  run(request: RunRequest): Promise<Ran>;
}

export type Request = {
  [Name in keyof Requests]: [Name, ...Parameters<Requests[Name]>];
}[keyof Requests];

/** `blocked` is the directive of the host's policy that a runtime needs. */
export type Reply = { value: unknown } | { error: string } | { blocked: string };
