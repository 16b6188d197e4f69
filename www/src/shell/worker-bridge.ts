// One worker, seen from the main thread. No other file knows how workers are made.
import { workerProgram } from '../../generated/worker';
import { compiledCore } from './core';
import type { Order, Reply } from './worker';

export interface WorkerFault {
  /** `blocked`: it never started, as under a Content Security Policy. */
  kind: 'blocked' | 'died';
  /** What the panic or the exception said. */
  cause?: string;
}

export type CallResult = { value: unknown } | { fault: WorkerFault };

/** A killed worker sends no event, so silence for this long counts as death. */
const PATIENCE_SECONDS = 10;

let programUrl: string | undefined;

/** A classic worker from a Blob, the only kind that runs under `file://` and in a sandbox. */
function newWorker(): Worker {
  programUrl ??= URL.createObjectURL(new Blob([workerProgram], { type: 'text/javascript' }));
  return new Worker(programUrl);
}

export class WorkerBridge {
  private worker: Worker | undefined;
  private hasStarted = false;
  private hasCore = false;
  private settle: ((result: CallResult) => void) | undefined;

  get isBusy(): boolean {
    return this.settle !== undefined;
  }

  /** Lets the worker start up while the core is still being compiled. */
  warmUp(): void {
    try {
      this.worker ??= this.start();
    } catch {
      // The first call meets the same fault, and reports it.
    }
  }

  /** Starts the worker if there is none, which also replaces one that failed. */
  call(name: string, args: unknown[], done: (result: CallResult) => void): void {
    // Counted in ticks, so that a laptop waking from sleep does not look like a dead worker.
    let seconds = 0;
    const watchdog = setInterval(() => ++seconds >= PATIENCE_SECONDS && this.fail(), 1000);
    this.settle = (result) => {
      clearInterval(watchdog);
      this.settle = undefined;
      done(result);
    };
    try {
      this.worker ??= this.start();
      if (!this.hasCore) this.worker.postMessage({ kind: 'load', module: compiledCore() });
      this.hasCore = true;
      this.send({ kind: 'call', name, args });
    } catch (error) {
      console.error(error);
      queueMicrotask(() => this.fail());
    }
  }

  /** Lets the worker finish its slice and end. */
  close(): void {
    this.send({ kind: 'close' });
    this.worker = undefined;
  }

  private start(): Worker {
    const worker = newWorker();
    this.hasStarted = this.hasCore = false;
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.kind === 'started') this.hasStarted = true;
      // A panic leaves the instance unfit for use, so the worker is replaced.
      else if (reply.kind === 'error') this.fail(reply.cause);
      else this.settle?.({ value: reply.value });
    };
    worker.onerror = (event) => {
      // Handled here, so it must not reach the host page's own error handler.
      event.preventDefault();
      this.fail(event.message);
    };
    return worker;
  }

  private send(order: Order): void {
    this.worker?.postMessage(order);
  }

  private fail(cause?: string): void {
    if (cause) console.error(cause);
    if (this.worker) {
      this.worker.onmessage = null;
      this.worker.terminate();
    }
    this.worker = undefined;
    this.settle?.({ fault: { kind: this.hasStarted ? 'died' : 'blocked', cause } });
  }
}
