// The page's one pool of workers, which deals slices in turn between elements.
import { type CallResult, WorkerBridge, type WorkerFault } from './worker-bridge';

/** An element, as the pool sees it. */
export interface Client {
  /** `spare` gets a worker only when no `ready` client wants one. */
  readiness(): 'ready' | 'spare' | 'held';
  onSlice(): void;
  onWorkerReplaced(): void;
}

/** One run of a job. Cancelling it just stops the dealing. */
export interface Lane {
  readonly client: Client;
  state: 'open' | 'held' | 'cancelled';
  /** The worker that served it last, which may still have its caches. */
  worker?: WorkerBridge;
  fail(fault: WorkerFault): void;
}

export interface Call {
  lane: Lane;
  name: string;
  args: unknown[];
  /** Waits for the lane's last worker rather than take another. */
  isPinned: boolean;
  isRetry?: boolean;
  answer(value: unknown): void;
}

class Pool {
  readonly workers = Array.from(
    { length: globalThis.navigator?.hardwareConcurrency || 2 },
    () => new WorkerBridge(),
  );
  /** The one served longest ago comes first. */
  private readonly clients = new Set<Client>();
  private waiting: Call[] = [];

  join(client: Client): void {
    this.clients.add(client);
  }

  leave(client: Client): void {
    this.clients.delete(client);
    this.deal();
  }

  submit(call: Call): void {
    this.waiting.push(call);
    this.deal();
  }

  /** Gives idle workers something to do. Call it whenever a lane or a client changes. */
  deal(): void {
    this.waiting = this.waiting.filter(({ lane }) => lane.state !== 'cancelled');
    while (this.dealOne('ready') || this.dealOne('spare'));
    if (this.clients.size > 0) return;
    for (const worker of this.workers) if (!worker.isBusy) worker.close();
  }

  private dealOne(readiness: 'ready' | 'spare'): boolean {
    const idle = this.workers.find((worker) => !worker.isBusy);
    if (!idle) return false;
    for (const client of this.clients) {
      const call = this.waiting.find(
        ({ lane, isPinned }) =>
          lane.client === client && lane.state === 'open' && !(isPinned && lane.worker?.isBusy),
      );
      if (!call || client.readiness() !== readiness) continue;
      this.waiting.splice(this.waiting.indexOf(call), 1);
      this.clients.delete(client);
      this.clients.add(client);
      client.onSlice();
      if (!call.lane.worker || call.lane.worker.isBusy) call.lane.worker = idle;
      call.lane.worker.call(call.name, call.args, (result) => this.finish(call, result));
      return true;
    }
    return false;
  }

  private finish(call: Call, result: CallResult): void {
    if (call.lane.state !== 'cancelled') {
      if ('value' in result) {
        call.answer(result.value);
      } else if (call.isRetry) {
        call.lane.fail(result.fault);
      } else {
        // A slice is plain data, so a fresh worker can simply run it again.
        this.waiting.unshift({ ...call, isRetry: true });
        if (result.fault.kind === 'died') call.lane.client.onWorkerReplaced();
      }
    }
    this.deal();
  }
}

export const pool = new Pool();
