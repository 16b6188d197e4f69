// The page's own wasm, workers and pool, with no view on top.
import { countPlacements } from '../www/src/queens/counting';
import { bindings, compiledCore, core, loadCore } from '../www/src/shell/core';
import { Job, type JobOwner, type Run } from '../www/src/shell/job';
import { pool } from '../www/src/shell/pool';
import { untilDone } from '../www/src/shell/tasks';
import { Work } from '../www/src/shell/work';

let onUpdate = (): void => {};
const owner: JobOwner = {
  readiness: () => 'ready',
  onSlice: () => {},
  onWorkerReplaced: () => {},
  requestUpdate: () => onUpdate(),
};
pool.join(owner);

/** Runs `work` as a view would, and times it from the main thread. */
async function time<Value>(
  work: (run: Run) => Promise<Value>,
): Promise<{ value: Value; ms: number }> {
  await loadCore();
  // With a store of its own, so that no run is spared the work of an earlier one.
  const scratch = document.createElement('div');
  scratch.dataset.preview = '';
  const job = new Job<Value>(owner, Work.of(scratch), '');
  return new Promise((resolve, reject) => {
    onUpdate = () => {
      if (job.status === 'done') resolve({ value: job.value as Value, ms: job.elapsedMs });
      if (job.status === 'failed') reject(new Error(`A worker failed: ${job.fault?.cause}`));
    };
    job.start('', work);
  });
}

/** Runs `work` in this thread's instance, whose memory can be read as a worker's cannot. */
async function wasmBytesAfter(work: (run: Run) => Promise<unknown>): Promise<number> {
  const call = (async (name: keyof typeof core, ...args: never[]) =>
    (core[name] as (...args: never[]) => unknown)(...args)) as Run['call'];
  await time((run) => work({ ...run, call, callPinned: call }));
  return bindings.initSync({ module: compiledCore() as WebAssembly.Module }).memory.buffer
    .byteLength;
}

const api = { core, countPlacements, time, untilDone, wasmBytesAfter };
declare global {
  var harness: typeof api;
}
globalThis.harness = api;
