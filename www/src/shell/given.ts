// A figure in notes has no address, so the reader's changes to it are kept beside what its host gave.
import { questionIn } from './attempts';
import { type Changes, changed, PARAMS, type Params } from './params';
import type { Work } from './work';

const NAME = 'changes';

interface Kept {
  question: string;
  changes: Changes;
}

export class Given {
  /** As the host wrote them. */
  params: Params = {};

  write(changes: Changes): void {
    this.params = changed(this.params, changes);
  }

  /** What the reader has done to this question, if anything. */
  changesIn(work: Work): Changes | undefined {
    const kept = work.get<Kept>(NAME);
    return kept?.question === this.question ? kept.changes : undefined;
  }

  /** Notes the parameters as the reader has left them. */
  keep(work: Work, params: Params): void {
    const names = PARAMS.filter((name) => params[name] !== this.params[name]);
    const changes = Object.fromEntries(names.map((name) => [name, params[name]]));
    work.set(NAME, names.length > 0 ? { question: this.question, changes } : undefined);
  }

  private get question(): string {
    return questionIn(Object.fromEntries(Object.entries(this.params).sort()));
  }
}
