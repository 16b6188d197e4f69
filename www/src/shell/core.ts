// The main thread's own instance of the core, for cheap calls. Searches go through a Job.
import { inflateSync } from 'fflate';
import * as bindings from '../../generated/boardcover_wasm';
import { deflatedWasm } from '../../generated/wasm';

export type * from '../../generated/boardcover_wasm';

export type Core = Omit<typeof bindings, 'default' | 'initSync'>;
export const core: Core = bindings;

let loading: Promise<unknown> | undefined;
let compiled: WebAssembly.Module | undefined;

async function compile(): Promise<void> {
  const deflated = Uint8Array.from(atob(deflatedWasm), (character) => character.charCodeAt(0));
  const module = await WebAssembly.compile(inflateSync(deflated) as Uint8Array<ArrayBuffer>);
  await bindings.default({ module_or_path: module });
  compiled = module;
}

/** Compiles the wasm once for the whole page. Resolves to the error, if that fails. */
export function loadCore(): Promise<unknown> {
  loading ??= compile().catch((error: unknown) => error);
  return loading;
}

/** The module to share with workers, once it has loaded. */
export function compiledCore(): WebAssembly.Module | undefined {
  return compiled;
}
