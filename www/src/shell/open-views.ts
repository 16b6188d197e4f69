// The views that the reader has opened, with their jobs. Each is kept while another is on show.
import type { Link, ViewName } from './core';
import { Job, type JobOwner } from './job';
import { viewOf } from './params';
import type { Host, Registry, View, ViewClass } from './view';

interface OpenView {
  view?: View<unknown>;
  jobs: Pick<Job<unknown>, 'cancel' | 'setAside'>[];
}

export class OpenViews {
  private readonly all = new Map<string, OpenView>();
  private shown: OpenView = { jobs: [] };

  constructor(
    private readonly host: Host,
    private readonly jobOwner: JobOwner,
    private readonly registry: Registry,
  ) {}

  get current(): View<unknown> {
    return this.shown.view as View<unknown>;
  }

  /** Sets the current view aside, and opens that of `link`. Its jobs wait for `resume`. */
  open(link: Link): void {
    this.shown.view?.pause?.();
    for (const job of this.shown.jobs) job.setAside(true);
    this.shown = this.all.get(viewOf(link)) ?? { jobs: [] };
    const classes: Partial<Record<ViewName, ViewClass>> = this.registry[link.setting.puzzle];
    const Class = classes[link.setting.view] as ViewClass;
    this.shown.view ??= new Class(this.host, link.state as never);
    this.all.set(viewOf(link), this.shown);
  }

  resume(): void {
    for (const job of this.shown.jobs) job.setAside(false);
  }

  job<Value>(): Job<Value> {
    const job = new Job<Value>(this.jobOwner);
    this.shown.jobs.push(job);
    return job;
  }

  end(): void {
    for (const { view, jobs } of this.all.values()) {
      view?.pause?.();
      for (const job of jobs) job.cancel();
    }
  }
}
