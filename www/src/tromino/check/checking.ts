// Judges a tiling in the workers.

import { tidied } from '../../check/tidying';
import type { Checked, CheckQuestion } from '../../shell/core';
import type { Run } from '../../shell/job';
import { untilDone } from '../../shell/tasks';

export async function checkTiling(
  run: Run,
  text: string,
  question: CheckQuestion,
): Promise<Checked> {
  return untilDone(run, 'checkTiling', { text: await tidied(run, text), question });
}
