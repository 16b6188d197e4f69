// Reads clang's messages, and words them as notes.
import type { Note } from '../protocol';

export interface Diagnostic {
  isError: boolean;
  message: string;
  /** In the student's file. The column is in bytes. Both count from 1. */
  line?: number;
  column?: number;
}

const MESSAGE = /^(?:(.+?):(\d+):(\d+)|[\w+-]+): (?:fatal )?(error|warning|note): (.*)$/gm;

export function diagnosticsIn(log: string): Diagnostic[] {
  const all: Diagnostic[] = [];
  for (const [, file, line, column, level, message = ''] of log.matchAll(MESSAGE)) {
    const place = file?.startsWith('program.')
      ? { line: Number(line), column: Number(column) }
      : {};
    const last = all.at(-1);
    if (level !== 'note') all.push({ isError: level === 'error', message, ...place });
    // An error inside the library belongs to the line that led there.
    else if (last) last.line ??= place.line;
  }
  return all.filter(
    ({ isError, line, message }) => (isError || line) && !message.includes('linker command'),
  );
}

const WARNINGS: [RegExp, Note['kind']][] = [
  [/result of an assignment as a condition/, 'assignment'],
  [/variable '(\w+)' is (?:used )?uninitialized/, 'uninitialised'],
  [/\[-Wreturn-type\]/, 'mayNotReturn'],
];

export function noteOn({ isError, message, line }: Diagnostic, source: string): Note {
  if (!isError) {
    const [pattern, kind] = WARNINGS.find(([pattern]) => pattern.test(message)) ?? [
      /(.*?)(?: \[-W.*)?$/,
      'warning',
    ];
    return { kind, line, detail: message.match(pattern)?.[1] };
  }
  if (/maximum memory too small|array is too large/.test(message)) return { kind: 'memory', line };
  if (/'(this_)?thread'|<thread>|pthread_/.test(message)) return { kind: 'threads', line };
  const isWindows = /<windows\.h>/i.test(source);
  const missing =
    message.match(/'(.+)' file not found/) ??
    message.match(/undefined symbol: ([^(]+)/) ??
    (isWindows
      ? message.match(/(?:undeclared identifier|unknown type name) '([A-Z]\w{4,})'/)
      : null);
  const name = missing?.[1];
  if (!name) return { kind: 'error', line, detail: message };
  const firstUse = source
    .split('\n')
    .findIndex((text) => text.includes(name.split('::').at(-1) ?? name));
  return { kind: 'missing', line: line ?? firstUse + 1, detail: name };
}
