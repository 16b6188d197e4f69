// Calls the wasm by name, on the main thread or in a worker.
import { type InitOutput, takePanic } from '../../generated/boardcover_wasm';

/** A panic, or an argument that does not convert: either is a bug in Boardcover. */
export class CoreError extends Error {}

/** Every binding takes and gives plain JavaScript values, so it needs no wrapper of its own. */
export function callCore(wasm: InitOutput | undefined, name: string, args: unknown[]): unknown {
  if (!wasm) throw new CoreError('The core has not loaded.');
  try {
    return Reflect.get(wasm, name)(...args);
  } catch (error) {
    throw new CoreError(takePanic() ?? (error as Error).message);
  }
}
