// A worker's whole program: call the named function of the core, and send back its answer.
// The build makes it a string, which no later bundler can rewrite.
import * as bindings from '../../generated/boardcover_wasm';

export type Order =
  | { kind: 'load'; module: WebAssembly.Module }
  | { kind: 'call'; name: string; args: unknown[] }
  | { kind: 'close' };

export type Reply =
  { kind: 'started' } | { kind: 'answer'; value: unknown } | { kind: 'error'; cause: string };

const functions = bindings as unknown as Record<string, (...args: unknown[]) => unknown>;
const reply = (message: Reply): void => postMessage(message);

const call = (name: string, args: unknown[]): Reply => {
  try {
    return { kind: 'answer', value: functions[name]?.(...args) };
  } catch (error) {
    return { kind: 'error', cause: bindings.takePanic() ?? (error as Error).message };
  }
};

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === 'load') bindings.initSync({ module: order.module });
  if (order.kind === 'call') reply(call(order.name, order.args));
  if (order.kind === 'close') close();
});
reply({ kind: 'started' });
