// A worker's whole program: call the named function of the core, and send back its answer.
import * as bindings from '../../generated/boardcover_wasm';

export type Order =
  | { kind: 'load'; module: WebAssembly.Module }
  | { kind: 'call'; name: string; args: unknown[] }
  | { kind: 'close' };

export type Reply = { kind: 'started' } | { kind: 'answer'; value: unknown };

const functions = bindings as unknown as Record<string, (...args: unknown[]) => unknown>;
const reply = (message: Reply): void => postMessage(message);

// Nothing is caught: a trap leaves the instance unfit for use, so the pool must replace it.
addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === 'load') bindings.initSync({ module: order.module });
  if (order.kind === 'call')
    reply({ kind: 'answer', value: functions[order.name]?.(...order.args) });
  if (order.kind === 'close') close();
});
reply({ kind: 'started' });
