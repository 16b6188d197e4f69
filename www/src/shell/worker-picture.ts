// A picture whose scene is made in a worker.
import type { Scene, Surface } from './core';
import type { Job, Run } from './job';
import type { Host, Picture } from './view';

type Draw = (run: Run, surface: Surface) => Promise<Scene>;

export class WorkerPicture {
  /** Its status is `working` until the screen has caught up with the view. */
  readonly job: Job<Scene>;
  private scenesMade = 0;
  private latest: Scene | undefined;

  constructor(host: Host) {
    this.job = host.job();
  }

  /**
   * The picture of `subject`, to spread into a `BoardPart`. A scene under way is finished and
   * shown before the next is asked for, so that a fast drag still sees frames.
   */
  of(subject: unknown, draw: Draw): Picture {
    return {
      key: [subject, this.scenesMade, this.job.status],
      scene: (surface) => {
        if (this.job.status !== 'working') {
          this.job.start([subject, surface], async (run) => {
            this.latest = await draw(run, surface);
            this.scenesMade += 1;
            return this.latest;
          });
        }
        return this.latest;
      },
    };
  }
}
