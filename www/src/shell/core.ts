// The main thread's own instance of the core, for cheap calls. Searches go through a Job.
import * as generated from '../../generated/boardcover_wasm';
import { gzippedWasm } from '../../generated/packed';

export type * from '../../generated/boardcover_wasm';
export { PURPOSES, STYLE, VIEWS } from '../../generated/constants';

/** Tells this build from another, whose saved searches would not fit it: a gzip ends in its checksum. */
export const BUILD = gzippedWasm.slice(-16);

export type Bindings = typeof generated;
export type Core = Omit<Bindings, 'default' | 'initSync' | 'Replay'>;

export const bindings: Bindings = generated;

/** A panic, or an argument that does not convert: either is a bug in Boardcover. */
export class CoreError extends Error {}

export const core: Core = new Proxy({} as Core, {
  get:
    (_, name: keyof Core) =>
    (...args: unknown[]) => {
      try {
        return (bindings[name] as (...args: unknown[]) => unknown)(...args);
      } catch (error) {
        throw new CoreError(bindings.takePanic() ?? (error as Error).message);
      }
    },
});

let loading: Promise<unknown> | undefined;
let compiled: WebAssembly.Module | undefined;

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
