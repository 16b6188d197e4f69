// One sentence for each step of a queens trace.

import { type Language, textIn } from '../../locales';
import type { Count, Finding, SearchEvent, Square } from '../../shell/core';
import { word } from '../../shell/formats';
import type { Place } from './cursor';

/** What a step did, with a call's finding in place of the bare fact that it looked. */
export type Happening = Finding | Exclude<SearchEvent, { kind: 'examine' }>;

export interface Facts {
  m: number;
  placed: number;
  open: Square[];
  overrun: boolean;
  candidates: number;
  isPruned: boolean;
  isClassic: boolean;
  solutions: Count;
  nodes: Count;
}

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
