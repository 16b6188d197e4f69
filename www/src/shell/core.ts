// The main thread's own instance of the core, for cheap calls. Searches go through a Job.
import { XzReadableStream } from 'xz-decompress';
import { createBindings, xzWasm } from '../../generated/packed';

export type * from '../../generated/boardcover_wasm';

export type Bindings = typeof import('../../generated/boardcover_wasm');
export type Core = Omit<Bindings, 'default' | 'initSync'>;

export const bindings: Bindings = createBindings();
export const core: Core = bindings;

let loading: Promise<unknown> | undefined;
let compiled: WebAssembly.Module | undefined;

async function compile(): Promise<void> {
  const xz = new Blob([Uint8Array.from(atob(xzWasm), (character) => character.charCodeAt(0))]);
  const wasm = await new Response(new XzReadableStream(xz.stream())).arrayBuffer();
  const module = await WebAssembly.compile(wasm);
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
