// One press of Run: it builds a program, and runs it on whatever the core's plan asks for.
import { Unavailable } from '../sandbox/download';
import type { Note, Ran, RunRequest } from '../sandbox/protocol';
import { Runtime } from '../sandbox/runtime';
import type {
  End,
  Inspected,
  JudgingChoices,
  PlannedCase,
  ProgramLanguage,
  ProgramRun,
  ProgramSummary,
  ProgramVerdict,
  Standing,
  TestCase,
} from '../shell/core';
import { sameSquare } from '../shell/formats';
import type { Run } from '../shell/job';
import { untilDone } from '../shell/tasks';

/** An input of the reader's own may be larger than any case. */
const OWN_INPUT_SECONDS = 10;

/** Cases only grow, so after this many in a row have run out of time, the rest would too. */
const MOST_LATE_CASES = 5;
const LATE: Ran = {
  output: '',
  errors: '',
  hasRead: true,
  onlyRead: undefined,
  note: { kind: 'time' },
};

function isHopeless(standing: Standing | undefined): boolean {
  const last = standing?.cases.filter(({ grade }) => grade).slice(-MOST_LATE_CASES) ?? [];
  return (
    last.filter(({ grade }) => grade === 'timeout' || grade === 'slow').length === MOST_LATE_CASES
  );
}

function endOf(note: Note | undefined): End {
  if (note?.kind === 'time') return 'TimedOut';
  if (note?.kind === 'output') return 'PrintedTooMuch';
  return note ? { Crashed: note.kind } : 'Exited';
}

function judgedRun({ output, errors, hasRead, onlyRead, note }: Ran): ProgramRun {
  return { output, errors, hasRead, onlyRead, end: endOf(note) };
}

export function isOurLimit(note: Note | undefined): boolean {
  return note?.kind === 'catching' || note?.kind === 'threads';
}

/** The least case with a search worth watching, on which a wrong reading of the queens would show. */
export function isTelling({ case: { side, queens } }: PlannedCase): boolean {
  return (side === 4 && queens === 3) || (side === 5 && queens === 5);
}

/** One run, as the reader sees it. */
export interface Shown {
  input: string;
  isOwn: boolean;
  ran: Ran;
  /** Unless the input is no case. */
  inspected?: Inspected;
}

export class Trial {
  /** The share of the runtime that has been downloaded, while it is not ready. */
  loading: number | undefined;
  unavailable: Unavailable | undefined;
  isStopped = false;
  /** Whether others are waiting, so that a program that never ends is not run on every case. */
  isHurried = false;
  isBuilt: boolean | undefined;
  /** The compiler's. */
  notes: Note[] = [];
  standing: Standing | undefined;
  verdict: ProgramVerdict | undefined;
  /** Once all is known. */
  summary: ProgramSummary | undefined;
  /** How the first failing case ended, if it did not end well. */
  failureNote: Note | undefined;

  private readonly runs = new Map<string, Ran>();
  private readonly moment = Date.now();
  private stopping = new AbortController();

  constructor(
    readonly source: string,
    readonly language: ProgramLanguage,
    private readonly onChange: () => void,
  ) {}

  /** What the page cannot do, if the program failed only for that. */
  get limitMet(): Note | undefined {
    return [this.failureNote, ...this.notes].find(isOurLimit);
  }

  /** The smallest case that failed. */
  get failure(): PlannedCase | undefined {
    return this.standing?.cases.find(({ grade }) => grade && grade !== 'right' && grade !== 'slow');
  }

  planned(wanted: TestCase | undefined): PlannedCase | undefined {
    return this.standing?.cases.find(
      ({ case: each }) =>
        each.side === wanted?.side &&
        each.queens === wanted.queens &&
        sameSquare(each.hole, wanted.hole),
    );
  }

  /** Gives up whatever is under way. */
  abandon(): void {
    this.stopping.abort();
    this.stopping = new AbortController();
    this.loading = undefined;
  }

  async build(): Promise<boolean> {
    if (this.isBuilt === undefined) {
      const { isBuilt, notes } = await this.guarded(
        Runtime.of(this.language).compile(this.source, this.caller),
      );
      Object.assign(this, { isBuilt, notes });
      this.onChange();
    }
    return this.isBuilt === true;
  }

  /** Gives the case to show: the first failure, or else `linked`, or else a small one. */
  async judge(run: Run, choices: JudgingChoices, linked: TestCase | undefined): Promise<Shown> {
    this.verdict = await untilDone(run, 'judge', { choices }, async (_, task) => {
      const { wanted: input = '', standing } = task;
      this.standing = standing;
      this.onChange();
      const ran =
        this.isHurried && isHopeless(standing)
          ? LATE
          : await this.execute(input, standing?.seconds ?? 0);
      // The plan judges an input's first run. A second only shows whether the output is random.
      if (!this.runs.has(input)) this.runs.set(input, ran);
      task.run = judgedRun(ran);
    });
    this.standing = this.verdict.standing;
    const [{ cases }, { failure }] = [this.standing, this];
    const offered = [
      this.planned(linked),
      cases.find(isTelling),
      cases.find((each) => each.case.side === 4),
      ...cases,
    ];
    const passed = offered.find((each) => each?.grade === 'right');
    const shown = await this.show(run, (failure ?? passed)?.input ?? '');
    const { queens, tiling } = shown.inspected ?? {};
    const isWrong = failure?.grade === 'wrong';
    this.summary = { ...this.verdict.summary, ...(isWrong && (queens?.causes ?? tiling)?.summary) };
    this.failureNote = shown.ran.note;
    return shown;
  }

  /** Runs the program on `input` unless that has been done, and judges what it printed. */
  async show(run: Run, input: string, isOwn = false): Promise<Shown> {
    const { standing } = this;
    const known = isOwn ? undefined : this.runs.get(input);
    const ran =
      known ?? (await this.execute(input, isOwn ? OWN_INPUT_SECONDS : (standing?.seconds ?? 0)));
    if (!isOwn) this.runs.set(input, ran);
    const inspected =
      standing && (await untilDone(run, 'inspect', { standing, input, run: judgedRun(ran) }));
    if (inspected?.queens && inspected.queens.causes.tried < 1)
      inspected.queens.causes = await untilDone(run, 'diagnose', inspected.queens.causes);
    return { input, isOwn, ran, inspected };
  }

  execute(
    input: string,
    seconds: number,
    extras?: Pick<RunRequest, 'countsCalls' | 'tracing'>,
  ): Promise<Ran> {
    const request = { source: this.source, moment: this.moment, input, seconds, ...extras };
    return this.guarded(Runtime.of(this.language).run(request, this.caller));
  }

  private get caller() {
    const { signal } = this.stopping;
    const onLoading = (share: number | undefined): void => {
      if (!signal.aborted) this.loading = share;
      this.onChange();
    };
    return { signal, onLoading };
  }

  /** Like a cancelled job's promises, that of a stopped trial never settles. */
  private guarded<Value>(work: Promise<Value>): Promise<Value> {
    return work.catch((error: unknown) => {
      if (error instanceof DOMException && error.name === 'AbortError')
        return new Promise<never>(() => {});
      if (error instanceof Unavailable) this.unavailable = error;
      throw error;
    });
  }
}
