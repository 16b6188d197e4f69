// Records a program's run on one case, and has the core follow it.
import type { Note } from '../sandbox/protocol';
import type { Mishap, RecordedRun, TestCase } from '../shell/core';
import type { Run } from '../shell/job';
import { untilDone } from '../shell/tasks';
import { isTelling, type Shown, type Trial } from './trial';
import type { Traced } from './watch';

const IN_FULL = { steps: 1_000_000, seconds: 60 };
/** Enough to see where a program goes round, or to prove a reading. */
const BRIEFLY = { steps: 40_000, seconds: 3 };

function mishapOf(note: Note | undefined): Mishap | undefined {
  if (!note || note.kind === 'exit') return undefined;
  if (note.kind === 'time' || note.kind === 'output') return 'endless';
  return note.kind === 'index' || note.kind === 'recursion' ? note.kind : 'crash';
}

async function record(
  trial: Trial,
  each: TestCase,
  input: string,
  { steps, seconds }: typeof IN_FULL,
): Promise<RecordedRun> {
  const { output, note, recording } = await trial.execute(input, seconds, {
    tracing: { steps, side: each.side },
  });
  return {
    case: each,
    output,
    mishap: mishapOf(note),
    recording: recording ?? { events: new Uint8Array(), texts: [], isCut: true },
  };
}

export async function follow(
  run: Run,
  trial: Trial,
  { input, ran, inspected }: Shown,
): Promise<Traced | undefined> {
  if (!inspected) return undefined;
  const { case: watched, grade } = inspected;
  const hasFailed =
    grade !== 'right' &&
    trial.planned(watched)?.grade !== 'slow' &&
    trial.verdict?.summary.verdict !== 'right';
  const mishap = mishapOf(ran.note);
  const isEndless = hasFailed && (mishap === 'endless' || mishap === 'recursion');
  const recorded = await record(trial, watched, input, isEndless ? BRIEFLY : IN_FULL);
  const other = trial.standing?.cases.find((each) => isTelling(each) && each.input !== input);
  const witness = other && (await record(trial, other.case, other.input, BRIEFLY));
  // A recording that is cut ends as if it had run out of time.
  const own = { ...recorded, mishap: recorded.recording.isCut ? mishap : recorded.mishap };
  const followed = await untilDone(run, 'follow', {
    source: trial.source,
    run: own,
    hasFailed,
    witness,
  });
  return { case: watched, recording: recorded.recording, followed };
}
