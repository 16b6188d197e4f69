// Python's worker. runner.py does the running; this gives it its streams and its limits.
// biome-ignore-all assist/source/organizeImports: `serve` must load before the library does.
import { serve } from '../serve';
import { loadPyodide } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { MOST_MEMORY_MEBIBYTES, MOST_TRACE_BYTES } from '../protocol';
import { Streams } from '../streams';
import runner from './runner.py?raw';
import tracer from './tracer.py?raw';

const PAGE_BYTES = 1 << 16;
const SIGINT = 2;
/** Python asks for a signal every few microseconds, and the clock is slower than that. */
const ASKS_PER_LOOK = 64;

/** Python raises MemoryError when its memory cannot grow. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_MEBIBYTES << 20)
      throw new RangeError();
    return grow.call(this, pages);
  };
}

serve(async () => {
  const python = await loadPyodide({ indexURL: 'memory:/', createPyodideModule, jsglobals: {} });
  for (const [name, source] of Object.entries({ runner, tracer }))
    python.FS.writeFile(`${name}.py`, source);
  const { check, run } = python.pyimport('runner');
  const { seed } = python.pyimport('random');
  limitMemory();

  let streams: Streams | undefined;
  python.setStdin({
    read: (into) => {
      const taken = streams?.read() ?? [];
      into.set(taken);
      return taken.length;
    },
  });
  python.setStdout({ write: (bytes) => streams?.output.write(bytes) ?? bytes.length });
  python.setStderr({ write: (bytes) => streams?.errors.write(bytes) ?? bytes.length });
  // With no shared memory, no other thread can set this. So it works out its own value.
  let asks = 0;
  const signal = {
    get 0() {
      asks += 1;
      return asks % ASKS_PER_LOOK === 0 && streams?.passedLimit ? SIGINT : 0;
    },
    set 0(_: number) {},
  };
  python.setInterruptBuffer(signal as unknown as Uint8Array);

  return {
    compile: async (source) => JSON.parse(check(source)),
    run: async (request) => {
      const current = new Streams(request);
      streams = current;
      const { source, countsCalls = false, isShallow = false, tracing } = request;
      const limits = JSON.stringify([tracing?.side ?? 0, tracing?.steps ?? 0, MOST_TRACE_BYTES]);
      seed(request.moment);
      const result = run(source, countsCalls, isShallow, limits);
      streams = undefined;
      const [ending, events] = result.toJs();
      result.destroy();
      const { note, calls, texts } = JSON.parse(ending);
      const isFull = current.passedLimit === 'output';
      return {
        ...current.result,
        calls,
        note: isFull ? { line: note?.line, kind: 'output' } : note,
        recording: tracing && { events, texts, isCut: note?.kind === 'time' },
      };
    },
  };
});
