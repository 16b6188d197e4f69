// One run's standard input and outputs, and its limits.
import { MOST_OUTPUT_MEBIBYTES, type Ran, type RunRequest } from './protocol';

const MOST_BYTES = MOST_OUTPUT_MEBIBYTES << 20;

class Sink {
  private bytes = new Uint8Array(1024);
  private length = 0;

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

  get isFull(): boolean {
    return this.length > MOST_BYTES;
  }

  get text(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.length));
  }
}

export class Streams {
  readonly output = new Sink();
  readonly errors = new Sink();
  private readonly input: Uint8Array;
  private taken = 0;
  private readonly deadline: number;

  constructor({ input, seconds }: Pick<RunRequest, 'input' | 'seconds'>) {
    this.input = new TextEncoder().encode(input);
    this.deadline = performance.now() + 1000 * seconds;
  }

  /** A byte at a time, so that no buffer hides how much of it the program wants. */
  read(): Uint8Array {
    this.taken += 1;
    return this.input.subarray(this.taken - 1, this.taken);
  }

  /** The limit that the run has passed, if it has. */
  get passedLimit(): 'output' | 'time' | undefined {
    if (this.output.isFull || this.errors.isFull) return 'output';
    return performance.now() > this.deadline ? 'time' : undefined;
  }

  get result(): Ran {
    const numbersIn = (bytes: Uint8Array): number =>
      new TextDecoder().decode(bytes).match(/\d+/g)?.length ?? 0;
    const read = numbersIn(this.input.subarray(0, this.taken));
    return {
      output: this.output.text,
      errors: this.errors.text,
      hasRead: this.taken > 0,
      onlyRead: read < numbersIn(this.input) ? read : undefined,
    };
  }
}
