// Moves through the placements, holding only one page of them.

import type { Activity } from '../../shell/activity';
import { core, type Placement, type Squares } from '../../shell/core';
import { squareList } from '../../shell/formats';
import type { Job, Run } from '../../shell/job';
import type { Host } from '../../shell/view';
import { browse, browseSlices, type Question } from '../browsing';

export const PAGE_SIZE = 12;
/** Slices that the gallery may take from a count that is still running. */
const EAGER_SLICES = 8;

interface Page {
  placements: Placement[];
  /** How many placements come before the page, once that is known. */
  offset: bigint | undefined;
  /** The link's `queens` for the page's first placement, which is empty for the very first. */
  anchor: string;
}

function randomBelow(bound: bigint): bigint {
  // Far more random bits than the bound has, so that the remainder is as good as uniform.
  const words = crypto.getRandomValues(new Uint32Array(bound.toString(16).length + 2));
  return words.reduce((value, word) => (value << 32n) | BigInt(word), 0n) % bound;
}

export class Pager {
  page: Page = { placements: [], offset: 0n, anchor: '' };
  /** Fills the page, and finds its number. */
  readonly filling: Job<void>;
  /** A move that the reader asked for. Its value says whether there was anywhere to go. */
  readonly moving: Job<boolean>;

  private question: Question | undefined;
  private shown: Squares = [];

  /** @param afterCount Settles once the count is out of the way. */
  constructor(
    private readonly host: Host,
    private readonly afterCount: () => Promise<void>,
  ) {
    this.filling = host.job();
    this.moving = host.job();
  }

  /** The placement on show: the linked one, or else the first. */
  get current(): Squares | undefined {
    return this.shown.length > 0 ? this.shown : this.page.placements[0]?.queens;
  }

  /** Whether the number being typed is still being looked for, and so labels no board yet. */
  get isFarOff(): boolean {
    const { status, share = 1 } = this.moving;
    return this.host.draft !== undefined && status === 'working' && share < 1;
  }

  /** Where the placement on show comes on the page, or −1. */
  get position(): number {
    const name = squareList(this.shown);
    return name === this.page.anchor
      ? 0
      : this.page.placements.findIndex(({ queens }) => squareList(queens) === name);
  }

  /** How many placements come before the one on show. */
  get index(): bigint | undefined {
    const { offset } = this.page;
    return offset === undefined || !this.current ? undefined : offset + BigInt(this.position);
  }

  /** Without a `question` there is nothing to browse. */
  show(question: Question | undefined, shown: Squares): void {
    const isNewQuestion = JSON.stringify(question) !== JSON.stringify(this.question);
    if (isNewQuestion || squareList(shown) !== squareList(this.shown)) this.moving.cancel();
    this.question = question;
    this.shown = shown;
    if (isNewQuestion || this.position < 0) {
      this.turnTo({
        placements: [],
        offset: shown.length > 0 ? undefined : 0n,
        anchor: squareList(shown),
      });
    }
  }

  select({ queens }: Placement, activity?: Activity): void {
    this.moving.cancel();
    this.host.set({ queens: squareList(queens) }, activity);
  }

  /** To the next or previous placement, turning the page if need be. */
  step(by: -1 | 1): void {
    const neighbour = this.page.placements[this.position + by];
    if (neighbour) this.select(neighbour);
    else this.turn(by);
  }

  /** To the nearest placement off the page. A page that is still filling takes in the next one. */
  turn(by: -1 | 1): void {
    const { page } = this;
    // A copy, since the page may go on filling during the search.
    const known = [...page.placements];
    const from = known.at(by > 0 ? -1 : 0)?.queens;
    if (!from) return;
    this.move(async (run, question) => {
      const goal = by > 0 ? { after: { from, count: 1 } } : { before: { from, count: PAGE_SIZE } };
      const { found } = await browse(run, question, goal);
      const [nearest] = found;
      if (!nearest) return undefined;
      if (by > 0 && known.length < PAGE_SIZE) return [nearest, [...known, nearest], page.offset];
      const shift = BigInt(by > 0 ? PAGE_SIZE : -found.length);
      return [
        nearest,
        found.reverse(),
        page.offset === undefined ? undefined : page.offset + shift,
      ];
    });
  }

  goTo(index: bigint, activity?: Activity): void {
    this.move(async (run, question) => {
      const { found } = await browse(run, question, { nth: `${index}` });
      return found[0] && [found[0], found, index];
    }, activity);
  }

  goToRandom(count: bigint): void {
    const { index } = this;
    // Any but the one on show, so that the button always does something.
    this.goTo(
      index === undefined || count < 2n
        ? randomBelow(count)
        : (index + 1n + randomBelow(count - 1n)) % count,
    );
  }

  private move(
    find: (
      run: Run,
      question: Question,
    ) => Promise<[Placement, Placement[], bigint | undefined] | undefined>,
    activity?: Activity,
  ): void {
    const { question } = this;
    if (!question) return;
    this.moving.cancel();
    this.moving.start(question, async (run) => {
      const arrival = await find(run, question);
      if (!arrival) return false;
      const [chosen, placements, offset] = arrival;
      this.turnTo({ placements, offset, anchor: squareList(placements[0]?.queens ?? []) });
      this.select(chosen, activity);
      return true;
    });
  }

  private turnTo(page: Page): void {
    const { question, shown } = this;
    this.page = page;
    this.filling.cancel();
    if (!question) return;
    this.filling.start(question, async (run) => {
      const { placements } = page;
      const isLinked = placements.length === 0 && shown.length > 0;
      if (isLinked)
        placements.push({ queens: shown, classSize: core.classSize(question.problem.size, shown) });
      await this.fill(run, question, placements);
      const first = placements[0]?.queens;
      if (page.offset !== undefined || !first) return;
      await this.afterCount();
      const { index } = await browse(run, question, { rank: first });
      page.offset = index === undefined ? undefined : BigInt(index);
    });
  }

  private async fill(run: Run, question: Question, placements: Placement[]): Promise<void> {
    const after = { from: placements.at(-1)?.queens ?? [], count: PAGE_SIZE - placements.length };
    let slices = 0;
    for await (const { found, share } of browseSlices(run, question, { after })) {
      placements.push(...found);
      run.progress(share ?? 1);
      if (found.length > 0) this.host.requestUpdate();
      if (share !== undefined && placements.length > 0 && ++slices > EAGER_SLICES)
        await this.afterCount();
    }
  }
}
