// A view that the reader has opened, with its jobs. It is kept while another is on show.
import { Job, type JobOwner } from './job';
import type { View } from './view';

export class OpenView {
  view!: View<unknown>;
  private readonly jobs: Pick<Job<unknown>, 'cancel' | 'setAside'>[] = [];

  job<Value>(owner: JobOwner): Job<Value> {
    const job = new Job<Value>(owner);
    this.jobs.push(job);
    return job;
  }

  setAside(isAside: boolean): void {
    if (isAside) this.view.pause?.();
    for (const job of this.jobs) job.setAside(isAside);
  }

  end(): void {
    this.view.pause?.();
    for (const job of this.jobs) job.cancel();
  }
}
