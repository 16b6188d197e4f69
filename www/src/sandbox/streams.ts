// One run's standard input and outputs, and its limits.
import { MOST_OUTPUT_MEBIBYTES, type Ran, type RunRequest } from './protocol';

const MOST_BYTES = MOST_OUTPUT_MEBIBYTES << 20;

class Sink {
  private bytes = new Uint8Array(1024);
  length = 0;

  write(more: Uint8Array): number {
    const length = this.length + more.length;
    if (length > this.bytes.length && length <= MOST_BYTES) {
      const kept = this.bytes;
      this.bytes = new Uint8Array(Math.min(2 * length, MOST_BYTES));
      this.bytes.set(kept);
    }
    if (length <= MOST_BYTES) this.bytes.set(more, this.length);
    this.length = length;
    return more.length;
  }

  get text(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.length));
  }
}

export class Streams {
  readonly output = new Sink();
  readonly errors = new Sink();
  private unread: Uint8Array;
  private hasRead = false;
  private readonly deadline: number;

  constructor({ input, seconds }: Pick<RunRequest, 'input' | 'seconds'>) {
    this.unread = new TextEncoder().encode(input);
    this.deadline = performance.now() + 1000 * seconds;
  }

  read(most: number): Uint8Array {
    const taken = this.unread.subarray(0, most);
    this.unread = this.unread.subarray(most);
    this.hasRead = true;
    return taken;
  }

  /** The limit that the run has passed, if it has. */
  get passedLimit(): 'output' | 'time' | undefined {
    if (Math.max(this.output.length, this.errors.length) > MOST_BYTES) return 'output';
    return performance.now() > this.deadline ? 'time' : undefined;
  }

  get result(): Ran {
    return { output: this.output.text, errors: this.errors.text, hasRead: this.hasRead };
  }
}
