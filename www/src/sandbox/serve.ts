// A language's worker: it answers the page's requests, and its libraries' requests for their files.
import type { Archive, Reply, Request, Requests } from './protocol';

/** An empty module. */
const LEAST_WASM = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

const files = new Map<string, Uint8Array<ArrayBuffer>>();

/** A file of the runtime's, which is then forgotten, to save memory. */
export function takeFile(name: string): Uint8Array<ArrayBuffer> {
  const file = files.get(name);
  if (!file) throw new Error(`The runtime has no file ${name}.`);
  files.delete(name);
  return file;
}

// Before the libraries load, since one of them keeps the `fetch` that it finds.
globalThis.fetch = async (address) => {
  const name = `${address}`.split('/').at(-1) ?? '';
  return new Response(takeFile(name), { headers: { 'content-type': 'application/wasm' } });
};

function decoded(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

async function unpack({ sizes, parts }: Archive): Promise<void> {
  const packed = new ReadableStream<BufferSource>({
    pull: (stream) =>
      parts.length > 0 ? stream.enqueue(decoded(parts.shift() as string)) : stream.close(),
  });
  const joined = await new Response(
    packed.pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
  let start = 0;
  for (const [name, size] of Object.entries(sizes)) {
    files.set(name, new Uint8Array(joined.slice(start, start + size)));
    start += size;
  }
}

/** `start` runs once the files are there. */
export function serve(start: () => Promise<Omit<Requests, 'load'>>): void {
  let language: Omit<Requests, 'load'>;
  const answer = async (request: Request): Promise<Reply> => {
    if (request[0] === 'compile') return { value: await language.compile(request[1]) };
    if (request[0] === 'run') return { value: await language.run(request[1]) };
    if (!(await WebAssembly.compile(LEAST_WASM).catch(() => undefined)))
      return { blocked: "script-src 'wasm-unsafe-eval'" };
    await Promise.all(request[1].map(unpack));
    language = await start();
    return { value: undefined };
  };
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    port.onmessage = async ({ data }) =>
      port.postMessage(await answer(data).catch((error: unknown) => ({ error: `${error}` })));
  };
}
