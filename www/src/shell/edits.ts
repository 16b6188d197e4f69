// What follows from a change of parameters. A position (a game, a step, a zoom) belongs to its
// question: it leaves with that question, and waits for the reader's return.
import type { Link, ParamName, PuzzleName } from './core';
import {
  type Changes,
  changed,
  isPartOfQuestion,
  PARAMS,
  type Params,
  readParams,
  viewOf,
  writtenIn,
} from './params';
import type { Work } from './work';

/** Each position that the view of `link` has, with a name for the question that it belongs to. */
export function positionsOf(link: Link): Map<ParamName, string> {
  const values = Object.fromEntries(link.values);
  const positions = new Map<ParamName, string>();
  for (const { name, purpose } of link.params) {
    if (purpose.kind !== 'position') continue;
    positions.set(name, JSON.stringify([viewOf(link), name, purpose.of.map((it) => values[it])]));
  }
  return positions;
}

export class Edits {
  /**
   * A run of changes to one parameter, and the state before it. Each is worked out from there, so
   * that the 1 on the way to 16 destroys nothing.
   */
  private run: { name: string; params: Params; link: Link } | undefined;

  /** @param link The last that the view took up, which a bad value leaves alone. */
  constructor(
    private link: Link,
    private readonly work: Work,
    private readonly setByReader: Set<ParamName>,
  ) {
    this.follow(link);
  }

  /** Notes a link that the view has taken up. */
  follow(link: Link): void {
    this.link = link;
    if (link.error) return;
    const written = writtenIn(link);
    for (const [name, question] of positionsOf(link))
      this.work.set(`position ${question}`, written[name]);
  }

  /** `params` after the reader's `changes`, and all that follows from them. */
  byReader(params: Params, changes: Changes): Params {
    const name = Object.keys(changes).join();
    if (name !== this.run?.name) this.run = { name, params, link: this.link };
    let after = changed(this.run.params, changes);
    for (const { cause, param, value } of readParams(after).consequences) {
      if (cause in changes && !(param in changes)) after = changed(after, { [param]: value });
    }
    const mayChange = (name: ParamName): boolean => !(name in changes);
    after = withPositions(this.run.link, after, mayChange, (it) => this.work.get(`position ${it}`));
    for (const name of PARAMS) {
      if (name in changes || after[name] !== params[name]) this.setByReader.add(name);
    }
    return after;
  }

  /** `params`, of which the host page has `written` some, less any stale position of the reader's. */
  byHost(params: Params, written: Iterable<ParamName>): Params {
    for (const name of written) this.setByReader.delete(name);
    this.run = undefined;
    const isReaders = (name: ParamName): boolean => this.setByReader.has(name);
    return withPositions(this.link, params, isReaders, () => undefined);
  }

  /** What `name` was before the reader began to change it, if it was good. Otherwise its default. */
  before(name: ParamName): string | undefined {
    const { run } = this;
    return run?.name === name && !run.link.error ? writtenIn(run.link)[name] : undefined;
  }

  /** The changes that open `puzzle`. The one that is `left` keeps its `params` for the return. */
  toPuzzle(puzzle: PuzzleName, left: PuzzleName, params: Params): Changes {
    this.work.set(`puzzle ${left}`, params);
    // A student who has come to write one program will want to write the other.
    const remembered =
      this.work.get<Params>(`puzzle ${puzzle}`) ?? (params.view === 'code' ? { view: 'code' } : {});
    const question = PARAMS.filter(isPartOfQuestion).map((name) => [name, remembered[name]]);
    return { ...Object.fromEntries(question), puzzle };
  }
}

/** `params`, where each position whose question is not that of `before` is replaced by `recall`. */
function withPositions(
  before: Link,
  params: Params,
  mayChange: (name: ParamName) => boolean,
  recall: (question: string) => string | undefined,
): Params {
  const old = positionsOf(before);
  const held = [...old.keys()].filter(mayChange);
  const bare = changed(params, Object.fromEntries(held.map((name) => [name, undefined])));
  const after = readParams(bare);
  // A slip in typing must not cost the reader a position.
  if (after.error) return viewOf(after) === viewOf(before) ? params : bare;
  const positions = [...positionsOf(after)]
    .filter(([name]) => mayChange(name))
    .map(([name, question]) => [
      name,
      question === old.get(name) ? params[name] : recall(question),
    ]);
  return changed(bare, Object.fromEntries(positions));
}
