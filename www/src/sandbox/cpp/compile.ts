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

async function clang(
  command: string[],
  files: Tree,
): Promise<[Uint8Array | undefined, Diagnostic[]]> {
  const decoder = new TextDecoder();
  let log = '';
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await runClang([...command, ...LINKING, '-o', 'program'], files, {
      stderr,
      decodeASCII: false,
    });
    return [made?.program as Uint8Array, diagnosticsIn(log)];
  } catch (error) {
    if (error instanceof Exit) return [undefined, diagnosticsIn(log)];
    throw error;
  }
}

async function buildAs(
  command: string[],
  name: string,
  source: string,
  files: Tree,
  mends = MOST_MENDS,
): Promise<Build> {
  const [wasm, diagnostics] = await clang([...command, name], { ...files, [name]: source });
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
