// A language, as the page uses it: loaded on first use, and started again if it has to be ended.
import type { ProgramLanguage } from '../shell/core';
import { download, Unavailable } from './download';
import { Sandbox } from './frame';
import type { Compiled, Ran, Reply, Request, RunRequest } from './protocol';
import { readCompiled, readRan } from './replies';

/** A worker keeps to its own time limit. One that is this late, or was told to stop, is ended. */
const GRACE_MS = 2500;
const LONGEST_COMPILE_MS = 60_000;
const LONGEST_START_MS = 180_000;
const STACK_OVERFLOW = /call stack size|too much recursion/;

export interface Caller {
  signal: AbortSignal;
  /** The share that has been downloaded, or nothing once the runtime is ready. */
  onLoading(share: number | undefined): void;
}

export class Runtime {
  private static readonly all = new Map<ProgramLanguage, Runtime>();

  private sandbox: Sandbox | undefined;
  /** The source that the worker compiled last. */
  private built: string | undefined;
  /** The last source that overflowed the browser's stack. */
  private tooDeep: string | undefined;
  /** Every figure on the page shares the worker, and waits its turn. */
  private turn: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Set<Caller>();

  private constructor(private readonly language: ProgramLanguage) {}

  static of(language: ProgramLanguage): Runtime {
    const runtime = Runtime.all.get(language) ?? new Runtime(language);
    Runtime.all.set(language, runtime);
    return runtime;
  }

  async compile(source: string, caller: Caller): Promise<Compiled> {
    const reply = await this.inTurn(['compile', source], LONGEST_COMPILE_MS, caller);
    return readCompiled(valueIn(reply));
  }

  async run(request: RunRequest, caller: Caller): Promise<Ran> {
    const isShallow = request.source === this.tooDeep;
    const ms = request.seconds * 1000 + GRACE_MS;
    const reply = await this.inTurn(['run', { ...request, isShallow }], ms, caller);
    if (!isShallow && reply && 'error' in reply && STACK_OVERFLOW.test(`${reply.error}`)) {
      this.tooDeep = request.source;
      return this.run(request, caller);
    }
    return readRan(reply ? valueIn(reply) : { note: { kind: 'time' } });
  }

  /** Ends the worker once it is free, so that the next program finds nothing that the last has left. */
  retire(): void {
    this.turn = this.turn.then(() => this.sandbox?.close());
  }

  private inTurn(request: Request, ms: number, caller: Caller): Promise<Reply | undefined> {
    this.waiting.add(caller);
    const reply = this.turn.then(async () => {
      caller.signal.throwIfAborted();
      if (!this.sandbox?.isOpen) await this.start();
      // A new worker must build the program again, which is not to count against its time.
      if (request[0] === 'run' && request[1].source !== this.built)
        valueIn(await this.ask(['compile', request[1].source], LONGEST_COMPILE_MS));
      caller.signal.throwIfAborted();
      return this.ask(request, ms, request[0] === 'run' ? caller.signal : undefined);
    });
    this.turn = reply.catch(() => {}).finally(() => this.waiting.delete(caller));
    return reply.finally(() => caller.signal.throwIfAborted());
  }

  private async start(): Promise<void> {
    const tell = (share: number | undefined): void => {
      for (const caller of this.waiting) caller.onLoading(share);
    };
    tell(0);
    const { program, archives } = await download(this.language, tell);
    this.sandbox = new Sandbox(program);
    this.built = undefined;
    valueIn(await this.ask(['load', archives], LONGEST_START_MS));
    tell(undefined);
  }

  /** Gives nothing if no reply comes in time. Only a worker that answers well is kept. */
  private async ask(
    request: Request,
    ms: number,
    signal?: AbortSignal,
  ): Promise<Reply | undefined> {
    const sandbox = this.sandbox as Sandbox;
    const answered = new AbortController();
    const late = new Promise<undefined>((resolve) => {
      setTimeout(resolve, ms);
      signal?.addEventListener('abort', () => setTimeout(resolve, GRACE_MS), answered);
    });
    const reply = await Promise.race([sandbox.ask(request), late]);
    answered.abort();
    if (!reply || !('value' in reply)) sandbox.close();
    if (request[0] === 'compile') this.built = request[1];
    return reply;
  }
}

function valueIn(reply: Reply | undefined): unknown {
  if (reply && 'value' in reply) return reply.value;
  if (reply && 'blocked' in reply) throw new Unavailable('blocked', `${reply.blocked}`);
  throw new Unavailable('broken', reply ? `${reply.error}` : 'TimeoutError');
}
