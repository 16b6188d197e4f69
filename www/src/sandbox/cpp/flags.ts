// How programs are compiled. The build makes the precompiled header with the same flags.
import { MOST_MEMORY_MEBIBYTES } from '../protocol';

const STACK_BYTES = 8 << 20;

/** support.c answers these checks. The driver would ask for a library of its own. */
const checks = (names: string): string[] => ['-Xclang', `-fsanitize=${names}`];

const COMMON = [
  ...['-O0', '-g', '-isystem', 'include', '-ftrivial-auto-var-init=pattern'],
  ...checks('array-bounds,integer-divide-by-zero'),
  // A function that calls none keeps its variables below the stack, where a check would overwrite them.
  ...['-Xclang', '-disable-red-zone'],
  ...['-D_WASI_EMULATED_PROCESS_CLOCKS', '-D_WASI_EMULATED_SIGNAL', '-D_GNU_SOURCE'],
  ...['-fno-caret-diagnostics', '-fno-color-diagnostics', '-ferror-limit=100'],
];

/** Only the warnings that are nearly always a bug. */
const WARNINGS = [
  'parentheses',
  'uninitialized',
  'return-type',
  'array-bounds',
  'format-insufficient-args',
  'empty-body',
  'infinite-recursion',
  'unused-comparison',
  'no-shift-op-parentheses',
  'no-bitwise-op-parentheses',
  'no-logical-op-parentheses',
  'no-dangling-else',
].map((name) => `-W${name}`);

/** `-Wno-everything` also lets through what g++ and older compilers accept. */
const DIAGNOSTICS = ['-Wno-everything', ...WARNINGS];

export const AS_C = ['clang', '-std=gnu17', '-include', 'stand-ins.h', ...COMMON, ...DIAGNOSTICS];
export const AS_CPP = ['clang++', '-std=gnu++17', ...COMMON, ...checks('return'), ...DIAGNOSTICS];

export const PRECOMPILED = ['-include-pch', 'library.pch', '-Xclang', '-fno-validate-pch'];

export const LINKING = [
  'support.o',
  ...['-lwasi-emulated-process-clocks', '-lwasi-emulated-signal', '-lc-printscan-long-double'],
  ...['malloc', 'calloc', 'realloc', 'free'].map((name) => `-Wl,--wrap=${name}`),
  '-Wl,--export=boardcover_line,--export=boardcover_fuel',
  // A stack that overflows then leaves the memory, and harms nothing.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--export=__stack_pointer`,
  `-Wl,--max-memory=${MOST_MEMORY_MEBIBYTES << 20}`,
];
