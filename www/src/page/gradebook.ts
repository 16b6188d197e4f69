// What a page needs of whatever keeps a student's marks: a SPLICE host, or a SCORM course.
import type { Attempt, Trouble } from '../shell/attempts';

/** Hosts keep this, so its form may never change. */
export interface State extends Attempt {
  /** The question that the page opened at. If the teacher changes it, old states no longer apply. */
  set: string;
  /** The best score so far, on that question or one like it. */
  best: number;
}

export interface Gradebook {
  /** Settles with whatever was kept, which may be anything, or never. */
  state(): Promise<unknown>;
  /** Offers the state after each change, and gives what was kept of it, if anything. */
  keep(state: State, isMarked: boolean): { kept?: State; trouble?: Trouble };
}
