// Work that runs in the pool: one question at a time, with progress, stop and resume.
import type { Core } from './core';
import { type Client, type Lane, pool } from './pool';
import type { Work } from './work';
import type { WorkerFault } from './worker-bridge';

const PROGRESS_INTERVAL_MS = 100;
/** An estimate from less work than this is mostly noise. */
const ESTIMATE_AFTER_MS = 1000;

/** Less work than this is sooner done again than kept. */
const WORTH_KEEPING_MS = 1000;

type Remote = <Name extends keyof Core>(
  name: Name,
  ...args: Parameters<Core[Name]>
) => Promise<ReturnType<Core[Name]>>;

/** What a job's work may do. Once the job is cancelled, its promises never settle. */
export interface Run {
  /** Calls a function of the core in a worker. It should return within about 20 ms. */
  call: Remote;
  /** The same, in the worker that served this run last, whose caches are warm. */
  callPinned: Remote;
  /** Waits while the job is stopped, for work that may make no call for a long time. */
  checkpoint(): Promise<unknown>;
  /** Runs tasks on every core, depth first; `runTask` gives the subtasks left unfinished. */
  spread<Task>(tasks: Task[], runTask: (task: Task) => Promise<Task[]>): Promise<void>;
  /** Reports the share done, from 0 to 1. A rough one gives no estimate of the time left. */
  progress(share?: number, isRough?: boolean): void;
  /** Work that waits for this question to be asked again, stopped if it was. `fresh` starts it. */
  saved<SoFar>(fresh: () => SoFar): SoFar;
}

export interface JobOwner extends Client {
  requestUpdate(): void;
}

type JobStatus = 'idle' | 'working' | 'done' | 'stopped' | 'failed';

interface Saved {
  soFar: unknown;
  isStopped: boolean;
  elapsedMs: number;
}

export class Job<Value> {
  status: JobStatus = 'idle';
  /** The answer to the current question, once `done`. */
  value: Value | undefined;
  share: number | undefined;
  fault: WorkerFault | undefined;

  private key: string | undefined;
  private work: ((run: Run) => Promise<Value>) | undefined;
  private lane: Lane | undefined;
  private startedAt = 0;
  private stoppedAt = 0;
  private reportedAt = 0;
  private isRough = false;
  /** While its view is set aside, the answers that have come in since. */
  private unheard: (() => void)[] | undefined;

  /** @param name Tells its saved work from that of the figure's other jobs. */
  constructor(
    private readonly owner: JobOwner,
    private readonly store: Work,
    private readonly name: string,
  ) {}

  /** Takes up `question` in place of the old one. Asking the same question again does nothing. */
  start(question: unknown, work: (run: Run) => Promise<Value>): void {
    const key = JSON.stringify(question);
    if (key === this.key) return;
    this.work = work;
    this.restart(key);
  }

  cancel(): void {
    this.noteProgress();
    if (this.status !== 'stopped' && this.elapsedMs < WORTH_KEEPING_MS)
      this.store.set(this.savedName, undefined);
    if (this.lane) this.lane.state = 'cancelled';
    this.lane = this.key = this.value = this.share = this.fault = undefined;
    this.status = 'idle';
  }

  stop(): void {
    if (!this.lane || this.status !== 'working') return;
    this.lane.state = 'held';
    this.stoppedAt = performance.now();
    this.become('stopped');
  }

  /** Carries on after a stop, or starts again after a failure. */
  resume(): void {
    if (this.status === 'failed') {
      this.restart(this.key);
    } else if (this.lane && this.status === 'stopped') {
      this.lane.state = 'open';
      this.startedAt += performance.now() - this.stoppedAt;
      this.become('working');
      pool.deal();
    }
  }

  /** Holds the job, and whatever it has under way, without changing its status. */
  setAside(isAside: boolean): void {
    const { unheard, lane } = this;
    if (isAside === Boolean(unheard)) return;
    this.unheard = isAside ? [] : undefined;
    if (lane && this.status === 'working') {
      lane.state = isAside ? 'held' : 'open';
      if (isAside) this.stoppedAt = performance.now();
      else this.startedAt += performance.now() - this.stoppedAt;
    }
    for (const hear of unheard ?? []) hear();
  }

  /** How long it has worked, leaving out stops. */
  get elapsedMs(): number {
    return (
      (this.status === 'working' && !this.unheard ? performance.now() : this.stoppedAt) -
      this.startedAt
    );
  }

  get secondsLeft(): number | undefined {
    if (!this.share || this.isRough || this.elapsedMs < ESTIMATE_AFTER_MS) return undefined;
    return ((this.elapsedMs / 1000) * Math.max(0, 1 - this.share)) / this.share;
  }

  private get savedName(): string {
    return `${this.name} ${this.key}`;
  }

  private noteProgress(): void {
    const saved = this.store.get<Saved>(this.savedName);
    if (saved)
      Object.assign(saved, { isStopped: this.status === 'stopped', elapsedMs: this.elapsedMs });
  }

  private restart(key: string | undefined): void {
    this.cancel();
    this.key = key;
    const { elapsedMs = 0, isStopped } = this.store.get<Saved>(this.savedName) ?? {};
    const end = (status: JobStatus): void => {
      lane.state = 'cancelled';
      this.stoppedAt = performance.now();
      this.become(status);
    };
    const lane: Lane = {
      client: this.owner,
      state: 'open',
      fail: (fault) => {
        if (this.lane !== lane) return;
        this.fault = fault;
        end('failed');
      },
    };
    this.lane = lane;
    this.stoppedAt = performance.now();
    this.startedAt = this.stoppedAt - elapsedMs;
    this.become('working');
    if (isStopped) this.stop();
    this.work?.(this.runIn(lane)).then(
      (value) => {
        if (this.lane !== lane) return;
        this.value = value;
        end('done');
      },
      (error: unknown) => {
        console.error(error);
        lane.fail({ kind: 'died', cause: (error as Error).message });
      },
    );
  }

  private become(status: JobStatus): void {
    this.status = status;
    this.noteProgress();
    this.owner.requestUpdate();
  }

  private runIn(lane: Lane): Run {
    const { savedName } = this;
    const remote = (isPinned: boolean): Remote =>
      ((name: string, ...args: unknown[]) =>
        new Promise<unknown>((resolve) => {
          const answer = (value: unknown): void => {
            if (this.unheard) this.unheard.push(() => answer(value));
            else if (lane.state !== 'cancelled') resolve(value);
          };
          pool.submit({ lane, name, args, isPinned, answer });
        })) as Remote;
    return {
      call: remote(false),
      callPinned: remote(true),
      // Any cheap call will do, since the pool deals none to a job that is held.
      checkpoint: () => remote(false)('takePanic'),
      spread,
      saved: (fresh) =>
        this.store.open(savedName, () => ({ soFar: fresh(), isStopped: false, elapsedMs: 0 }))
          .soFar,
      progress: (share, isRough = false) => {
        if (this.lane !== lane) return;
        this.share = share;
        this.isRough = isRough;
        if (performance.now() - this.reportedAt < PROGRESS_INTERVAL_MS) return;
        this.reportedAt = performance.now();
        this.noteProgress();
        this.owner.requestUpdate();
      },
    };
  }
}

export function spread<Task>(
  tasks: Task[],
  runTask: (task: Task) => Promise<Task[]>,
): Promise<void> {
  const stack = [...tasks].reverse();
  let running = 0;
  return new Promise((resolve, reject) => {
    const fill = (): void => {
      // One more than the workers, so that none waits for the main thread to queue its next.
      while (running <= pool.workers.length && stack.length > 0) {
        running += 1;
        runTask(stack.pop() as Task).then((subtasks) => {
          running -= 1;
          for (const subtask of [...subtasks].reverse()) stack.push(subtask);
          fill();
        }, reject);
      }
      if (running === 0) resolve();
    };
    fill();
  });
}
