// From a student's C or C++ to a WebAssembly module.
import { Exit, runClang, type Tree } from '@yowasp/clang';
import type { Note } from '../protocol';
import { type Diagnostic, diagnosticsIn, noteOn } from './diagnostics';
import { mayBeC, mended, withoutMicrosoftisms } from './dialects';
import { AS_C, AS_CPP, LINKING, PRECOMPILED } from './flags';

/** One mend can bring more errors of its kind to light. */
const MOST_MENDS = 3;

export interface Build {
  wasm?: Uint8Array;
  notes: Note[];
}

/** What clang wrote to standard output, unless it failed, and what it said. */
async function clang(
  command: string[],
  files: Tree,
): Promise<[Uint8Array | undefined, Diagnostic[]]> {
  const [output, log]: [Uint8Array<ArrayBuffer>[], Uint8Array<ArrayBuffer>[]] = [[], []];
  const into = (chunks: Uint8Array[]) => (bytes: Uint8Array | null) =>
    void (bytes && chunks.push(bytes.slice()));
  let isMade = true;
  try {
    // Its own files are copied whole at every write, which for a large array takes minutes.
    await runClang([...command, '-o', '-'], files, {
      stdout: into(output),
      stderr: into(log),
      decodeASCII: false,
    });
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    isMade = false;
  }
  const made = isMade ? new Uint8Array(await new Blob(output).arrayBuffer()) : undefined;
  return [made, diagnosticsIn(await new Blob(log).text())];
}

async function compileAndLink(
  command: string[],
  name: string,
  files: Tree,
): Promise<[Uint8Array | undefined, Diagnostic[]]> {
  const [object, diagnostics] = await clang([...command, '-c', name], files);
  if (!object) return [undefined, diagnostics];
  const [wasm, more] = await clang([command[0] as string, 'program.o', ...LINKING], {
    ...files,
    'program.o': object,
  });
  return [wasm, [...diagnostics, ...more]];
}

async function buildAs(
  command: string[],
  name: string,
  source: string,
  files: Tree,
  mends = MOST_MENDS,
): Promise<Build> {
  const [wasm, diagnostics] = await compileAndLink(command, name, { ...files, [name]: source });
  const errors = diagnostics.filter(({ isError }) => isError);
  const mend = mends > 0 && mended(source, errors);
  if (!mend) return { wasm, notes: (wasm ? diagnostics : errors).map((it) => noteOn(it, source)) };
  const build = await buildAs(command, name, mend.source, files, mends - 1);
  return build.wasm ? { ...build, notes: [...build.notes, ...mend.notes] } : build;
}

/** Neither language holds all of the other, so a program that may be C is tried as both. */
export async function build(written: string, files: Tree): Promise<Build> {
  const source = withoutMicrosoftisms(written);
  const asC = mayBeC(source) ? await buildAs(AS_C, 'program.c', source, files) : undefined;
  if (asC?.wasm) return asC;
  const asCpp = await buildAs([...AS_CPP, ...PRECOMPILED], 'program.cpp', source, files);
  return asC && !asCpp.wasm && asC.notes.length < asCpp.notes.length ? asC : asCpp;
}
