// Turns the hooks' reports into a trace. `Recording` in the core describes its format.
import type { Function as Described, Source } from '../../../generated/boardcover_probe';
import type { Recording } from '../../shell/core';
import { MOST_TRACE_BYTES, type Tracing } from '../protocol';
import { type Frame, Values } from './values';

const EVENTS = { line: 0, call: 1, return: 2, local: 3, global: 4 };
/** The kinds of step that the probe reports. */
const STEPS = { loop: 1, first: 2 };
const NONE = -1;

interface Call extends Frame {
  described: Described;
  address: number;
  line: number;
  /** The furthest line that has been reached, before which the variables have been declared. */
  reached: number;
  /** Whether it has gone round a loop since it came to its line. */
  hasLooped: boolean;
  known: Map<string, string>;
}

export class Recorder {
  private events = new Int32Array(3 << 10);
  private length = 0;
  private steps = 0;
  private bytes = 0;
  private readonly texts = new Map<string, number>();
  private readonly calls: Call[] = [];
  private readonly values: Values;
  /** For each line, whether it only closes a block. Every `return` would seem to be on the last. */
  private readonly closings: boolean[];
  private globals = new Map<string, string>();
  private bound = new Map<number, number>();

  constructor(
    memory: WebAssembly.Memory,
    private readonly source: Source,
    private readonly tracing: Tracing,
    text: string,
  ) {
    this.values = new Values(memory, source.types.all, tracing.side);
    this.closings = text.split('\n').map((line) => /^\s*\};?\s*(\/\/.*)?$/.test(line));
  }

  get isFull(): boolean {
    return this.steps >= this.tracing.steps || this.bytes + 4 * this.length > MOST_TRACE_BYTES;
  }

  recording(isCut: boolean): Recording {
    return {
      events: new Uint8Array(this.events.slice(0, this.length).buffer),
      texts: [...this.texts.keys()],
      isCut,
    };
  }

  bind(local: number, address: number): void {
    this.bound.set(local, address);
  }

  step(number: number, line: number, address: number, kind: number, base: number): void {
    if (kind === STEPS.first) this.enter(this.source.functions[number] as Described, address, base);
    const call = this.calls.at(-1) as Call;
    const isAgain = kind === STEPS.loop && call.hasLooped;
    call.address = address;
    call.locals = this.bound;
    this.bound = new Map();
    call.hasLooped ||= kind === STEPS.loop;
    if ((line === call.line && !isAgain) || this.closings[line - 1]) return;
    call.hasLooped = kind === STEPS.loop && line === call.line;
    call.reached = Math.max(call.reached, call.line);
    call.line = line;
    this.capture();
    this.add(EVENTS.line, line);
  }

  give(value: bigint): void {
    const kind = this.source.types.all[this.calls.at(-1)?.described.returns ?? NONE]?.kind;
    this.capture();
    const text =
      kind === 'bool' ? `${(value & 1n) === 1n}` : kind === 'integer' ? `${value}` : undefined;
    this.add(EVENTS.return, this.number(text));
    this.calls.pop();
  }

  private enter(described: Described, address: number, base: number): void {
    const caller = this.calls.at(-1);
    if (caller) caller.reached = Math.max(caller.reached, caller.line - 1);
    this.capture();
    const { line, variables } = described;
    const name =
      described.name === 'operator()' ? `lambda${line}` : described.name.replace(/<.*>$/, '');
    const parameters = variables
      .filter((it) => it.line === 0 && it.name !== 'this')
      .map((it) => it.name);
    this.calls.push({
      described,
      address,
      base,
      locals: this.bound,
      line,
      reached: 0,
      hasLooped: false,
      known: new Map(),
    });
    this.add(EVENTS.call, this.number(`${name}(${parameters})`));
    this.capture();
    this.add(EVENTS.line, line);
  }

  /** Records what has changed among the globals, and in the running call. */
  private capture(): void {
    const call = this.calls.at(-1);
    if (!call) return;
    const [locals, globals] = [new Map<string, string>(), new Map<string, string>()];
    for (const { name, type, location } of this.source.globals)
      this.values.collect(name, type, location, call, globals);
    for (const { name, type, location, line, scope } of call.described.variables) {
      const isDeclared = line <= call.reached || (line === call.line && call.hasLooped);
      if (isDeclared && scope[0] <= call.address && call.address < scope[1])
        this.values.collect(name, type, location, call, locals);
    }
    this.addChanges(EVENTS.global, this.globals, globals);
    this.addChanges(EVENTS.local, call.known, locals);
    [this.globals, call.known] = [globals, locals];
  }

  private addChanges(kind: number, before: Map<string, string>, now: Map<string, string>): void {
    for (const [name, value] of now)
      if (before.get(name) !== value) this.add(kind, this.number(name), this.number(value));
    for (const name of before.keys()) if (!now.has(name)) this.add(kind, this.number(name));
  }

  private number(text: string | undefined): number {
    if (text === undefined) return NONE;
    if (!this.texts.has(text)) {
      this.bytes += text.length;
      this.texts.set(text, this.texts.size);
    }
    return this.texts.get(text) as number;
  }

  private add(kind: number, first: number, second = NONE): void {
    if (this.length === this.events.length) {
      const kept = this.events;
      this.events = new Int32Array(2 * kept.length);
      this.events.set(kept);
    }
    this.events.set([kind, first, second], this.length);
    this.length += 3;
    if (kind === EVENTS.line || kind === EVENTS.return) this.steps += 1;
  }
}
