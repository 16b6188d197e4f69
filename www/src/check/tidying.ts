// The first pass over a long text.

import type { Run } from '../shell/job';
import { untilDone } from '../shell/tasks';

/** About 20 ms of the slowest text to tidy. */
const SLICE_CHARACTERS = 400_000;

/** `text` with the slow part of reading done, in slices that show progress and can be stopped. */
export async function tidied(run: Run, text: string): Promise<string> {
  if (text.length <= SLICE_CHARACTERS) return text;
  const parts: string[] = [];
  const gap = /[\s,]|$/g;
  for (let start = 0; start < text.length; start = gap.lastIndex) {
    gap.lastIndex = Math.min(text.length, start + SLICE_CHARACTERS);
    gap.test(text);
    parts.push(text.slice(start, gap.lastIndex));
  }
  let done = 0;
  await run.spread([...parts.keys()], async (index) => {
    parts[index] = await untilDone(run, 'tidy', parts[index] ?? '');
    done += 1;
    run.progress(done / (parts.length + 1));
    return [];
  });
  return parts.join('');
}
