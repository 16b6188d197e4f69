// The reader's work: all that a figure's link does not hold. It outlives the element, and a reload.
import { parse, stringify } from 'devalue';
import { BUILD } from './core';
import { isPartOfQuestion, PARAMS } from './params';
import { keep, stored } from './storage';

/** A browser's store holds about five million characters in all. */
const MOST_CHARACTERS = 2_000_000;
const SAVE_DELAY_MS = 1000;

/** A `visit` ends when the page is opened afresh. What lasts for the `tab` must suit any build. */
type Lifetime = 'visit' | 'tab';
const LIFETIMES: Lifetime[] = ['tab', 'visit'];

type Entries = Record<Lifetime, Map<string, unknown>>;

const noEntries = (): Entries => ({ visit: new Map(), tab: new Map() });

/** Frames share their tab's storage. */
function documentName(): string {
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  const framing = parent === window ? '' : `${document.referrer} ${frames.indexOf(window)}`;
  return `${location.pathname} ${framing}`;
}

function itemName(lifetime: Lifetime): string {
  return `work ${documentName()} ${lifetime === 'visit' ? BUILD : ''}`;
}

function isReturn(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A frame is navigated afresh even when its host is reloaded.
  return visit?.type !== 'navigate' || parent !== window;
}

/** The smallest first, so that one long text never costs the reader a score. */
function save(lifetime: Lifetime): void {
  const tooLong = (it: unknown): boolean => typeof it === 'string' && it.length > MOST_CHARACTERS;
  const lines = [...tabEntries()[lifetime]].map((entry) => stringify(entry, { tooLong }));
  let length = 0;
  const fitting = lines
    .sort((a, b) => a.length - b.length)
    .filter((line) => {
      length += line.length;
      return length <= MOST_CHARACTERS;
    });
  keep('sessionStorage', itemName(lifetime), fitting.join('\n'));
}

let loaded: Entries | undefined;
let saving: ReturnType<typeof setTimeout> | undefined;

function tabEntries(): Entries {
  if (loaded) return loaded;
  loaded = noEntries();
  for (const lifetime of isReturn() ? LIFETIMES : (['tab'] as const)) {
    const lines = stored('sessionStorage', itemName(lifetime)).split('\n').filter(Boolean);
    loaded[lifetime] = new Map(lines.map((line) => parse(line, { tooLong: () => '' })));
  }
  const saveAll = (): void => LIFETIMES.forEach(save);
  addEventListener('pagehide', saveAll);
  document.addEventListener('visibilitychange', () => document.hidden && saveAll());
  return loaded;
}

function pathTo(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const own = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
  return `${root instanceof ShadowRoot ? pathTo(root.host) : ''}/${own}`;
}

/** A page's own figure changes its address, while one in notes always starts from the same question. */
function placeOf(element: Element): string {
  if (element.hasAttribute('data-page')) return documentName();
  const question = PARAMS.filter(isPartOfQuestion).map((name) => element.getAttribute(name));
  const isInLesson = element.localName !== 'board-cover';
  return `${documentName()}${isInLesson ? '' : location.search} ${pathTo(element)} ${question}`;
}

/** One figure's part of the store. Values are plain data, and a change within one is kept too. */
export class Work {
  private static readonly byElement = new WeakMap<Element, Work>();

  /** @param place Tells the figure from any other in the tab, and is the same after a reload. */
  private constructor(
    readonly place: string,
    private readonly entries: Entries,
    /** Whether it is a preview's, which shows what a newcomer gets and keeps nothing. */
    readonly isScratch: boolean,
  ) {}

  static of(element: Element): Work {
    const isScratch = element.hasAttribute('data-preview');
    const work =
      Work.byElement.get(element) ??
      new Work(placeOf(element), isScratch ? noEntries() : tabEntries(), isScratch);
    Work.byElement.set(element, work);
    return work;
  }

  get<Value>(name: string): Value | undefined {
    const key = this.keyOf(name);
    return (this.entries.visit.get(key) ?? this.entries.tab.get(key)) as Value | undefined;
  }

  /** `undefined` forgets it. */
  set(name: string, value: unknown, lifetime: Lifetime = 'visit'): void {
    if (value === undefined) this.entries[lifetime].delete(this.keyOf(name));
    else this.entries[lifetime].set(this.keyOf(name), value);
    if (lifetime === 'visit') return;
    // A tab that crashes gives no warning.
    clearTimeout(saving);
    saving = setTimeout(() => save('tab'), SAVE_DELAY_MS);
  }

  /** What is kept under `name`, which `fresh` starts. */
  open<Value>(name: string, fresh: () => Value, lifetime?: Lifetime): Value {
    if (this.get(name) === undefined) this.set(name, fresh(), lifetime);
    return this.get(name) as Value;
  }

  clear(): void {
    for (const entries of Object.values(this.entries))
      for (const key of entries.keys()) if (key.startsWith(this.keyOf(''))) entries.delete(key);
  }

  private keyOf(name: string): string {
    return `${this.place}\n${name}`;
  }
}
