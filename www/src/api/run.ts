// Where the module's slices run: in the pool's workers in a web page, and otherwise on this thread.
import { core, loadCore } from '../shell/core';
import { type Run, spread } from '../shell/job';
import { type Client, type Lane, pool } from '../shell/pool';

type Call = (name: string, args: unknown[], isPinned: boolean) => Promise<unknown>;

/** Workers outlast a call by this long, so that a loop of calls starts them only once. */
const IDLE_MS = 2000;
const BLOCKED = 'No worker could start. A Content Security Policy must allow worker-src blob:.';

function onThisThread(signal: AbortSignal | undefined): Call {
  const functions = core as unknown as Record<string, (...args: unknown[]) => unknown>;
  let queue = Promise.resolve();
  return async (name, args) => {
    // A turn of the event loop before each slice lets timers run, and with them an abort.
    queue = queue.then(() => new Promise((resolve) => setTimeout(resolve)));
    await queue;
    signal?.throwIfAborted();
    return functions[name]?.(...args);
  };
}

function inWorkers(signal: AbortSignal | undefined): Call {
  const client: Client = { readiness: () => 'ready', onSlice() {}, onWorkerReplaced() {} };
  const rejections = new Set<(reason: unknown) => void>();
  let idle: number | undefined;
  const end = (reason: unknown): void => {
    lane.state = 'cancelled';
    for (const reject of rejections) reject(reason);
  };
  const abort = (): void => end(signal?.reason);
  const lane: Lane = {
    client,
    state: 'open',
    fail: ({ kind, cause }) =>
      end(new Error(kind === 'blocked' ? BLOCKED : (cause ?? 'A worker died.'))),
  };
  return async (name, args, isPinned) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', abort);
    clearTimeout(idle);
    pool.join(client);
    let rejectThis: (reason: unknown) => void = end;
    try {
      return await new Promise((answer, reject) => {
        rejectThis = reject;
        rejections.add(reject);
        pool.submit({ lane, name, args, isPinned, answer });
      });
    } finally {
      rejections.delete(rejectThis);
      if (rejections.size === 0) {
        signal?.removeEventListener('abort', abort);
        idle = window.setTimeout(() => pool.leave(client), IDLE_MS);
      }
    }
  };
}

/** Loads the core. Once `signal` is aborted, each of the run's calls rejects. */
export async function startRun(signal: AbortSignal | undefined): Promise<Run> {
  const failure = await loadCore();
  if (failure) throw failure;
  signal?.throwIfAborted();
  const isWebPage = typeof document === 'object' && typeof Worker === 'function';
  const call = (isWebPage ? inWorkers : onThisThread)(signal);
  const remote = (isPinned: boolean): Run['call'] =>
    ((name: string, ...args: unknown[]) => call(name, args, isPinned)) as Run['call'];
  return {
    call: remote(false),
    callPinned: remote(true),
    checkpoint: async () => {},
    spread,
    progress() {},
    saved: (fresh) => fresh(),
  };
}
