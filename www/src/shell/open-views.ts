// The views that the reader has opened, with their jobs. Each is kept while another is on show.
import type { Link, PuzzleName, ViewName } from './core';
import { Job, type JobOwner } from './job';
import { type Changes, viewOf, writtenIn } from './params';
import type { Host, Registry, View, ViewClass } from './view';

interface OpenView {
  name: string;
  view?: View<unknown>;
  jobs: Pick<Job<unknown>, 'cancel' | 'setAside'>[];
}

export class OpenViews {
  private readonly all = new Map<string, OpenView>();
  private shown: OpenView = { name: '', jobs: [] };

  constructor(
    private readonly host: Host,
    private readonly jobOwner: JobOwner,
    private readonly registry: Registry,
  ) {}

  get current(): View<unknown> {
    return this.shown.view as View<unknown>;
  }

  /** What the tab of `view` adds to `link`, the first time that it is opened. */
  firstLook(link: Link, view: ViewName): Changes {
    const { puzzle } = link.setting;
    if (this.all.has(`${puzzle} ${view}`)) return {};
    return this.classOf(puzzle, view).firstLook?.(writtenIn(link)) ?? {};
  }

  /** Sets the current view aside, and opens that of `link`. Its jobs wait for `resume`. */
  open(link: Link): void {
    this.shown.view?.pause?.();
    for (const job of this.shown.jobs) job.setAside(true);
    this.shown = this.all.get(viewOf(link)) ?? { name: viewOf(link), jobs: [] };
    const Class = this.classOf(link.setting.puzzle, link.setting.view);
    this.shown.view ??= new Class(this.host, link.state as never);
    this.all.set(viewOf(link), this.shown);
  }

  resume(): void {
    for (const job of this.shown.jobs) job.setAside(false);
  }

  job<Value>(): Job<Value> {
    const { name, jobs } = this.shown;
    const job = new Job<Value>(this.jobOwner, this.host.work, `${name} job ${jobs.length}`);
    jobs.push(job);
    return job;
  }

  private classOf(puzzle: PuzzleName, view: ViewName): ViewClass {
    const classes: Partial<Record<ViewName, ViewClass>> = this.registry[puzzle];
    return classes[view] as ViewClass;
  }

  end(): void {
    for (const { view, jobs } of this.all.values()) {
      view?.pause?.();
      for (const job of jobs) job.cancel();
    }
  }
}
