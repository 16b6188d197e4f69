// The main thread's own instance of the core, for cheap calls. Searches go through a Job.
import type * as generated from '../../generated/boardcover_wasm';
import init from '../../generated/boardcover_wasm';
import { gzippedWasm } from '../../generated/packed';
import { CoreError, callCore } from './call';

export type * from '../../generated/boardcover_wasm';
export { PURPOSES, STYLE, VIEWS } from '../../generated/constants';

export { CoreError };

export type Core = Omit<typeof generated, 'default' | 'initSync'>;

let loading: Promise<unknown> | undefined;
let compiled: WebAssembly.Module | undefined;
let instance: generated.InitOutput | undefined;

export const core: Core = new Proxy({} as Core, {
  get:
    (_, name: string) =>
    (...args: unknown[]) =>
      callCore(instance, name, args),
});

function unpackWasm(): Promise<ArrayBuffer> {
  const binary = atob(gzippedWasm);
  const bytes = new Uint8Array(binary.length);
  // Uint8Array.from is many times slower, and the first board waits for this.
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

async function compile(): Promise<void> {
  const module = await WebAssembly.compile(await unpackWasm());
  instance = await init({ module_or_path: module });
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
