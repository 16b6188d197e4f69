// One sentence for each step of a queens trace.

import { type Language, textIn } from '../../locales';
import type { Facts, Happening } from '../../locales/en/queens-steps';
import type { Place } from '../../shell/core';
import { word } from '../../shell/formats';

function facts({ search, snapshot }: Place): Facts {
  const { queens, open, tree, counters, overrun } = snapshot;
  return {
    m: search.queens,
    placed: queens.length,
    open,
    overrun,
    candidates: tree.at(-1)?.length ?? 0,
    isPruned: search.method === 'pruned',
    isClassic: search.method === 'classic',
    solutions: counters.solutions,
    nodes: counters.nodes,
  };
}

export function happening({ snapshot: { event } }: Place): Happening {
  return event.kind === 'examine' ? event.finding : event;
}

export function narrate(lang: Language, place: Place): string {
  return word(textIn(lang).queensSteps.narration(facts(place)), happening(place));
}
