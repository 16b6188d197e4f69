// Marking many programs: each is judged on every case, and followed to its first wrong move.
import type { Unavailable } from '../sandbox/download';
import type { Note } from '../sandbox/protocol';
import { Runtime } from '../sandbox/runtime';
import type {
  Clause,
  CodeState,
  Grade,
  JudgingChoices,
  ProgramExercise,
  ProgramFault,
  ProgramLanguage,
} from '../shell/core';
import type { Job, Run } from '../shell/job';
import type { Host } from '../shell/view';
import { type NamedFile, textOf } from './files';
import { follow } from './following';
import { languageOf } from './programs';
import { Trial } from './trial';

export const MOST_FILES = 500;
const MARKS = 'marks';

/** Why a file was not judged, or the first thing that is wrong with it. */
export type Reason =
  | { kind: 'language' | 'empty' | 'tooLong' | 'unread' }
  | { kind: 'unavailable'; cause: Unavailable['kind']; detail: string }
  | { kind: 'note'; note: Note }
  | { kind: 'clause'; clause: Clause }
  | { kind: 'case' | 'slow'; input: string };

export interface Mark {
  name: string;
  verdict: Grade | 'not-run';
  source?: string;
  language?: ProgramLanguage;
  exercise?: ProgramExercise;
  passed?: number;
  cases?: number;
  fault?: ProgramFault;
  reason?: Reason;
}

export interface Marks {
  done: Mark[];
  /** How many files there are. */
  total: number;
}

function languageByName(name: string): ProgramLanguage | undefined {
  if (/\.py$/i.test(name)) return 'python';
  return /\.(c|cc|cpp|cxx|c\+\+)$/i.test(name) ? 'cpp' : undefined;
}

async function judged(
  run: Run,
  trial: Trial,
  choices: JudgingChoices,
  { forms }: CodeState,
): Promise<Omit<Mark, 'name'>> {
  const shown = (await trial.build()) ? await trial.judge(run, choices, undefined) : undefined;
  const { summary, standing, limitMet, failure, notes } = trial;
  if (limitMet) return { verdict: 'not-run', reason: { kind: 'note', note: limitMet } };
  if (!shown || !summary) {
    const note = notes.find(({ kind }) => kind === 'error' || kind === 'missing');
    return { verdict: 'compile-error', passed: 0, reason: note && { kind: 'note', note } };
  }
  const { verdict, passed, cases } = summary;
  const exercise = forms.find(({ template }) => template.text === standing?.form?.text)?.exercise;
  const mark = { verdict, passed, cases, exercise };
  const slow = standing?.cases.find(({ grade }) => grade === 'slow');
  if (!failure) return { ...mark, reason: slow && { kind: 'slow', input: slow.input } };
  const { note } = shown.ran;
  const { fault, clauses = [] } = (await follow(run, trial, shown))?.followed.explanation ?? {};
  const [clause] = clauses;
  if (note && (note.kind !== 'time' || !clause))
    return { ...mark, fault, reason: { kind: 'note', note } };
  return {
    ...mark,
    fault,
    reason: clause ? { kind: 'clause', clause } : { kind: 'case', input: failure.input },
  };
}

async function markOf(
  run: Run,
  { name, file }: NamedFile,
  choices: JudgingChoices,
  state: CodeState,
): Promise<Mark> {
  const notRun = (reason: Reason): Mark => ({ name, verdict: 'not-run', reason });
  const mayBeSource = languageByName(name) || /\.txt$|(^|\/)[^./]*$/i.test(name);
  if (!mayBeSource) return notRun({ kind: 'language' });
  if (file.size > state.mostSourceBytes) return notRun({ kind: 'tooLong' });
  const source = await textOf(file).then(
    (text) => text.replace(/\r\n?/g, '\n'),
    () => undefined,
  );
  if (source === undefined) return notRun({ kind: 'unread' });
  if (!source.trim()) return notRun({ kind: 'empty' });
  const language = languageOf(source) ?? languageByName(name);
  if (!language) return notRun({ kind: 'language' });
  const trial = new Trial(source, language, () => {});
  trial.isHurried = true;
  // A Python program can change its interpreter. One in C or C++ has only its own memory.
  if (language === 'python') Runtime.of(language).retire();
  try {
    return { name, source, language, ...(await judged(run, trial, choices, state)) };
  } catch (error) {
    const { kind: cause = 'broken', message: detail = `${error}` } = trial.unavailable ?? {};
    return { ...notRun({ kind: 'unavailable', cause, detail }), source, language };
  } finally {
    if (language === 'python') Runtime.of(language).retire();
  }
}

export class Marking {
  readonly job: Job<void>;
  /** Whether the table is still to be brought into sight. */
  isNew = false;

  constructor(private readonly host: Host) {
    this.job = host.job();
  }

  get marks(): Marks | undefined {
    return this.host.work.get(`${MARKS} ${this.host.puzzle}`);
  }

  start(files: NamedFile[], choices: JudgingChoices, state: CodeState): void {
    const { compare } = new Intl.Collator(this.host.lang, { numeric: true });
    const marks: Marks = { done: [], total: files.length };
    this.host.work.set(`${MARKS} ${this.host.puzzle}`, marks);
    this.isNew = true;
    this.job.cancel();
    this.job.start(MARKS, async (run) => {
      for (const file of files.toSorted((a, b) => compare(a.name, b.name))) {
        marks.done.push(await markOf(run, file, { ...choices, keepsGoing: true }, state));
        run.progress(marks.done.length / marks.total);
        this.host.requestUpdate();
        await run.checkpoint();
      }
    });
  }
}
