// The package exports this, but leaves it out of its types.
import type { Command } from '@yowasp/clang';

declare module '@yowasp/clang' {
  export const runClang: Command;
}
