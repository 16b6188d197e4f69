// Runs a compiled program once.
import { ConsoleStdout, wasi as defs, Fd, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';
import type { Source } from '../../../generated/boardcover_probe';
import type { Note, Ran, RunRequest } from '../protocol';
import { Streams } from '../streams';
import { Recorder } from './recorder';

/** From support.c, and the linker. */
interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
  line(): number;
  recursive_calls(index: number): number;
}

class Ended extends Error {
  constructor(readonly note: Note) {
    super(note.kind);
  }
}

class Input extends Fd {
  constructor(private readonly streams: Streams) {
    super();
  }

  override fd_fdstat_get(): ReturnType<Fd['fd_fdstat_get']> {
    return { ret: 0, fdstat: new defs.Fdstat(defs.FILETYPE_CHARACTER_DEVICE, 0) };
  }

  override fd_read(size: number): ReturnType<Fd['fd_read']> {
    return { ret: 0, data: size > 0 ? this.streams.read() : new Uint8Array() };
  }
}

/** `type` is as the compiler writes it, such as `St12out_of_range`. */
function noteOnThrow(type: string, source: string): Note {
  if (/\bcatch\s*\(/.test(source)) return { kind: 'catching' };
  const detail = `throw ${type.replace(/^St\d+/, 'std::').replace(/^\d+/, '')}`;
  return { kind: type.includes('out_of_range') ? 'index' : 'exception', detail };
}

function noteOn(error: unknown, exports: Exports, source: string): Note {
  if (error instanceof Ended) return error.note;
  // Browsers give their own stack's end different names.
  const isTooDeep =
    /call stack|too much recursion/.test(`${error}`) || exports.__stack_pointer.value < 0;
  if (isTooDeep) return { kind: 'recursion' };
  if (/out of bounds/i.test(`${error}`)) return { kind: 'index' };
  if (/unreachable/i.test(`${error}`))
    return /<(thread|future)>|\bthread\b/.test(source)
      ? { kind: 'threads' }
      : { kind: 'exception', detail: 'abort()' };
  return { kind: 'exception', detail: `${error}` };
}

export async function execute(
  module: WebAssembly.Module,
  source: Source,
  request: RunRequest,
): Promise<Ran> {
  const streams = new Streams(request);
  const wasi = new WASI(
    ['program'],
    [],
    [
      new Input(streams),
      ...[streams.output, streams.errors].map(
        (sink) =>
          new ConsoleStdout((bytes) => {
            sink.write(bytes);
            if (sink.isFull) throw new Ended({ kind: 'output' });
          }),
      ),
      new PreopenDirectory('.', new Map()),
    ],
    { debug: false },
  );
  const textAt = (address: number): string => {
    const bytes = new Uint8Array(exports.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))).trim();
  };
  const boardcover = {
    fail: (kindAt: number, detailAt: number, nameAt: number, number: number): never => {
      const kind = textAt(kindAt) as Note['kind'] | 'thrown';
      const detail = textAt(detailAt)
        .replace('{number}', `${number}`)
        .replace('{name}', textAt(nameAt));
      throw new Ended(kind === 'thrown' ? noteOnThrow(detail, request.source) : { kind, detail });
    },
    step: (...report: Parameters<Recorder['step']>): void => {
      if (recorder?.isFull) throw new Ended({ kind: 'time' });
      recorder?.step(...report);
    },
    bind: (local: number, address: number): void => recorder?.bind(local, address),
    give: (value: bigint): void => recorder?.give(value),
    check_limits: (): void => {
      const kind = streams.passedLimit;
      if (kind) throw new Ended({ kind });
    },
  };
  const started = performance.now();
  const clock_time_get = (_clock: number, _precision: bigint, address: number): number => {
    const nanoseconds = BigInt(Math.round(1e6 * (performance.now() - started)));
    const time = BigInt(request.moment) * 1_000_000n + nanoseconds;
    new DataView(exports.memory.buffer).setBigUint64(address, time, true);
    return 0;
  };
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: { ...wasi.wasiImport, clock_time_get },
    boardcover,
  });
  const exports = instance.exports as unknown as Exports;

  const recorder =
    request.tracing && new Recorder(exports.memory, source, request.tracing, request.source);

  let note: Note | undefined;
  try {
    const status = wasi.start({ exports });
    if (status !== 0) note = { kind: 'exit', detail: `${status}` };
  } catch (error) {
    note = { ...noteOn(error, exports, request.source), line: exports.line() };
  }
  const counts = source.functions.map(({ name }, index) => ({
    name,
    count: exports.recursive_calls(index) >>> 0,
  }));
  return {
    ...streams.result,
    note,
    recording: recorder?.recording(note?.kind === 'time'),
    calls: counts.sort((a, b) => b.count - a.count)[0],
  };
}
