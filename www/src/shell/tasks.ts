// The page's side of the core's one protocol for long work: a slice gives the answer, or the task back.
import type { Sliced, Tasks } from './core';
import type { Run } from './job';

type Name = keyof Tasks;
type Task<Of extends Name> = Tasks[Of][0];
type Answer<Of extends Name> = Tasks[Of][1];

/** These go by the counts that a worker has cached. */
const PINNED: Name[] = ['browse', 'advise'];

/** Runs one slice of `task` in a worker. */
export function slice<Of extends Name>(
  run: Run,
  name: Of,
  task: Task<Of>,
): Promise<Sliced<Answer<Of>, Task<Of>>> {
  const call = PINNED.includes(name) ? run.callPinned : run.call;
  return call('slice', name, task) as Promise<Sliced<Answer<Of>, Task<Of>>>;
}

/** Runs `task` to its end. Between slices, `onPause` may add what the task waits for. */
export async function untilDone<Of extends Name>(
  run: Run,
  name: Of,
  task: Task<Of>,
  onPause?: (share: number | undefined, rest: Task<Of>) => void | Promise<void>,
): Promise<Answer<Of>> {
  let last = await slice(run, name, task);
  while ('paused' in last) {
    await onPause?.(last.paused.share, last.paused.task);
    last = await slice(run, name, last.paused.task);
  }
  return last.done;
}

/** Runs `task` to its end, from wherever an earlier run of the same question left it. */
export function resumed<Of extends Name>(run: Run, name: Of, task: Task<Of>): Promise<Answer<Of>> {
  const soFar = run.saved((): { task: Task<Of>; share?: number } => ({ task }));
  run.progress(soFar.share);
  return untilDone(run, name, soFar.task, (share, task) => {
    Object.assign(soFar, { task, share });
    run.progress(share);
  });
}
