// What students' compilers accept and clang does not. Every change keeps each line in its place.
import type { Note } from '../protocol';
import type { Diagnostic } from './diagnostics';

/** Visual C++'s own habits. */
export function withoutMicrosoftisms(source: string): string {
  return source
    .replace(/\bvoid(?=\s+main\s*\()/, 'int')
    .replace(/#\s*include\s*["<](stdafx|pch|tchar|process)\.h[">]/gi, '')
    .replace(/#\s*include\s*<(iostream|iomanip|fstream)\.h>/g, 'using namespace std;')
    .replace(/(?<=#\s*include\s*["<])[\w./\\+]+\.h(?=[">])/gi, (name) =>
      name.toLowerCase().replace('\\', '/'),
    );
}

/** Such as `a[n] = {0}`. */
const ZEROED_ARRAY = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g;
const ZEROED_AFTER = '$1$2, *__$1 = (decltype(__$1))__builtin_memset($1, 0, sizeof $1)';

interface Mended {
  source: string;
  notes: Note[];
}

/** `source` without those of its `errors` that g++ would not have, if it has any. */
export function mended(source: string, errors: Diagnostic[]): Mended | undefined {
  const lines = source.split('\n');
  const notes = new Map<string, Note>();
  const placed = errors.flatMap(({ line, column, message }) =>
    line && column && /is ambiguous|variable-sized/.test(message) ? { line, column, message } : [],
  );
  const once = new Map(placed.map((error) => [`${error.line} ${error.column}`, error]));
  // From the right, so that each column still holds when its turn comes.
  for (const { line, column, message } of [...once.values()].sort((a, b) => b.column - a.column)) {
    const text = lines[line - 1] ?? '';
    const before = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, column - 1));
    let rest = text.slice(before.length);
    const name = message.match(/^reference to '(\w+)' is ambiguous/)?.[1];
    // Our library declares all of std, so a global `count` needs to say that it is the student's.
    if (name && rest.startsWith(name) && !/(::|\.|->)\s*$/.test(before)) {
      rest = ` ::${rest}`;
      if (!notes.has(name) || line < (notes.get(name)?.line ?? 0))
        notes.set(name, { kind: 'stdName', line, detail: name });
    }
    const isSizedAtRunTime = message.startsWith('variable-sized object may not be initialized');
    lines[line - 1] = isSizedAtRunTime ? text.replace(ZEROED_ARRAY, ZEROED_AFTER) : before + rest;
  }
  const changed = lines.join('\n');
  return changed === source ? undefined : { source: changed, notes: [...notes.values()] };
}

/** Whether it has nothing that only C++ has, at a glance. */
export function mayBeC(source: string): boolean {
  return !/#\s*include\s*<(\w+|bits.*)>|\bnamespace\b/.test(source);
}
